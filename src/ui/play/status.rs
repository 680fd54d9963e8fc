//! How the game stands: its message, its moves and its time.

use leptos::prelude::*;

use super::{Controls, controls};
use crate::{
    engine::{Outcome, record},
    i18n::play as t,
    platform::{clock, dom::spelled, storage},
    ui::{format, language::Label, reactive::when},
};

#[component]
pub fn GameStatus(
    #[prop(into)] game: Controls,
    #[prop(into)] text: Label,
    /// How it ended for the first human player, where that is not seat 0.
    #[prop(optional, into)]
    outcome: Option<Signal<Option<Outcome>>>,
) -> impl IntoView {
    let outcome = move || match outcome {
        Some(outcome) => outcome.get(),
        None => game.facts().status?.outcome_for(0),
    };
    let status = move || match outcome() {
        None => "playing",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        Some(Outcome::Drawn) => "drawn",
    };
    // A live region speaks again whenever it is written, even with the same words.
    let text = Memo::new(move |_| text.get());
    let is_over = Memo::new(move |_| game.facts().is_over());
    let today = Memo::new(move |_| game.facts().daily);
    let daily = move || {
        is_over.get();
        let records = storage::with_vault(record::all);
        let streak = record::daily_streak(
            &records,
            game.parts().name,
            controls::finish().profile,
            clock::today(),
        );
        let date = today.get().map(format::day).unwrap_or_default();
        format!(
            "{} · {}",
            t::DAILY_OF.with(&[&date]),
            t::STREAK.with(&[&streak])
        )
    };
    view! {
        <div class="status-line">
            <p
                role="status"
                data-testid="game-status"
                data-status=status
                data-busy=move || spelled(game.is_busy())
                data-assisted=move || spelled(game.facts().assisted)
            >
                {move || text.get()}
            </p>
            {when(move || today.get().is_some(), move || view! { <span class="badge" data-testid="daily-streak">{daily}</span> }.into_any())}
            {when(move || game.facts().assisted, || view! { <span class="badge" title=t::ASSISTED_WHY>{t::ASSISTED}</span> }.into_any())}
        </div>
    }
}

#[component]
pub fn MoveCount(#[prop(into)] game: Controls) -> impl IntoView {
    readout(
        t::MOVES.into(),
        "move-count",
        (move || game.facts().cursor.to_string()).into(),
    )
}

#[component]
pub fn Timer(#[prop(into)] game: Controls) -> impl IntoView {
    readout(
        t::TIME.into(),
        "timer",
        (move || format::duration(game.seconds())).into(),
    )
}

pub fn readout(label: Label, id: &'static str, value: Label) -> AnyView {
    view! { <span class="readout"><span>{label}</span> <b data-testid=id>{value}</b></span> }
        .into_any()
}
