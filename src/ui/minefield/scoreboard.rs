//! The mine counter, the face and the timer.

use leptos::prelude::*;

use super::field::Field;
use crate::{
    engine::Status,
    games::minefield::View,
    i18n::{Text, minefield as t, play},
};

pub fn scoreboard(field: Field) -> AnyView {
    let game = field.game();
    let mood = move || match game.facts().status {
        Some(Status::Won { .. }) => "won",
        Some(Status::Lost) => "lost",
        _ if field.parts().pressing.get() => "tense",
        _ => "calm",
    };
    view! {
        <div class="mine-scoreboard">
            {display("mine-counter", t::MINES_LEFT, Box::new(move || field.view(View::counter).to_string()))}
            <button type="button" class="mine-face" data-testid="mine-face" data-mood=mood aria-label=play::NEW_GAME title=play::NEW_GAME on:click=move |_| field.new_game()></button>
            {display("mine-timer", t::SECONDS, Box::new(move || game.seconds().to_string()))}
        </div>
    }
    .into_any()
}

/// A span per digit, so that the classic theme can draw each in seven segments.
fn display(id: &'static str, label: Text, value: Box<dyn Fn() -> String + Send + Sync>) -> AnyView {
    let value = Memo::new(move |_| value());
    let digit = |digit| format!("<span data-digit={digit}>{digit}</span>");
    let digits = move || value.read().chars().map(digit).collect::<String>();
    view! {
        <div class="mine-display" role="img" data-testid=id title=label aria-label=move || format!("{}: {}", label.get(), value.get()) inner_html=digits></div>
    }
    .into_any()
}
