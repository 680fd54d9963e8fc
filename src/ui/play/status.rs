//! How the game stands: its message, its moves and its time.

use leptos::prelude::*;

use super::{Controls, late, provenance::senders_game};
use crate::{
    engine::{
        Genre, Outcome,
        notes::{CountsFor, Standing},
    },
    i18n::play as t,
    platform::dom::spelled,
    ui::{
        format,
        language::Label,
        widgets::{Fetched, Keyed, Show},
    },
};

#[component]
pub(super) fn GameStatus(
    game: Controls,
    text: Label,
    outcome: Option<Signal<Option<Outcome>>>,
) -> impl IntoView {
    let outcome = move || match outcome {
        Some(outcome) => outcome.get(),
        None => game.facts().status?.outcome_for(0),
    };
    // A live region speaks again whenever it is written, even with the same words.
    let text = Memo::new(move |_| match game.facts() {
        facts if facts.notes.is_senders && facts.is_over() && game.genre.is_timed() => {
            senders_game(game)
        }
        _ => text.get(),
    });
    let notes = move || game.facts().notes;
    // A real game's sheet from a link counts for nobody here, but had no help.
    let can_be_assisted = game.genre != Genre::RealGame;
    let daily = Memo::new(move |_| notes().source.day());
    view! {
        <div class="status-line">
            <p
                role="status"
                data-testid="game-status"
                data-status=move || outcome().map_or("playing", Outcome::key)
                data-busy=move || spelled(game.is_busy())
                data-assisted=move || spelled(can_be_assisted && notes().is_assisted())
            >
                {move || text.get()}
            </p>
            <Keyed key=move || daily.get() children=move |day| day.map(|day| view! { <Fetched view=late::daily_badge() props=(game, day) /> }) />
            <Show when=move || can_be_assisted && notes().counts_for() == CountsFor::History>
                <span class="badge" title=t::ASSISTED_WHY>{t::ASSISTED}</span>
            </Show>
            <Show when=move || notes().standing == Standing::Practice>
                <span class="badge" data-testid="practice-badge" title=t::PRACTICE_WHY>{t::PRACTICE}</span>
            </Show>
        </div>
    }
}

#[component]
pub fn MoveCount(#[prop(into)] game: Controls) -> impl IntoView {
    view! { <Readout id="move-count" label=t::MOVES value=move || game.facts().cursor.to_string() /> }
}

#[component]
pub fn Timer(#[prop(into)] game: Controls) -> impl IntoView {
    view! { <Readout id="timer" label=t::TIME value=move || format::duration(game.seconds()) /> }
}

#[component]
pub fn Readout(
    id: &'static str,
    #[prop(into)] label: Label,
    #[prop(into)] value: Label,
) -> impl IntoView {
    view! { <span class="readout"><span>{label}</span> <b data-testid=id>{value}</b></span> }
}
