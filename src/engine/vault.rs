//! Stored values by key. It never overwrites what it can't read, and play goes on when the disk refuses.

use serde::{Serialize, de::DeserializeOwned};

use super::codec::{self, Unreadable};

/// Appended to a key whose own slot holds something unreadable, which stays untouched.
const SUCCESSOR: char = '~';
const DISMISSED_KEY: &str = "local.dismissed";

/// Text that outlives the page: the browser's localStorage.
pub trait Disk {
    fn get(&self, key: &str) -> Option<String>;
    /// False when the disk is full or blocked.
    fn set(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Keys with their sealed text.
pub type Entries = Vec<(String, String)>;

pub struct Vault {
    disk: Box<dyn Disk>,
    /// Refused writes, oldest first. Later ones queue behind them, so the disk always holds a
    /// state that once was whole.
    unsaved: Entries,
    unreadable: Vec<(String, Unreadable)>,
}

impl Vault {
    pub fn new(disk: Box<dyn Disk>) -> Self {
        Self {
            disk,
            unsaved: Vec::new(),
            unreadable: Vec::new(),
        }
    }

    pub fn load<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        loop {
            match codec::from_bytes(&self.payload(key)?) {
                Ok(value) => return Some(value),
                Err(cause) => self.step_over(key, cause)?,
            }
        }
    }

    /// Treats the key's slot as unreadable although its checksum holds. `None` if it has no slot.
    fn step_over(&mut self, key: &str, cause: Unreadable) -> Option<()> {
        let (slot, text) = self.locate(key);
        text.map(|_| self.report(&slot, cause))
    }

    pub fn save<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) {
        self.write(key, codec::encode(value));
    }

    fn payload(&mut self, key: &str) -> Option<Vec<u8>> {
        codec::unseal(&self.read(key)?).ok()
    }

    /// The sealed text of a key.
    pub fn read(&mut self, key: &str) -> Option<String> {
        match self.unsaved.iter().find(|(unsaved, _)| unsaved == key) {
            Some((_, text)) => Some(text.clone()),
            None => self.locate(key).1,
        }
    }

    pub fn write(&mut self, key: &str, text: String) {
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
        self.unsaved.push((key.to_owned(), text));
        while let Some((key, text)) = self.unsaved.first().cloned() {
            let slot = self.locate(&key).0;
            if !self.disk.set(&slot, &text) {
                break;
            }
            self.unsaved.remove(0);
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
        let slot = self.locate(key).0;
        self.disk.remove(&slot);
    }

    /// The keys that start with `prefix`, in order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let unsaved = self.unsaved.iter().map(|(key, _)| key.clone());
        let mut keys: Vec<String> = (self.disk.keys().into_iter().chain(unsaved))
            .filter(|key| key.starts_with(prefix))
            .map(|key| key.trim_end_matches(SUCCESSOR).to_owned())
            .collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Every readable entry under a prefix.
    pub fn entries(&mut self, prefix: &str) -> Entries {
        let keys = self.keys(prefix).into_iter();
        keys.filter_map(|key| self.read(&key).map(|text| (key, text)))
            .collect()
    }

    /// Removes everything under a prefix, and returns what `merge` needs to bring it back.
    pub fn take(&mut self, prefix: &str) -> Entries {
        let entries = self.entries(prefix);
        for (key, _) in &entries {
            self.remove(key);
        }
        entries
    }

    /// Adds the entries whose keys are free, and says how many those were.
    pub fn merge(&mut self, entries: &[(String, String)]) -> usize {
        let mut added = 0;
        for (key, text) in entries {
            if self.read(key).is_none() {
                self.write(key, text.clone());
                added += 1;
            }
        }
        added
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Notes that what is stored under a key, or a prefix of keys, can't be used.
    pub fn report(&mut self, key: &str, cause: Unreadable) {
        if self.unreadable.iter().all(|(known, _)| known != key) {
            self.unreadable.push((key.to_owned(), cause));
        }
    }

    /// What reading has found unusable so far.
    pub fn unreadable(&self) -> &[(String, Unreadable)] {
        &self.unreadable
    }

    /// What is unusable and the player has not yet dismissed the notice of.
    pub fn news(&mut self) -> impl Iterator<Item = &(String, Unreadable)> {
        let known: Vec<String> = self.load(DISMISSED_KEY).unwrap_or_default();
        self.unreadable
            .iter()
            .filter(move |(key, _)| !known.contains(key))
    }

    pub fn dismiss_news(&mut self) {
        let mut known: Vec<String> = self.load(DISMISSED_KEY).unwrap_or_default();
        known.extend(self.news().map(|(key, _)| key.clone()));
        self.save(DISMISSED_KEY, &known);
    }

    /// The unusable entries exactly as they are stored, one a line, for the player to keep.
    pub fn unreadable_dump(&self) -> String {
        let mut dump = String::new();
        for key in self.disk.keys() {
            if self
                .unreadable
                .iter()
                .any(|(prefix, _)| key.starts_with(prefix))
            {
                dump += &format!("{key}\t{}\n", self.disk.get(&key).unwrap_or_default());
            }
        }
        dump
    }

    /// The first slot of a key that is free or readable, with its text.
    fn locate(&mut self, key: &str) -> (String, Option<String>) {
        let mut slot = key.to_owned();
        loop {
            let text = self.disk.get(&slot);
            match text.as_deref().map(codec::unseal) {
                Some(Err(cause)) => self.report(&slot, cause),
                Some(Ok(_)) if self.unreadable.iter().any(|(known, _)| *known == slot) => {}
                _ => return (slot, text),
            }
            slot.push(SUCCESSOR);
        }
    }
}
