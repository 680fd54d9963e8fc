//! Decks in the vault: a key for each header and one for each card, so that two tabs, or a
//! backup, add to a deck and never overwrite it.

use serde::{Deserialize, Serialize};

use super::deck::{Card, Deck, Header, MAX_ATTRIBUTES, Value, within_classic_limits};
use crate::engine::{
    Id,
    codec::{self, Unreadable},
    vault::Vault,
};

pub const PREFIX: &str = "trunfo.deck.";
pub const BLOB_PREFIX: &str = "trunfo.";
/// In bytes. Cards written together that take more go into a pack, since localStorage is small.
const PACK_ABOVE: usize = 32_000;

/// Cards kept in one blob, which never changes. Each card's key points into it.
pub type Pack = (Id, Vec<Card>);

/// Keys with their new sealed text, or `None` to remove them.
pub type Changes = Vec<(String, Option<String>)>;

#[derive(Serialize, Deserialize)]
enum Stored {
    Here(Card),
    Packed { pack: Id, index: u32 },
}

/// A deck with the ids of its cards, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedDeck {
    pub id: Id,
    pub deck: Deck,
    pub card_ids: Vec<Id>,
    /// The packs that its cards stand in. Cards of a pack that was not at hand are left out.
    pub packs: Vec<Id>,
}

impl SavedDeck {
    pub fn card(&self, id: Id) -> Option<&Card> {
        self.deck.cards.get(self.card_ids.binary_search(&id).ok()?)
    }
}

/// Where a photo or a pack stands in the blob store.
pub fn blob_key(id: Id) -> String {
    format!("{BLOB_PREFIX}{id:016x}")
}

fn header_key(deck: Id) -> String {
    format!("{PREFIX}{deck:016x}")
}

fn card_key(deck: Id, card: Id) -> String {
    format!("{PREFIX}{deck:016x}.{card:016x}")
}

fn id_at(key: &str, start: usize) -> Option<Id> {
    Id::from_str_radix(key.get(start..start + 16)?, 16).ok()
}

/// Every deck's id and name, oldest first. Cards whose header is gone still make a deck.
pub fn list(vault: &mut Vault) -> Vec<(Id, String)> {
    let keys = vault.keys(PREFIX);
    let mut ids: Vec<Id> = keys
        .iter()
        .filter_map(|key| id_at(key, PREFIX.len()))
        .collect();
    ids.dedup();
    let named = |id| (id, header(vault, id).unwrap_or_default().name);
    ids.into_iter().map(named).collect()
}

fn header(vault: &mut Vault, deck: Id) -> Option<Header> {
    vault.load(&header_key(deck)).filter(Header::is_valid)
}

pub fn load(vault: &mut Vault, id: Id, packs: &[Pack]) -> SavedDeck {
    let mut saved = SavedDeck {
        id,
        ..SavedDeck::default()
    };
    let prefix = header_key(id) + ".";
    for key in vault.keys(&prefix) {
        let card = match vault.load(&key) {
            Some(Stored::Here(card)) => Some(card),
            Some(Stored::Packed { pack, index }) => {
                if !saved.packs.contains(&pack) {
                    saved.packs.push(pack);
                }
                let Some((_, cards)) = packs.iter().find(|(id, _)| *id == pack) else {
                    continue;
                };
                cards.get(index as usize).cloned()
            }
            None => continue,
        };
        match (card.filter(Card::is_valid), id_at(&key, prefix.len())) {
            (Some(card), Some(id)) => {
                saved.deck.cards.push(card);
                saved.card_ids.push(id);
            }
            _ => vault.report(&key, Unreadable::Damaged),
        }
    }
    let Deck {
        header: shown,
        cards,
    } = &mut saved.deck;
    match header(vault, id) {
        Some(header) => *shown = header,
        None => {
            let widest = cards.iter().map(|card| card.values.len());
            let count = widest.fold(shown.attributes.len(), usize::max);
            shown
                .attributes
                .resize(count.min(MAX_ATTRIBUTES), Default::default());
        }
    }
    reconcile(&mut saved.deck);
    saved
}

/// Keys written apart can disagree. The oldest Super Trunfo keeps the title, a missing value
/// is 0, and a value past the specification's limits makes the deck free.
fn reconcile(Deck { header, cards }: &mut Deck) {
    let mut has_trunfo = false;
    for card in cards {
        card.values
            .resize(header.attributes.len(), Value::default());
        card.trunfo &= !has_trunfo;
        has_trunfo |= card.trunfo;
        header.free |= !within_classic_limits(&card.values);
    }
}

pub fn put_header(deck: Id, header: &Header) -> Changes {
    vec![(header_key(deck), Some(codec::encode(header)))]
}

/// Writes a header only where the deck has none.
pub fn keep_header(vault: &mut Vault, deck: Id, header: &Header) {
    vault.merge(&[(header_key(deck), codec::encode(header))]);
}

pub fn needs_pack(cards: &[Card]) -> bool {
    codec::to_bytes(cards).len() > PACK_ABOVE
}

/// With `pack`, the keys only point at the cards, which that pack must hold in this order.
pub fn put_cards(deck: Id, ids: &[Id], cards: &[Card], pack: Option<Id>) -> Changes {
    let change = |((&id, card), index): ((&Id, &Card), u32)| {
        let stored = match pack {
            Some(pack) => Stored::Packed { pack, index },
            None => Stored::Here(card.clone()),
        };
        (card_key(deck, id), Some(codec::encode(&stored)))
    };
    ids.iter().zip(cards).zip(0..).map(change).collect()
}

pub fn remove_card(deck: Id, card: Id) -> Changes {
    vec![(card_key(deck, card), None)]
}

pub fn remove_deck(vault: &mut Vault, deck: Id) -> Changes {
    let keys = vault.keys(&header_key(deck));
    keys.into_iter().map(|key| (key, None)).collect()
}

/// Writes the changes, and returns those that undo them.
pub fn apply(vault: &mut Vault, changes: Changes) -> Changes {
    let swap = |(key, text): (String, Option<String>)| {
        let before = vault.read(&key);
        match text {
            Some(text) => vault.write(&key, text),
            None => vault.remove(&key),
        }
        (key, before)
    };
    changes.into_iter().map(swap).collect()
}
