//! The lesson: the recursion a move at a time, and how its length grows.

use leptos::{html, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    GAME,
    call_tree::{CallOutline, CallTree, letter, wording},
    count_select::CountSelect,
    discs::{self, Discs, Leg},
};
use crate::{
    engine::Stored,
    games::tower::{
        DISCS,
        lesson::{self, Call},
    },
    i18n::{play, tower as t},
    platform::{
        dom,
        task::{self, Task},
    },
    ui::{format, reactive::remembered, route::Link, widgets::Button},
};

const STEP_MS: u32 = 900;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Place {
    discs: u8,
    played: usize,
}

impl Stored for Place {}

#[derive(Clone, Copy)]
struct Lesson {
    /// Read it through `discs` and `played`, which keep a stored value within bounds.
    place: RwSignal<Place>,
    playing: RwSignal<bool>,
}

impl Lesson {
    fn open() -> Self {
        let start = Place {
            discs: *DISCS.start(),
            played: 0,
        };
        Self {
            place: remembered("tower.lesson", start),
            playing: RwSignal::new(false),
        }
    }

    fn discs(self) -> u8 {
        self.place.get().discs.clamp(1, lesson::MAX_DISCS)
    }

    fn played(self) -> usize {
        self.place.get().played.min(self.total())
    }

    fn total(self) -> usize {
        lesson::move_count(self.discs())
    }

    fn board(self) -> Vec<u8> {
        lesson::board_after(self.discs(), self.played())
    }

    fn choose_discs(self, discs: u8) {
        self.playing.set(false);
        self.place.set(Place { discs, played: 0 });
    }

    fn show_move(self, number: usize) {
        let played = number.min(self.total());
        self.place.write().played = played;
    }

    fn stop_at(self, number: usize) {
        self.playing.set(false);
        self.show_move(number);
    }

    /// Begins with the next move, or with the first where the lesson is at its end.
    async fn play_to_end(self) {
        self.show_move(self.played() % self.total() + 1);
        while self.played() < self.total() {
            task::sleep(STEP_MS).await;
            self.show_move(self.played() + 1);
        }
        self.playing.set(false);
    }
}

#[component]
pub fn LessonScreen() -> impl IntoView {
    let lesson = Lesson::open();
    let root = Memo::new(move |_| Call::root(lesson.discs()));
    let caption = move || match root.get().making(lesson.played()) {
        Some(call) => t::LESSON_STEP.with(&[&call.number, &lesson.total(), &wording(call)]),
        None => t::LESSON_START.with(&[&lesson.total()]),
    };
    view! {
        <div class="tower-lesson" data-testid="tower-lesson">
            <div class="toolbar">
                <CountSelect
                    id="lesson-discs"
                    label=t::DISCS
                    counts={1..=lesson::MAX_DISCS}
                    value=move || lesson.discs()
                    on_change=move |discs| lesson.choose_discs(discs)
                />
                <Link to=GAME id="lesson-exit-link" class="button">{t::BACK_TO_GAME}</Link>
            </div>
            <p>{t::LESSON_IDEA}</p>
            <div class="stack">
                <LessonBoard lesson />
                <PlaybackButtons lesson />
                <p role="status" data-testid="lesson-caption">{caption}</p>
            </div>
            <div class="stack">
                <h2>{t::CALL_TREE}</h2>
                <CallTree root played=move || lesson.played() />
                <ul class="tower-calls" data-testid="lesson-calls">
                    {move || view! { <CallOutline call=root.get() played=lesson.played() /> }}
                </ul>
            </div>
            <div class="stack">
                <h2>{t::GROWTH}</h2>
                <GrowthChart chosen=move || lesson.discs() />
                <p>{t::GROWTH_WHY}</p>
            </div>
        </div>
    }
}

#[component]
fn LessonBoard(lesson: Lesson) -> impl IntoView {
    let (root, mut discs) = (NodeRef::<html::Div>::new(), Discs::default());
    let board = Memo::new(move |_| lesson.board());
    Effect::new(move || {
        if let Some(root) = root.get() {
            discs.draw(&root, &board.read(), Leg::Lift);
        }
    });
    let peg = |peg| {
        let name = move || discs::describe(&board.read(), peg, letter(peg));
        view! { <div class="tower-peg" role="img" aria-label=name></div> }
    };
    view! { <div class="tower-board" node_ref=root>{(0..lesson::PEGS).map(peg).collect_view()}</div> }
}

#[component]
fn PlaybackButtons(lesson: Lesson) -> impl IntoView {
    let (playing, playback) = (lesson.playing, Task::new());
    Effect::new(move || {
        if playing.get() {
            playback.run(lesson.play_to_end());
        } else {
            playback.cancel();
        }
    });
    view! {
        <div class="row" data-playing=move || playing.get()>
            <Button
                id="lesson-back-button"
                label=play::STEP_BACK
                icon="back"
                class="icon-only"
                on_press=move || lesson.stop_at(lesson.played().saturating_sub(1))
            />
            <Button
                id="lesson-play-button"
                label=move || if playing.get() { play::PAUSE } else { play::PLAY }.get()
                icon="play"
                class="icon-only"
                on_press=move || playing.set(!playing.get())
            />
            <Button
                id="lesson-step-button"
                label=play::STEP
                icon="step"
                class="icon-only"
                on_press=move || lesson.stop_at(lesson.played() + 1)
            />
            <Button
                id="lesson-end-button"
                label=play::TO_END
                icon="end"
                class="icon-only"
                on_press=move || lesson.stop_at(lesson.total())
            />
        </div>
    }
}

/// A row for each number of discs; the style sheet draws their bars to one scale.
#[component]
fn GrowthChart(#[prop(into)] chosen: Signal<u8>) -> impl IntoView {
    let row = |discs: u8| {
        let moves = lesson::move_count(discs) as f64;
        view! {
            <li aria-current=move || dom::spelled(discs == chosen.get())>
                {move || format!("n = {discs}: {}", format::number(moves, 0))}
            </li>
        }
    };
    view! {
        <ul class="tower-growth" data-testid="lesson-growth">{(1..=*DISCS.end()).map(row).collect_view()}</ul>
    }
}
