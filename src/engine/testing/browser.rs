//! A browser in memory, whose disk can fill and whose clock moves only when told.

use std::{cell::Cell, rc::Rc};

use futures::FutureExt;

use crate::engine::{
    Disk, Entries, Id, Store, archive,
    finished::FinishedGame,
    id,
    memory::{MemoryDatabase, MemoryDisk},
    runner::Clock,
};

/// The database in memory answers at once.
pub fn wait<T>(work: impl Future<Output = T>) -> T {
    work.now_or_never().expect("nothing to wait for")
}

#[derive(Clone, Default)]
pub struct LimitedDisk {
    contents: MemoryDisk,
    /// Writes that still succeed; `None` for no limit.
    pub writes_left: Rc<Cell<Option<usize>>>,
    pub bytes_written: Rc<Cell<usize>>,
}

impl LimitedDisk {
    pub fn entries(&self) -> Entries {
        self.contents.entries.borrow().clone().into_iter().collect()
    }
}

impl Disk for LimitedDisk {
    fn get(&self, key: &str) -> Option<String> {
        self.contents.get(key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if self.writes_left.get() == Some(0) {
            return false;
        }
        self.writes_left.update(|left| left.map(|left| left - 1));
        self.bytes_written.update(|bytes| bytes + text.len());
        self.contents.set(key, text)
    }

    fn remove(&self, key: &str) {
        self.contents.remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.contents.keys(prefix)
    }
}

#[derive(Default)]
pub struct ManualClock {
    now: Cell<u64>,
    ids: Cell<u64>,
}

impl ManualClock {
    pub fn advance(&self, ms: u64) {
        self.now.update(|now| now + ms);
    }
}

impl Clock for ManualClock {
    fn now(&self) -> u64 {
        self.now.get()
    }

    fn stopwatch(&self) -> u64 {
        self.now.get()
    }

    /// 1, 2, 3… until the clock moves.
    fn new_id(&self) -> Id {
        self.ids.update(|count| count + 1);
        self.now() << id::RANDOM_BITS | self.ids.get()
    }
}

/// Clones are the same browser.
#[derive(Clone, Default)]
pub struct Browser {
    pub disk: LimitedDisk,
    pub database: MemoryDatabase,
    pub clock: Rc<ManualClock>,
}

impl Browser {
    /// What a tab has when it has just loaded.
    pub fn store(&self) -> Store {
        let (disk, database) = (self.disk.clone(), self.database.clone());
        Store::new(Box::new(disk), Box::new(database), || ())
    }

    /// A store whose archive has all that was in the outbox.
    pub fn filed_store(&self) -> Store {
        let store = self.store();
        wait(archive::outbox::flush(&store)).unwrap();
        store
    }

    /// Everyone's filed games, oldest first.
    pub fn archive(&self) -> Vec<FinishedGame> {
        let store = self.store();
        wait(archive::export_page(&store, None, u32::MAX))
            .unwrap()
            .0
    }
}
