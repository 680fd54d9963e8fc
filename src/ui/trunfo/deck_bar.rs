//! The controls for a whole deck: choosing it, and what can be done with it.

use leptos::prelude::*;

use super::{MATCH, PRINT, library::Library, link, sheets::SheetControls, tools, words};
use crate::{
    engine::Id,
    games::trunfo::deck::Header,
    i18n::{play, trunfo as t},
    platform::address,
    ui::{
        play::UndoButtons,
        route::Link,
        shell::show_dialog,
        widgets::{Button, Fetched, Keyed, Options, Select, Show},
    },
};

#[component]
pub fn DeckSelect(library: Library) -> impl IntoView {
    let options = Signal::derive(move || {
        let option = |(id, name): (Id, String)| (id.to_string(), words::deck_name(&name).into());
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
    let sharing = RwSignal::new(false);
    if !address::fragment().is_empty() {
        untrack(|| link::open(library));
    }
    let count = move || library.current.get().card_ids.len();
    let create = move || {
        let name = t::DECK_NUMBER.with(&[&(library.decks().len() + 1)]);
        library.create(Header {
            name,
            ..Header::default()
        });
    };
    let settings = move || {
        show_dialog(t::DECK_SETTINGS, move || {
            view! { <Fetched view=tools::deck_settings() props=library /> }
        })
    };
    let balance = move || {
        show_dialog(t::BALANCE, move || {
            view! { <Fetched view=tools::balance_report() props=library /> }
        })
    };
    let playable_deck = move || (count() >= 2).then(|| library.current.get().id);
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
            <Keyed key=playable_deck let:deck>
                <MatchLink deck />
            </Keyed>
            <Show when=move || sharing.get()>
                <Fetched view=tools::deck_link() props=(library, sharing) />
            </Show>
        </div>
        <SheetControls library />
    }
}

#[component]
fn MatchLink(deck: Option<Id>) -> impl IntoView {
    let to = deck.map_or(MATCH, |id| MATCH.with("deck", &id.to_string()));
    view! { <Link to id="open-match" class="button primary">{t::MATCH}</Link> }
}
