//! A game that ends goes first to the disk, whose writes are immediate, and from there to the
//! database. So a tab that dies at any moment loses no result, and files none twice.

use super::Filing;
use crate::engine::{Id, Store, database::Refused, finished::FinishedGame, id};

pub const PREFIX: &str = "outbox.";

/// `None` withdraws the result of a sheet that was opened again.
pub fn post(store: &Store, id: Id, finished: Option<FinishedGame>) {
    store.save(&format!("{PREFIX}{id:016x}"), &finished);
}

/// What waits, with each entry's key and text.
pub fn waiting(store: &Store) -> Vec<((String, String), Filing)> {
    let filing = |(key, text): (String, String)| {
        let finished: Option<FinishedGame> = store.load(&key)?;
        let filing = finished.map_or(Filing::Withdraw(id::after(PREFIX, &key)?), Filing::File);
        Some(((key, text), filing))
    };
    store
        .entries(PREFIX)
        .into_iter()
        .filter_map(filing)
        .collect()
}

/// What the database refuses stays in the outbox for the next time.
pub async fn flush(store: &Store) -> Result<(), Refused> {
    let (entries, filings): (Vec<_>, Vec<_>) = waiting(store).into_iter().unzip();
    if filings.is_empty() {
        return Ok(());
    }
    let filed = super::commit(store, filings, Vec::new()).await;
    let is_safe = filed.is_ok() && store.database().is_durable();
    store.set_database_refuses(!is_safe);
    for (key, text) in entries {
        // A sheet may have been corrected meanwhile.
        if is_safe && store.read(&key) == Some(text) {
            store.remove(&key);
        }
    }
    filed
}
