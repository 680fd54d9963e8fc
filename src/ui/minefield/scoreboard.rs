//! The mine counter, the face and the timer.

use leptos::prelude::*;

use super::field::Field;
use crate::{
    engine::Status,
    games::minefield::View,
    i18n::{Text, minefield as t, play},
    ui::play::Review,
};

#[component]
pub fn Scoreboard(field: Field) -> impl IntoView {
    let (game, replay_ms) = (field.game, expect_context::<Review>().clock_ms);
    let mood = move || match game.facts().status {
        Some(Status::Won { .. }) => "won",
        Some(Status::Lost) => "lost",
        _ if field.pressing.get() => "tense",
        _ => "calm",
    };
    let mines_left = Memo::new(move |_| field.view(View::counter).to_string());
    let seconds = Memo::new(move |_| {
        replay_ms
            .get()
            .map_or_else(|| game.seconds(), |ms| ms / 1000)
            .to_string()
    });
    view! {
        <div class="mine-scoreboard">
            <DigitDisplay id="mine-counter" label=t::MINES_LEFT value=mines_left />
            <button
                type="button"
                class="mine-face"
                data-testid="mine-face"
                data-mood=mood
                aria-label=play::NEW_GAME
                title=play::NEW_GAME
                on:click=move |_| field.new_game()
            ></button>
            <DigitDisplay id="mine-timer" label=t::SECONDS value=seconds />
        </div>
    }
}

/// A span per digit, so that the classic theme can draw each in seven segments.
#[component]
fn DigitDisplay(id: &'static str, label: Text, value: Memo<String>) -> impl IntoView {
    let digit = |digit: char| view! { <span data-digit=digit>{digit}</span> };
    view! {
        <div
            class="mine-display"
            role="img"
            data-testid=id
            title=label
            aria-label=move || format!("{}: {}", label.get(), value.get())
        >
            {move || value.read().chars().map(digit).collect_view()}
        </div>
    }
}
