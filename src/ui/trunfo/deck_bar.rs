//! The controls for a whole deck: choosing it, and what can be done with it.

use leptos::prelude::*;

use super::{MATCH, PRINT, balance, deck_settings, library::Library, link, words};
use crate::{
    games::trunfo::deck::Header,
    i18n::{play, trunfo as t},
    platform::{address, task::Task},
    ui::{
        extras::{self, later},
        play::UndoButtons,
        reactive::{fresh, when},
        route::Link,
        shell::show_dialog,
        widgets::{Button, Options, Select},
    },
};

use super::sheets::SheetControls;

#[component]
pub fn DeckSelect(library: Library) -> impl IntoView {
    let options = Signal::derive(move || {
        let option = |(id, name): (u64, String)| (id.to_string(), words::deck_name(&name).into());
        library.decks().into_iter().map(option).collect::<Options>()
    });
    let value = Signal::derive(move || library.current.get().id.to_string());
    view! {
        <Select
            id="deck-select"
            label=t::DECK options value
            on_change=move |id: String| library.choose(id.parse().unwrap_or_default())
        />
    }
}

#[component]
pub fn DeckBar(library: Library) -> impl IntoView {
    let (loading, sharing) = (Task::new(), RwSignal::new(false));
    if !address::fragment().is_empty() {
        extras::run(loading, library.error, link::open(library));
    }
    let count = move || library.current.get().card_ids.len();
    let create = move || {
        let name = t::DECK_NUMBER.with(&[&(library.decks().len() + 1)]);
        library.create(&Header {
            name,
            ..Header::default()
        });
    };
    let settings = move || {
        show_dialog(t::DECK_SETTINGS, move || {
            later(deck_settings::form(library))
        })
    };
    let balance = move || show_dialog(t::BALANCE, move || later(balance::report(library)));
    let match_link = fresh(move || {
        // With too few cards of its own, the match screen offers the ready deck.
        let to = if count() < 2 {
            MATCH
        } else {
            MATCH.with("deck", &library.current.get().id.to_string())
        };
        view! { <Link to id="open-match" class="button primary">{t::MATCH}</Link> }.into_any()
    });
    view! {
        <div class="toolbar deck-bar">
            <DeckSelect library />
            <Button id="deck-new" label=t::NEW_DECK icon="new" class="compact" menu=true on_press=create />
            <Button
                id="deck-settings"
                label=t::SETTINGS
                icon="options"
                class="compact"
                menu=true
                on_press=settings
            />
            <UndoButtons history=library.edits />
            <Button
                id="deck-balance"
                label=t::BALANCE
                menu=true
                disabled=move || { count() < 2 }
                on_press=balance
            />
            <Button
                id="share-button"
                label=play::SHARE
                icon="share"
                class="compact"
                menu=true
                disabled=move || count() == 0
                on_press=move || sharing.set(true)
            />
            <Link to=PRINT id="open-print" class="button">{t::PRINT}</Link>
            {match_link}
            {when(move || sharing.get(), move || later(link::panel(library, sharing)))}
        </div>
        <SheetControls library />
    }
}
