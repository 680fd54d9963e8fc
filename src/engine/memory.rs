//! A disk and a database in memory: where the browser gives none, for reading a backup, and in tests.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    future::ready,
    ops::Bound::{Excluded, Included, Unbounded},
    rc::Rc,
};

use super::{
    Disk, Entries, Store,
    database::{Access, Database, Pending, Refused, Row, Scan, Table, Transaction, Write},
};

/// A store that holds these entries, and that nothing else sees.
pub fn scratch_store(entries: Entries) -> Store {
    let disk = MemoryDisk::default();
    disk.entries.borrow_mut().extend(entries);
    Store::new(Box::new(disk), Box::new(MemoryDatabase::default()), || ())
}

/// Clones share their entries, as the tabs of one browser do.
#[derive(Clone, Default)]
pub struct MemoryDisk {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
}

impl Disk for MemoryDisk {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.entries.borrow_mut().insert(key.into(), text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let entries = self.entries.borrow();
        let from_prefix = entries.range::<str, _>((Included(prefix), Unbounded));
        let keys = from_prefix.map(|(key, _)| key);
        keys.take_while(|key| key.starts_with(prefix))
            .cloned()
            .collect()
    }
}

#[derive(Clone, Default)]
pub struct MemoryDatabase(Rc<Contents>);

#[derive(Default)]
struct Contents {
    rows: RefCell<BTreeMap<(Table, String), Write>>,
    /// The key of each tag's item.
    index: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
}

#[cfg(test)]
impl MemoryDatabase {
    pub fn set_full(&self, is_full: bool) {
        self.0.is_full.set(is_full);
    }

    pub fn snapshot(&self) -> Vec<(String, Option<Vec<u8>>)> {
        let rows = self.0.rows.borrow();
        let row = |write: &Write| (write.key.clone(), write.bytes.clone());
        rows.values().map(row).collect()
    }
}

impl MemoryDatabase {
    fn bytes(&self, table: Table, key: &str) -> Option<Vec<u8>> {
        let rows = self.0.rows.borrow();
        rows.get(&(table, key.to_owned()))?.bytes.clone()
    }
}

impl Database for MemoryDatabase {
    fn begin(&self, _: Access) -> Pending<'_, Box<dyn Transaction>> {
        Box::pin(ready(Ok(Box::new(self.clone()) as Box<dyn Transaction>)))
    }

    fn is_durable(&self) -> bool {
        true
    }
}

impl Transaction for MemoryDatabase {
    fn get(&self, table: Table, keys: Vec<String>) -> Pending<'_, Vec<Option<Vec<u8>>>> {
        let found = keys.iter().map(|key| self.bytes(table, key));
        Box::pin(ready(Ok(found.collect())))
    }

    fn scan(&self, scan: Scan) -> Pending<'_, Vec<Row>> {
        let (lower, upper) = scan.bounds();
        let limit = scan.limit.map_or(usize::MAX, |limit| limit as usize);
        let keys: Vec<String> = if scan.by_tag {
            let index = self.0.index.borrow();
            let tagged = index.range::<str, _>((Excluded(lower), Excluded(upper.as_str())));
            tagged.take(limit).map(|(_, key)| key.clone()).collect()
        } else {
            let bound = |key: &str| Excluded((Table::Items, key.to_owned()));
            let rows = self.0.rows.borrow();
            let items = rows.range((bound(lower), bound(&upper)));
            items.take(limit).map(|((_, key), _)| key.clone()).collect()
        };
        let row = |key: String| self.bytes(Table::Items, &key).map(|bytes| (key, bytes));
        Box::pin(ready(Ok(keys.into_iter().filter_map(row).collect())))
    }

    fn photo_keys(&self) -> Pending<'_, Vec<String>> {
        let rows = self.0.rows.borrow();
        let photos = rows.range((Table::Photos, String::new())..);
        Box::pin(ready(Ok(photos.map(|((_, key), _)| key.clone()).collect())))
    }

    fn commit(self: Box<Self>, writes: Vec<Write>) -> Pending<'static, ()> {
        if self.0.is_full.get() && writes.iter().any(|write| write.bytes.is_some()) {
            return Box::pin(ready(Err(Refused)));
        }
        let (mut rows, mut index) = (self.0.rows.borrow_mut(), self.0.index.borrow_mut());
        for write in writes {
            let place = (write.table, write.key.clone());
            for tag in rows.remove(&place).iter().flat_map(|old| &old.tags) {
                index.remove(tag);
            }
            if write.bytes.is_some() {
                index.extend((write.tags.iter()).map(|tag| (tag.clone(), write.key.clone())));
                rows.insert(place, write);
            }
        }
        Box::pin(ready(Ok(())))
    }
}
