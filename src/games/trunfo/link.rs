//! A small deck as the text of a link's fragment.

use super::deck::Deck;
use crate::engine::codec::{self, Unreadable};

pub const MAX_LINK_CARDS: usize = 64;
const KIND: &str = "deck";
/// Above what 64 cards can take with every text at its limit, which a game's link is not.
const MAX_LINK_CHARS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlinkable {
    TooManyCards,
    HasPhotos,
}

pub fn write(deck: &Deck) -> Result<String, Unlinkable> {
    check(deck)?;
    Ok(codec::encode(&(KIND, deck)))
}

pub fn read(text: &str) -> Result<Deck, Unreadable> {
    if text.len() > MAX_LINK_CHARS {
        return Err(Unreadable::TooLarge);
    }
    let (kind, deck): (String, Deck) = codec::decode(text)?;
    match check(&deck) {
        Ok(()) if kind == KIND && deck.is_valid() => Ok(deck),
        Err(Unlinkable::TooManyCards) => Err(Unreadable::TooLarge),
        _ => Err(Unreadable::Damaged),
    }
}

fn check(deck: &Deck) -> Result<(), Unlinkable> {
    let mut pictures = deck.cards.iter().map(|card| &card.picture);
    if deck.cards.len() > MAX_LINK_CARDS {
        Err(Unlinkable::TooManyCards)
    } else if pictures.any(|it| it.photo.is_some() || it.address.starts_with("data:")) {
        Err(Unlinkable::HasPhotos)
    } else {
        Ok(())
    }
}
