//! Cards too many for localStorage, kept in IndexedDB.

use std::cell::RefCell;

use crate::{
    engine::{Id, codec},
    games::trunfo::{
        deck::Card,
        store::{self, Pack, SavedDeck},
    },
    platform::{blobs, chance, storage},
};

thread_local! {
    /// A pack never changes, so it is read once.
    static AT_HAND: RefCell<Vec<Pack>> = const { RefCell::new(Vec::new()) };
}

/// A deck without the cards whose packs are still to `fetch`.
pub fn load(deck: Id) -> SavedDeck {
    AT_HAND.with_borrow(|packs| storage::with_vault(|vault| store::load(vault, deck, packs)))
}

/// Says whether it read any pack. One that is lost counts as empty, so its cards are reported.
pub async fn fetch(packs: &[Id]) -> bool {
    let mut fetched = false;
    for &id in packs {
        if AT_HAND.with_borrow(|packs| packs.iter().all(|pack| pack.0 != id)) {
            let bytes = blobs::get(&store::blob_key(id)).await.unwrap_or_default();
            AT_HAND.with_borrow_mut(|packs| {
                packs.push((id, codec::from_bytes(&bytes).unwrap_or_default()))
            });
            fetched = true;
        }
    }
    fetched
}

pub async fn put(cards: &[Card]) -> Id {
    let id = chance::new_id();
    blobs::put(&store::blob_key(id), &codec::to_bytes(cards)).await;
    AT_HAND.with_borrow_mut(|packs| packs.push((id, cards.to_vec())));
    id
}
