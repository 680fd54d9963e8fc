//! The player's decks. A change shows once the database has it.

use std::sync::Arc;

use leptos::prelude::*;

use super::{photos, tools};
use crate::{
    engine::{Id, database::Refused},
    games::trunfo::{
        deck::{Card, Deck, Header},
        starter_deck::{deck_in, name_in},
        store::{
            self, Decks, Edit, SavedDeck,
            bin::{self, DeletedDeck},
            release1,
        },
    },
    i18n::{Text, shell, trunfo as t},
    platform::{
        chance, clock, database, storage,
        task::{self, Task},
    },
    ui::{
        language,
        play::Edits,
        widgets::{Loaded, Refusal},
    },
};

const CHOSEN_KEY: &str = "local.trunfo.deck";

/// Its writes run to their end, even if the player leaves the screen.
#[derive(Clone, Copy)]
pub struct Library {
    pub current: Memo<Arc<SavedDeck>>,
    pub edits: Edits,
    /// The screen's one error line.
    pub error: RwSignal<Option<Refusal>>,
    /// Where there is no deck, an empty one stands in, and is stored with its first change.
    blank: Id,
    chosen: RwSignal<Id>,
    decks: RwSignal<Decks>,
    reloading: Task,
    is_reloading: StoredValue<bool>,
}

#[component]
pub fn WithLibrary<View: IntoView + 'static>(
    children: impl FnOnce(Library) -> View + 'static,
) -> impl IntoView {
    view! { <Loaded future=load_decks() children=|decks| children(Library::new(decks)) /> }
}

async fn load_decks() -> Result<Decks, Text> {
    let store = storage::store();
    let decks = if store.keys(release1::PREFIX).is_empty() {
        Decks::read(&store).await
    } else {
        let loading = tools::decks_with_release_1().await;
        loading.map_err(|_| shell::NOT_DOWNLOADED)?.await
    };
    decks.map_err(|_| t::DECKS_UNREADABLE)
}

fn list(decks: &Decks, blank: Id) -> Vec<(Id, String)> {
    let named = |(id, name)| (id, name_in(name, language::current()));
    Some(decks.list().into_iter().map(named).collect::<Vec<_>>())
        .filter(|stored| !stored.is_empty())
        .unwrap_or_else(|| vec![(blank, String::new())])
}

/// What came from the starter deck follows the language.
fn shown(decks: &Decks, id: Id) -> SavedDeck {
    let saved = decks.deck(id);
    SavedDeck {
        deck: deck_in(saved.deck, language::current()),
        ..saved
    }
}

impl Library {
    fn new(decks: Decks) -> Self {
        let (decks, blank) = (RwSignal::new(decks), chance::new_id());
        let chosen = RwSignal::new(storage::load(CHOSEN_KEY).unwrap_or_default());
        let current = Memo::new(move |_| {
            let (decks, chosen) = (decks.read(), chosen.get());
            let listed = list(&decks, blank);
            let (id, _) = listed
                .iter()
                .find(|(id, _)| *id == chosen)
                .unwrap_or(&listed[0]);
            Arc::new(shown(&decks, *id))
        });
        let library = Self {
            current,
            edits: Edits::new(),
            error: RwSignal::new(None),
            blank,
            chosen,
            decks,
            reloading: Task::new(),
            is_reloading: StoredValue::new(false),
        };
        database::on_outside_write(store::PREFIX, move || library.reload());
        storage::on_outside_change(release1::PREFIX, move || library.reload());
        library.on_switch(move || library.error.set(None));
        library
    }

    fn reload(self) {
        self.is_reloading.set_value(true);
        self.reloading.run(async move {
            if let Ok(decks) = load_decks().await {
                self.decks.set(decks);
            }
            self.is_reloading.set_value(false);
        });
    }

    /// Frees the photos that nothing uses any more.
    pub fn sweep(self) {
        let used = self.decks.read_untracked().photos().collect();
        task::detach(async move {
            // Whatever stops it is left for the next visit.
            if store::photos::is_sweep_due(&storage::store(), clock::now()).await == Ok(true)
                && let Ok(sweeping) = tools::photo_sweep(used).await
            {
                let _ = sweeping.await;
            }
        });
    }

    /// Each deck's id and name. Tracked, and never empty.
    pub fn decks(self) -> Vec<(Id, String)> {
        list(&self.decks.read(), self.blank)
    }

    /// Tracked.
    pub fn deck(self, id: Id) -> SavedDeck {
        shown(&self.decks.read(), id)
    }

    pub fn has(self, deck: Id) -> bool {
        self.decks.read_untracked().has_header(deck)
    }

    /// Calls back when another deck becomes the current one, so that nothing said of the last one stays.
    pub fn on_switch(self, forget: impl Fn() + 'static) {
        let id = Memo::new(move |_| self.current.get().id);
        Effect::watch(move || id.get(), move |_, _, _| forget(), false);
    }

