//! Saves, history, links and backups, on a toy game and a disk in memory.

mod formats;
mod history;
mod storage;

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::{
    Id, Rules, Session, Status,
    record::Finish,
    table::Table,
    vault::{Disk, Vault},
};

/// Add 1 to 9 until the sum is the deal. Passing it loses.
#[derive(Clone, Debug, PartialEq)]
struct Sum {
    target: u32,
    total: u32,
}

impl Rules for Sum {
    type Deal = u32;
    type Move = u8;
    type Change = ();
    type Error = ();
    const NAME: &'static str = "sum";

    fn start(target: &u32) -> Result<Self, ()> {
        Ok(Self {
            target: *target,
            total: 0,
        })
    }

    fn play(&mut self, step: u8) -> Result<(), ()> {
        if self.status().is_over() || !(1..=9).contains(&step) {
            return Err(());
        }
        self.total += u32::from(step);
        Ok(())
    }

    fn status(&self) -> Status {
        match self.total.cmp(&self.target) {
            std::cmp::Ordering::Less => Status::SOLO_PLAYING,
            std::cmp::Ordering::Equal => Status::SOLO_WON,
            std::cmp::Ordering::Greater => Status::Lost,
        }
    }

    fn variant(&self) -> String {
        self.target.to_string()
    }
}

#[derive(Default)]
struct Platter {
    entries: BTreeMap<String, String>,
    /// Writes that still succeed; `None` for no limit.
    writes_left: Option<usize>,
    bytes_written: usize,
}

/// Clones are tabs of one browser.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Platter>>);

impl Memory {
    pub fn vault(&self) -> Vault {
        Vault::new(Box::new(self.clone()))
    }

    fn entries(&self) -> BTreeMap<String, String> {
        self.0.borrow().entries.clone()
    }

    fn open(&self) -> Tab {
        let mut vault = self.vault();
        let (table, _) = Table::resume(&mut vault, "");
        Tab { vault, table }
    }
}

impl Disk for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().entries.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        let mut platter = self.0.borrow_mut();
        if platter.writes_left == Some(0) {
            return false;
        }
        platter.writes_left = platter.writes_left.map(|left| left - 1);
        platter.bytes_written += text.len();
        platter.entries.insert(key.into(), text.into());
        true
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().entries.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries().into_keys().collect()
    }
}

struct Tab {
    vault: Vault,
    table: Table<Sum>,
}

impl Tab {
    fn start(&mut self, id: Id, target: u32) {
        self.table
            .replace(&mut self.vault, Session::new(id, target).ok());
    }

    fn play(&mut self, steps: &[u8]) {
        for step in steps {
            assert_eq!(
                self.table.play(&mut self.vault, *step, &Finish::default()),
                Some(Ok(()))
            );
        }
    }

    fn undo(&mut self) {
        self.table.undo(&mut self.vault);
    }

    fn redo(&mut self) {
        self.table.redo(&mut self.vault);
    }

    fn session(&self) -> &Session<Sum> {
        self.table.session().expect("a live game")
    }

    /// The game's id and its total.
    fn at(&self) -> (Id, u32) {
        (self.session().id, self.session().state().total)
    }
}
