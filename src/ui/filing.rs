//! Moves results from the outbox to the archive. Its code is fetched when a game first ends.

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::{
    engine::{Store, archive::outbox, database::Pending},
    platform::storage,
};

/// The store, for a query that must see every result. What can't be filed now waits in the
/// outbox, and the store warns where the database refused it.
pub async fn filed_store() -> Store {
    let store = storage::store();
    if !store.keys(outbox::PREFIX).is_empty()
        && let Ok(flushing) = flush().await
    {
        let _ = flushing.await;
    }
    store
}

#[wasm_split(filing, fallible)]
fn flush() -> Result<Pending<'static, ()>, SplitLoaderError> {
    Ok(Box::pin(async { outbox::flush(&storage::store()).await }))
}
