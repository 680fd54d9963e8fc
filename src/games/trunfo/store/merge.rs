//! Joining another copy of the decks to ours. The newer card wins, and where that can't be told, both stay.

use super::{Dated, Decks};
use crate::engine::{
    codec,
    edited::{Edited, Newer},
    id,
};

#[derive(Default)]
pub struct Merged {
    pub edit: Dated,
    /// Cards.
    pub added: usize,
    pub updated: usize,
}

impl Decks {
    pub fn merge(&self, theirs: Self) -> Merged {
        self.merge_where(theirs, false)
    }

    /// With `undated_is_older`, a row of ours that has no date is an earlier state of theirs.
    pub(super) fn merge_where(&self, theirs: Self, undated_is_older: bool) -> Merged {
        fn newer<T: serde::Serialize + PartialEq>(
            ours: &Edited<T>,
            theirs: &Edited<T>,
            undated_is_older: bool,
        ) -> Newer {
            match ours.newer(theirs) {
                Newer::CannotTell if undated_is_older && !ours.is_dated() => Newer::Theirs,
                newer => newer,
            }
        }
        let mut merged = Merged::default();
        for (deck, header) in theirs.headers {
            // A deck has room for one header only.
            if (self.headers.get(&deck))
                .is_none_or(|ours| newer(ours, &header, undated_is_older) == Newer::Theirs)
            {
                merged.edit.headers.push((deck, Some(header)));
            }
        }
        for ((deck, id), card) in theirs.cards {
            let ours = self.cards.get(&(deck, id));
            let id = match ours.map(|ours| newer(ours, &card, undated_is_older)) {
                Some(Newer::Ours) => continue,
                None | Some(Newer::Theirs) => id,
                Some(Newer::CannotTell) => match id::twin(id, &codec::to_bytes(&card.value)) {
                    twin if self.cards.contains_key(&(deck, twin)) => continue,
                    twin => twin,
                },
            };
            if self.cards.contains_key(&(deck, id)) {
                merged.updated += 1;
            } else {
                merged.added += 1;
            }
            merged.edit.cards.push(((deck, id), Some(card)));
        }
        merged
    }
}
