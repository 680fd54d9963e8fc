//! Sending a deck as a link, and opening one.

use leptos::prelude::*;

use super::{EDITOR, library::Library};
use crate::{
    engine::codec::Unreadable,
    games::trunfo::link::{self, MAX_LINK_CARDS, Unlinkable},
    i18n::trunfo as t,
    platform::address,
    ui::{
        extras::wasm_split,
        play::{SharePanel, link_refusal},
        reactive::{effect, when},
        widgets::Refusal,
    },
};

fn refusal(why: Unlinkable) -> Refusal {
    match why {
        Unlinkable::TooManyCards => t::LINK_TOO_MANY.message(&[&MAX_LINK_CARDS]).into(),
        Unlinkable::HasPhotos => t::LINK_HAS_PHOTOS.into(),
    }
}

/// Closes itself, and says why, where the current deck makes no link.
#[wasm_split(extras)]
pub fn panel(library: Library, open: RwSignal<bool>) -> AnyView {
    let written = move || link::write(&library.current.get().deck);
    effect(move || {
        let why = written().err();
        library.error.set(why.map(refusal));
        open.set(why.is_none());
    });
    let fragment = Signal::derive(move || written().map_err(|_| Unreadable::TooLarge));
    when(
        move || written().is_ok(),
        move || view! { <SharePanel route=EDITOR fragment open>""</SharePanel> }.into_any(),
    )
}

/// The deck in the address joins the library, unless the same deck is there already.
#[wasm_split(extras)]
pub fn open(library: Library) {
    match link::read(&address::fragment()) {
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
        Err(Unreadable::TooLarge) => library.error.set(Some(refusal(Unlinkable::TooManyCards))),
        Err(cause) => library.error.set(Some(link_refusal(cause))),
    }
}
