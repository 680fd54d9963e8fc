//! The player's decks. Storage is the one truth: a change is written there and read back, so
//! this tab's changes and another's take the same path.

use std::sync::{Arc, Mutex};

use leptos::prelude::*;

use super::{packs, photos};
use crate::{
    engine::Id,
    games::trunfo::{
        deck::{Card, Deck, Header},
        store::{self, Changes, SavedDeck},
    },
    platform::{chance, storage, task},
    ui::{play::Edits, widgets::Refusal},
};

const CHOSEN_KEY: &str = "local.trunfo.deck";

#[derive(Clone, Copy)]
pub struct Library {
    pub current: Memo<Arc<SavedDeck>>,
    pub edits: Edits,
    /// The screen's one error line.
    pub error: RwSignal<Option<Refusal>>,
    /// Where there is no deck, an empty one stands in, and is stored with its first change.
    blank: Id,
    chosen: RwSignal<Id>,
    written: Trigger,
}

impl Library {
    /// Call once on each screen.
    pub fn open() -> Self {
        let written = Trigger::new();
        storage::on_outside_change(store::PREFIX, move || written.notify());
        let blank = chance::new_id();
        let chosen = RwSignal::new(storage::load(CHOSEN_KEY).unwrap_or_default());
        let current = Memo::new(move |_| {
            let (listed, chosen) = (list(blank), chosen.get());
            let (id, _) = listed
                .iter()
                .find(|deck| deck.0 == chosen)
                .unwrap_or(&listed[0]);
            Arc::new(read(*id, written))
        });
        Self {
            current,
            edits: Edits::new(),
            error: RwSignal::new(None),
            blank,
            chosen,
            written,
        }
    }

    /// Each deck's id and name. Tracked, and never empty.
    pub fn decks(self) -> Vec<(Id, String)> {
        self.written.track();
        list(self.blank)
    }

    /// Tracked.
    pub fn deck(self, id: Id) -> Deck {
        read(id, self.written).deck
    }

    pub fn choose(self, deck: Id) {
        storage::save(CHOSEN_KEY, &deck);
        self.chosen.try_set(deck);
    }

    /// Stores the current deck, should it be the empty one that only stands in.
    pub fn keep_current(self) -> Arc<SavedDeck> {
        let saved = self.current.get_untracked();
        storage::with_vault(|vault| store::keep_header(vault, saved.id, &saved.deck.header));
        saved
    }

    /// An empty deck, which becomes the current one.
    pub fn create(self, header: &Header) {
        let id = chance::new_id();
        self.commit(self.keep_current().id, id, store::put_header(id, header));
    }

    /// The deck becomes the current one.
    pub fn add_deck(self, deck: Deck) {
        self.append(chance::new_id(), deck, 0);
    }

    /// Adds to the current deck, and replaces its header. The caller checks the limits.
    pub fn add_cards(self, header: Header, cards: Vec<Card>) {
        let saved = self.keep_current();
        let cards = [saved.deck.cards.clone(), cards].concat();
        self.append(saved.id, Deck { header, cards }, saved.card_ids.len());
    }

    /// Stores a deck's header, and its cards from `first_new` on.
    fn append(self, id: Id, mut deck: Deck, first_new: usize) {
        deck.fill_codes();
        deck.cards.drain(..first_new);
        let before = self.current.get_untracked().id;
        task::detach(async move {
            photos::extract(&mut deck).await;
            let ids: Vec<Id> = deck.cards.iter().map(|_| chance::new_id()).collect();
            let mut changes = store::put_header(id, &deck.header);
            changes.extend(card_changes(id, &ids, &deck.cards).await);
            self.commit(before, id, changes);
        });
    }

    /// Writes new or changed cards of a deck, and its header where one is given, as one edit.
    pub fn put(self, deck: Id, header: Option<&Header>, ids: Vec<Id>, cards: Vec<Card>) {
        let mut changes = header
            .map(|header| store::put_header(deck, header))
            .unwrap_or_default();
        task::detach(async move {
            changes.extend(card_changes(deck, &ids, &cards).await);
            self.commit(deck, deck, changes);
        });
    }

    pub fn remove_card(self, card: Id) {
        let deck = self.current.get_untracked().id;
        self.commit(deck, deck, store::remove_card(deck, card));
    }

    pub fn remove_deck(self) {
        let deck = self.current.get_untracked().id;
        self.commit(
            deck,
            deck,
            storage::with_vault(|vault| store::remove_deck(vault, deck)),
        );
    }

    /// `before` and `after` are the decks to show, so that an undo is always in sight.
    fn commit(self, before: Id, after: Id, changes: Changes) {
        let pending = Mutex::new(changes);
        let swap = move |forward| {
            if let Ok(mut changes) = pending.lock() {
                *changes =
                    storage::with_vault(|vault| store::apply(vault, std::mem::take(&mut changes)));
            }
            self.choose(if forward { after } else { before });
            self.written.notify();
        };
        // The player may have left while photos were being stored.
        if self.chosen.is_disposed() {
            swap(true)
        } else {
            self.edits.apply(swap)
        }
    }
}

fn list(blank: Id) -> Vec<(Id, String)> {
    let stored = storage::with_vault(store::list);
    if stored.is_empty() {
        vec![(blank, String::new())]
    } else {
        stored
    }
}

/// Notifies `written` again once the deck's packs arrive.
fn read(id: Id, written: Trigger) -> SavedDeck {
    written.track();
    let saved = packs::load(id);
    let wanted = saved.packs.clone();
    task::detach(async move {
        if packs::fetch(&wanted).await {
            written.notify();
        }
    });
    saved
}

async fn card_changes(deck: Id, ids: &[Id], cards: &[Card]) -> Changes {
    let pack = if store::needs_pack(cards) {
        Some(packs::put(cards).await)
    } else {
        None
    };
    store::put_cards(deck, ids, cards, pack)
}