    /// What to do once an edit is written: say so, with the way to undo it.
    pub fn telling(self, text: Text) -> impl FnOnce(bool) {
        move |is_stored| {
            if is_stored {
                self.edits.tell(text.into());
            }
        }
    }

    pub fn choose(self, deck: Id) {
        storage::save(CHOSEN_KEY, &deck);
        self.chosen.set(deck);
    }

    /// Stores the current deck, should it be the empty one that only stands in.
    pub fn keep_current(self) -> Arc<SavedDeck> {
        let saved = self.current.get_untracked();
        if !self.has(saved.id) {
            self.write(
                Edit::default().header(saved.id, saved.deck.header.clone()),
                saved.id,
                |_| (),
            );
        }
        saved
    }

    /// An empty deck, which becomes the current one.
    pub fn create(self, header: Header) {
        let id = chance::new_id();
        self.keep_current();
        self.commit(Edit::default().header(id, header), id, |_| ());
    }

    /// The deck becomes the current one. `done` learns whether all of it was stored, or none.
    pub fn add_deck(self, deck: Deck, done: impl FnOnce(bool) + 'static) {
        self.append(chance::new_id(), deck, 0, done);
    }

    /// Adds to the current deck, and replaces its header. The caller checks the limits.
    pub fn add_cards(self, Deck { header, cards }: Deck, done: impl FnOnce(bool) + 'static) {
        let saved = self.keep_current();
        let cards = [saved.deck.cards.clone(), cards].concat();
        self.append(saved.id, Deck { header, cards }, saved.card_ids.len(), done);
    }

    /// Stores a deck's header, and its cards from `first_new` on.
    fn append(self, id: Id, mut deck: Deck, first_new: usize, done: impl FnOnce(bool) + 'static) {
        deck.fill_codes();
        deck.cards.drain(..first_new);
        task::detach(async move {
            let Ok(new_photos) = photos::extract(&mut deck).await else {
                self.error.try_set(Some(shell::NO_ROOM.into()));
                return done(false);
            };
            let cards = deck.cards.into_iter().map(|card| (chance::new_id(), card));
            let edit = Edit::default().header(id, deck.header).cards(id, cards);
            self.commit(edit, id, move |is_stored| {
                if !is_stored {
                    task::detach(photos::discard(new_photos));
                }
                done(is_stored);
            });
        });
    }

    /// Writes new or changed cards of a deck, and its header where one is given, as one edit.
    pub fn put(
        self,
        deck: Id,
        header: Option<Header>,
        cards: Vec<(Id, Card)>,
        done: impl FnOnce(bool) + 'static,
    ) {
        let edit = header
            .into_iter()
            .fold(Edit::default(), |edit, header| edit.header(deck, header));
        self.commit(edit.cards(deck, cards), deck, done);
    }

    pub fn remove_card(self, card: Id) {
        let deck = self.current.get_untracked().id;
        self.commit(
            Edit::default().without_card(deck, card),
            deck,
            self.telling(t::CARD_DELETED),
        );
    }

    pub fn remove_deck(self) {
        let deck = self.current.get_untracked().id;
        let removal = bin::removal(&self.decks.read_untracked(), deck, clock::now());
        self.commit(removal, deck, self.telling(t::DECK_DELETED));
    }

    pub fn recover(self, deleted: DeletedDeck) {
        let deck = deleted.id;
        self.commit(deleted.recovery(), deck, self.telling(t::DECK_RECOVERED));
    }

    /// A write that can be undone. Undo and redo each show the deck that they change.
    fn commit(self, edit: Edit, shown: Id, done: impl FnOnce(bool) + 'static) {
        if let Some(inverse) = self.decks.try_with_untracked(|decks| decks.inverse(&edit)) {
            let (shown_before, redone) = (self.current.get_untracked().id, edit.clone());
            self.edits.record(move |forward| match forward {
                true => self.write(redone.clone(), shown, |_| ()),
                false => self.write(inverse.clone(), shown_before, |_| ()),
            });
        }
        self.write(edit, shown, done);
    }

    fn write(self, edit: Edit, shown: Id, done: impl FnOnce(bool) + 'static) {
        let dated = match self.decks.try_read_untracked() {
            Some(decks) => decks.date(edit, clock::now()),
            None => Decks::default().date(edit, clock::now()),
        };
        // A reload may come before the answer does.
        storage::save(CHOSEN_KEY, &shown);
        task::detach(async move {
            let written = storage::store().commit(dated.writes()).await;
            match written {
                // Another of Trunfo's screens may be open by now.
                _ if self.decks.is_disposed() => storage::announce_change(),
                Ok(()) => {
                    self.decks.write().apply(dated);
                    self.chosen.set(shown);
                    if self.is_reloading.get_value() {
                        self.reload();
                    }
                }
                Err(Refused) => {
                    self.choose(self.chosen.get_untracked());
                    self.error.set(Some(shell::NO_ROOM.into()));
                }
            }
            done(written.is_ok());
        });
    }
}
