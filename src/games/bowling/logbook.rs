//! Every sheet that the scorekeeper has scored, finished or not, and what they add up to.

use std::collections::BTreeMap;

use super::{
    scorekeeper::{Entry, Scorekeeper, Setup},
    sheet::Sheet,
    stats::{self, Stats},
};
use crate::engine::{
    Id, Rules, Session, Source, Store, Stored, archive,
    database::Refused,
    notes::{Notes, Standing},
    saved_game::{self, SavedGame},
};

/// Release 1 kept a second copy of each sheet under this prefix.
pub const RELEASE_1_PREFIX: &str = "bowled.";

impl Stored for (Id, (Setup, Vec<Entry>)) {}

/// A copy whose save is gone becomes a save again, and the others go.
pub fn take_in_release_1(store: &Store) {
    for key in store.keys(RELEASE_1_PREFIX) {
        let Some((id, (setup, entries))) = store.load::<(Id, (Setup, Vec<Entry>))>(&key) else {
            continue;
        };
        if saved_game::describe(store, Scorekeeper::NAME, id).is_none()
            && let Ok(session) = Session::<Scorekeeper>::replayed(id, setup, entries)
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

/// The sheets other than the one being scored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Logbook {
    sheets: BTreeMap<Id, Sheet>,
    totals: Vec<Stats>,
}

impl Logbook {
    pub async fn load(store: &Store) -> Result<Self, Refused> {
        let finished = archive::recordings::<Scorekeeper>(store, None, None).await?;
        let finished = finished
            .iter()
            .filter_map(|(id, recording)| recording.to_game(*id));
        let saves = saved_game::list(store, Scorekeeper::NAME).into_iter();
        let unfinished = saves.filter(|save| save.notes.standing == Standing::Open);
        let games = finished
            .chain(unfinished.filter_map(|save| SavedGame::<Scorekeeper>::read(store, save.id)));
        let counted = games.filter(|game| game.notes.is_own_effort());
        let mut logbook = Self {
            sheets: counted
                .map(|game| (game.id(), game.session.state().sheet.clone()))
                .collect(),
            totals: Vec::new(),
        };
        logbook.add_up();
        Ok(logbook)
    }

    fn add_up(&mut self) {
        self.totals = stats::per_player(self.sheets.values());
    }

    /// Call for the sheet that is put away.
    pub fn add(&mut self, id: Id, sheet: Sheet) {
        self.take_out(id);
        stats::add_sheet(&mut self.totals, &sheet);
        self.sheets.insert(id, sheet);
    }

    /// Call for the sheet that is being scored.
    pub fn take_out(&mut self, id: Id) {
        if self.sheets.remove(&id).is_some() {
            self.add_up();
        }
    }

    pub fn sheet(&self, id: Id) -> Option<&Sheet> {
        self.sheets.get(&id)
    }

    /// Each bowler's statistics, with those of one more sheet.
    pub fn totals(&self, present: Option<&Sheet>) -> Vec<Stats> {
        let mut totals = self.totals.clone();
        if let Some(sheet) = present {
            stats::add_sheet(&mut totals, sheet);
        }
        totals
    }
}
