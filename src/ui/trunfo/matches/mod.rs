//! The match screen: a form to set a match up, then the table.

mod form;
mod piles;
mod screen;
mod table;
mod words;

use leptos::prelude::*;

pub use words::variant;

use crate::{
    games::trunfo::matches::DEFAULT_ROUNDS,
    i18n::trunfo_match as t,
    platform::address,
    ui::{
        extras::{later, wasm_split},
        language::Label,
        play::{GameStatus, NewGameButton, UndoButtons},
        reactive::when,
        route::Link,
        widgets::ErrorLine,
    },
};
use form::Form;
use screen::Screen;

pub fn page() -> AnyView {
    later(screen())
}

#[wasm_split(extras)]
fn screen() -> AnyView {
    // The editor's "play this deck" asks once; a reload then resumes the match.
    let wanted_deck = address::param("deck");
    address::forget_param("deck");
    let screen = Screen::open();
    let game = screen.game;
    let has_match = move || game.facts().id.is_some();
    let form = Form::new(game, wanted_deck.as_deref());
    let set_aside = move || {
        if untrack(has_match) {
            game.clear();
        }
    };
    if wanted_deck.is_some() {
        set_aside();
    }
    let limit = move || match game.with(|game| game.setup().round_limit()) {
        Some(limit) if limit <= DEFAULT_ROUNDS => format!("/ {limit}"),
        _ => String::new(),
    };
    let rounds = move || {
        view! {
            <span class="readout">
                <span>{t::ROUNDS}</span>
                <b data-testid="move-count">{Label::from(move || game.facts().cursor.to_string())}</b>
                {Label::from(limit)}
            </span>
        }
        .into_any()
    };
    view! {
        <div class="toolbar match-toolbar">
            <NewGameButton on_press=set_aside />
            <UndoButtons history=game />
            {when(has_match, rounds)}
            <Link to=super::EDITOR class="button">{t::EDITOR}</Link>
        </div>
        <GameStatus game text=move || words::status(screen) outcome=move || game.with(|game| game.outcome_for(0)).flatten() />
        <ErrorLine error=game.error() />
        {when(move || !has_match(), move || form.view(screen))}
        {when(has_match, move || vec![piles::view(screen), table::view(screen)].into_any())}
    }
    .into_any()
}
