//! Deleted decks, which can be recovered for a week.

use serde::{Deserialize, Serialize};

use super::{Decks, Edit, SavedDeck};
use crate::{
    engine::{
        Id, Store, Stored, codec,
        database::{Refused, Scan, Write},
    },
    games::trunfo::deck::Deck,
};

const PREFIX: &str = "deleted-deck.";
const KEEP_MS: u64 = 7 * 24 * 60 * 60 * 1000;

/// Its row outlasts an undo or a recovery, so that undoing those loses nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeletedDeck {
    pub id: Id,
    pub deleted_at: u64,
    pub deck: Deck,
    card_ids: Vec<Id>,
}

impl Stored for DeletedDeck {}

impl DeletedDeck {
    pub fn kept_until(&self) -> u64 {
        self.deleted_at.saturating_add(KEEP_MS)
    }

    /// The edit that puts it back, with the ids that it had.
    pub fn recovery(self) -> Edit {
        let cards = self.card_ids.into_iter().zip(self.deck.cards);
        Edit::default()
            .header(self.id, self.deck.header)
            .cards(self.id, cards)
    }
}

/// The edit that moves a deck to the bin.
pub fn removal(decks: &Decks, deck: Id, now: u64) -> Edit {
    let SavedDeck { id, deck, card_ids } = decks.deck(deck);
    let row = codec::pack(&DeletedDeck {
        id,
        deleted_at: now,
        deck,
        card_ids,
    });
    Edit {
        bin_row: Some((format!("{PREFIX}{id:016x}"), row)),
        ..decks.removal_of(id)
    }
}

pub async fn is_empty(store: &Store) -> Result<bool, Refused> {
    let first = Scan {
        limit: Some(1),
        ..Scan::keys(PREFIX)
    };
    Ok(store.scan(first).await?.is_empty())
}

/// The last deleted comes first. Reading removes those whose week is over.
pub async fn read(store: &Store, now: u64) -> Result<Vec<DeletedDeck>, Refused> {
    let (mut kept, mut expired) = (Vec::new(), Vec::new());
    for (key, bytes) in store.scan(Scan::keys(PREFIX)).await? {
        match store.unpack::<DeletedDeck>(&key, &bytes) {
            Some(deleted) if deleted.kept_until() <= now => {
                expired.push(Write::item::<DeletedDeck>(key, None))
            }
            deleted => kept.extend(deleted),
        }
    }
    if !expired.is_empty() {
        store.commit(expired).await?;
    }
    kept.sort_by_key(|deleted| std::cmp::Reverse(deleted.deleted_at));
    Ok(kept)
}
