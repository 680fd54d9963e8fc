//! Moving through the lesson: its buttons, its scrubber, and the keys of a clicker.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::Lesson;
use crate::{
    i18n::play,
    platform::{
        dom,
        events::{comes_from, is_shortcut, listen},
        task::{self, Task},
    },
    ui::{
        play::{Speed, SpeedButton},
        widgets::Button,
    },
};

const STEP_MS: f64 = 900.0;
const SPEEDS: [f64; 4] = [1.0, 2.0, 4.0, 0.5];

#[component]
pub fn Playback(lesson: Lesson) -> impl IntoView {
    let (playing, playback) = (lesson.playing, Task::new());
    let speed = Speed::remembered("tower.lesson-speed", &SPEEDS);
    Effect::new(move || {
        if !playing.get() {
            return playback.cancel();
        }
        playback.run(async move {
            // From the end, it starts over.
            lesson.show(lesson.index() % lesson.last() + 1);
            while lesson.index() < lesson.last() {
                task::sleep((STEP_MS / speed.get()) as u32).await;
                lesson.show(lesson.index() + 1);
            }
            playing.set(false);
        });
    });
    let toggle = move || {
        lesson.is_asking.set(false);
        playing.set(!playing.get());
    };
    listen(&window(), "keydown", move |key| follow_clicker(lesson, key));
    view! {
        <div class="lesson-playback" data-playing=move || playing.get()>
            <input
                type="range"
                data-testid="lesson-scrubber"
                aria-label=play::POSITION
                max=move || lesson.last().to_string()
                prop:value=move || lesson.index().to_string()
                on:input=move |event| lesson.stop_at(event_target_value(&event).parse().unwrap_or(0))
            />
            <div class="actions">
                <Button id="lesson-back-button" label=play::BACK icon="back" on_press=move || lesson.step_by(-1) />
                <Button id="lesson-play-button" label=move || if playing.get() { play::PAUSE } else { play::WATCH }.get() icon="play" on_press=toggle />
                <Button id="lesson-step-button" label=play::FORWARD icon="step" class="primary" on_press=move || lesson.step_by(1) />
                <Button id="lesson-end-button" label=play::END icon="end" on_press=move || lesson.stop_at(lesson.last()) />
                <SpeedButton id="lesson-speed-button" speed />
            </div>
        </div>
    }
}

/// These keys are taken from a list too, or a clicker would change the discs that were just chosen.
fn follow_clicker(lesson: Lesson, key: &KeyboardEvent) {
    // Elsewhere, up and down scroll the page or work a list.
    let takes_vertical = dom::is_full_screen() && !comes_from(key, "select");
    match key.key().as_str() {
        _ if !is_shortcut(key) => return,
        "ArrowRight" | "PageDown" => lesson.step_by(1),
        "ArrowLeft" | "PageUp" => lesson.step_by(-1),
        "ArrowDown" if takes_vertical => lesson.step_by(1),
        "ArrowUp" if takes_vertical => lesson.step_by(-1),
        "Home" => lesson.stop_at(0),
        "End" => lesson.stop_at(lesson.last()),
        "f" | "F" if !key.repeat() => super::toggle_full_screen(),
        _ => return,
    }
    key.prevent_default();
}
