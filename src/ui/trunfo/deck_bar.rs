//! The controls for a whole deck: choosing it, and what can be done with it.

use leptos::prelude::*;

use super::{
    EDITOR, MATCH, PRINT, balance, deck_settings, library::Library, sheets::SheetControls, words,
};
use crate::{
    engine::codec::Unreadable,
    games::trunfo::{
        deck::{Deck, Header},
        link::{self, MAX_LINK_CARDS, Unlinkable},
    },
    i18n::{play, trunfo as t},
    platform::address,
    ui::{
        play::{SharePanel, UndoButtons, link_refusal},
        reactive::{fresh, when},
        route::Link,
        widgets::{Button, Options, Select},
    },
};

#[component]
pub fn DeckSelect(library: Library) -> impl IntoView {
    let options = Signal::derive(move || {
        let option = |(id, name): (u64, String)| (id.to_string(), words::deck_name(&name).into());
        library.decks().into_iter().map(option).collect::<Options>()
    });
    let value = Signal::derive(move || library.current.get().id.to_string());
    view! { <Select id="deck-select" label=t::DECK options value on_change=move |id: String| library.choose(id.parse().unwrap_or_default()) /> }
}

#[component]
pub fn DeckBar(library: Library) -> impl IntoView {
    open_link(library);
    let count = move || library.current.get().card_ids.len();
    let create = move || {
        library.keep_current();
        let name = t::DECK_NUMBER.with(&[&(library.decks().len() + 1)]);
        library.add_deck(Deck {
            header: Header {
                name,
                ..Header::default()
            },
            cards: Vec::new(),
        });
    };
    let sharing = RwSignal::new(false);
    let written = move || link::write(&library.current.get().deck);
    let share = move || {
        sharing.set(written().is_ok());
        library.error.set(written().err().map(|why| match why {
            Unlinkable::TooManyCards => t::LINK_TOO_MANY.message(&[&MAX_LINK_CARDS]).into(),
            Unlinkable::HasPhotos => t::LINK_HAS_PHOTOS.into(),
        }));
    };
    let share_panel = move || {
        let fragment = Signal::derive(move || written().map_err(|_| Unreadable::TooLarge));
        view! { <SharePanel route=EDITOR fragment open=sharing>{()}</SharePanel> }.into_any()
    };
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
            <Button id="deck-settings" label=t::SETTINGS icon="options" class="compact" menu=true on_press=move || deck_settings::show(library) />
            <UndoButtons history=library.edits />
            <Button id="deck-balance" label=t::BALANCE menu=true disabled=move || { count() < 2 } on_press=move || balance::show(library.current.get().deck.clone()) />
            <Button id="share-button" label=play::SHARE icon="share" class="compact" menu=true disabled=move || count() == 0 on_press=share />
            <Link to=PRINT id="open-print" class="button">{t::PRINT}</Link>
            {match_link}
            {when(move || sharing.get() && written().is_ok(), share_panel)}
        </div>
        <SheetControls library />
    }
}

/// A deck in the address joins the library, unless the same deck is there already.
fn open_link(library: Library) {
    let fragment = address::fragment();
    if fragment.is_empty() {
        return;
    }
    match link::read(&fragment) {
        Ok(deck) => {
            address::forget_game();
            match library
                .decks()
                .into_iter()
                .find(|(id, _)| library.deck(*id) == deck)
            {
                Some((id, _)) => library.choose(id),
                None => library.add_deck(deck),
            }
        }
        Err(Unreadable::TooLarge) => library
            .error
            .set(Some(t::LINK_TOO_MANY.message(&[&MAX_LINK_CARDS]).into())),
        Err(cause) => library.error.set(Some(link_refusal(cause))),
    }
}
