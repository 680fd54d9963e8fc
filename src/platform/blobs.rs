//! Bytes too large for localStorage, such as photos, in IndexedDB. Backups include them all.

use std::cell::RefCell;

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{event_target, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::storage;
use crate::engine::backup::Blobs;

const DATABASE: &str = "fliperama";
const STORE: &str = "blobs";

thread_local! {
    /// What the browser refused to store. It lasts until the page closes, and backups include it.
    static UNSAVED: RefCell<Blobs> = const { RefCell::new(Vec::new()) };
}

pub async fn get(key: &str) -> Option<Vec<u8>> {
    let unsaved = UNSAVED.with_borrow(|blobs| blobs.iter().find(|blob| blob.0 == key).cloned());
    if let Some((_, bytes)) = unsaved {
        return Some(bytes);
    }
    let found = transact(IdbTransactionMode::Readonly, &|store| {
        store.get(&key.into())
    })
    .await;
    Some(found.ok()?.dyn_ref::<Uint8Array>()?.to_vec())
}

/// A refused write raises the storage warning.
pub async fn put(key: &str, bytes: &[u8]) {
    let value = Uint8Array::from(bytes);
    let write = |store: &IdbObjectStore| store.put_with_key(&value, &key.into());
    let refused = transact(IdbTransactionMode::Readwrite, &write)
        .await
        .is_err();
    forget_unsaved(key);
    if refused {
        UNSAVED.with_borrow_mut(|blobs| blobs.push((key.to_owned(), bytes.to_vec())));
        storage::notify_health();
    }
}

pub async fn remove(key: &str) {
    forget_unsaved(key);
    let _ = transact(IdbTransactionMode::Readwrite, &|store| {
        store.delete(&key.into())
    })
    .await;
}

pub async fn keys() -> Vec<String> {
    let stored = transact(IdbTransactionMode::Readonly, &|store| store.get_all_keys()).await;
    let stored = stored.map(Array::unchecked_from_js).unwrap_or_default();
    let mut keys: Vec<String> = stored.iter().filter_map(|key| key.as_string()).collect();
    UNSAVED.with_borrow(|blobs| keys.extend(blobs.iter().map(|(key, _)| key.clone())));
    keys
}

pub fn has_unsaved() -> bool {
    UNSAVED.with_borrow(|blobs| !blobs.is_empty())
}

fn forget_unsaved(key: &str) {
    UNSAVED.with_borrow_mut(|blobs| blobs.retain(|blob| blob.0 != key));
}

/// One request in a transaction of its own. A full disk shows only when the transaction ends.
async fn transact(
    mode: IdbTransactionMode,
    request: &dyn Fn(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Result<JsValue, JsValue> {
    let database = open().await?;
    let transaction = database.transaction_with_str_and_mode(STORE, mode)?;
    // The connection closes once its transaction is done.
    database.close();
    let request = request(&transaction.object_store(STORE)?)?;
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    }))
    .await?;
    request.result()
}

async fn open() -> Result<IdbDatabase, JsValue> {
    let opening = window()
        .indexed_db()?
        .ok_or(JsValue::NULL)?
        .open(DATABASE)?;
    // It captures nothing: a handler that held its own request would never be freed.
    let create_store = Closure::<dyn Fn(Event)>::new(|upgrade: Event| {
        if let Ok(database) = event_target::<IdbRequest>(&upgrade).result() {
            let _ = database
                .unchecked_into::<IdbDatabase>()
                .create_object_store(STORE);
        }
    });
    opening.set_onupgradeneeded(Some(create_store.into_js_value().unchecked_ref()));
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        opening.set_onsuccess(Some(&resolve));
        opening.set_onerror(Some(&reject));
    }))
    .await?;
    Ok(opening.result()?.unchecked_into())
}
