//! Release 1 kept a second copy of each sheet, for its statistics.

use crate::{
    engine::{
        Id, Rules, Session, Source, Store, Stored,
        notes::Notes,
        saved_game::{self, SavedGame},
    },
    games::bowling::scorekeeper::{Entry, FirstSetup, Scorekeeper},
};

pub const PREFIX: &str = "bowled.";

type Copy = (Id, (FirstSetup, Vec<Entry>));

impl Stored for Copy {}

/// A copy whose save is gone becomes a save again, and the others go.
pub fn take_in(store: &Store) {
    for key in store.keys(PREFIX) {
        let Some((id, (setup, entries))) = store.load::<Copy>(&key) else {
            continue;
        };
        if saved_game::describe(store, Scorekeeper::NAME, id).is_none()
            && let Ok(session) = Session::<Scorekeeper>::replayed(id, setup.into(), entries)
        {
            SavedGame::new(session, Notes::new(None, Source::Dealt)).write(store);
        }
        if !store.is_saving_off()
            || saved_game::describe(store, Scorekeeper::NAME, id)
                .is_some_and(|save| save.lacks_notes)
        {
            store.remove(&key);
        }
    }
}
