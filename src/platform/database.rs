//! The engine's database on IndexedDB, and news of what other tabs write to it.

use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::Rc,
};

use futures::{
    FutureExt,
    channel::oneshot,
    future::{LocalBoxFuture, Shared},
};
use idb::{
    KeyPath, KeyRange, ObjectStore, TransactionMode,
    builder::{IndexBuilder, ObjectStoreBuilder},
};
use js_sys::{Array, Object, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::{BroadcastChannel, IdbTransaction, MessageEvent};

use super::{events::listen, task};
use crate::engine::{
    database::{Access, Database, Pending, Refused, Row, Scan, Table, Transaction, Write},
    memory::MemoryDatabase,
};

const NAME: &str = "fliperama";
/// Release 1 made version 1, with the photos alone. It opens any version.
const VERSION: u32 = 2;
const ITEMS: &str = "items";
const PHOTOS: &str = "blobs";
const TAGS: &str = "tags";

thread_local! {
    static NEWS: Option<BroadcastChannel> = BroadcastChannel::new(NAME).ok();
}

#[wasm_bindgen]
extern "C" {
    /// A row of the items' table.
    type Item;
    #[wasm_bindgen(method, getter)]
    fn key(this: &Item) -> String;
    #[wasm_bindgen(method, setter)]
    fn set_key(this: &Item, key: &str);
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Item) -> Vec<u8>;
    #[wasm_bindgen(method, setter)]
    fn set_bytes(this: &Item, bytes: &Uint8Array);
    #[wasm_bindgen(method, setter)]
    fn set_tags(this: &Item, tags: &Array);
}

/// Calls back after another tab commits a key that starts with `prefix`, which ends at the key's
/// first dot, until the component is dropped.
pub fn on_outside_write(prefix: &'static str, written: impl Fn() + 'static) {
    if let Some(news) = NEWS.with(Clone::clone) {
        listen(&news, "message", move |message: &MessageEvent| {
            if message.data() == prefix {
                written();
            }
        });
    }
}

type Connecting = Shared<LocalBoxFuture<'static, Option<Rc<idb::Database>>>>;

#[derive(Default)]
pub struct BrowserDatabase {
    connection: RefCell<Option<Connecting>>,
    /// Stands in where IndexedDB is blocked.
    memory: OnceCell<Box<dyn Database>>,
    is_blocked: Cell<bool>,
    has_connected: Cell<bool>,
}

/// The crate's futures must not be dropped while a request is pending, as leaving a screen would do.
fn to_the_end<T: 'static>(
    work: impl Future<Output = Result<T, idb::Error>> + 'static,
) -> Pending<'static, T> {
    let (sender, receiver) = oneshot::channel();
    task::detach(async { drop(sender.send(work.await)) });
    Box::pin(async { receiver.await.ok().and_then(Result::ok).ok_or(Refused) })
}

fn connect() -> Connecting {
    let tags = IndexBuilder::new(TAGS.into(), KeyPath::new_single(TAGS)).multi_entry(true);
    let items = ObjectStoreBuilder::new(ITEMS).key_path(Some(KeyPath::new_single("key")));
    let schema = idb::Database::builder(NAME)
        .version(VERSION)
        .add_object_store(ObjectStoreBuilder::new(PHOTOS))
        .add_object_store(items.add_index(tags));
    let opening = to_the_end(schema.build());
    opening
        .map(|opened| opened.ok().map(Rc::new))
        .boxed_local()
        .shared()
}

impl BrowserDatabase {
    async fn transaction(&self, mode: TransactionMode) -> Option<idb::Transaction> {
        let connecting = self
            .connection
            .borrow_mut()
            .get_or_insert_with(connect)
            .clone();
        let transaction = connecting
            .await
            .and_then(|open| open.transaction(&[ITEMS, PHOTOS], mode).ok());
        if transaction.is_none() {
            self.connection.take();
        }
        transaction
    }
}

/// Few browsers need it, so it comes with the backups' file, which has it anyway.
#[wasm_split(upgrade, fallible)]
fn in_memory() -> Result<Box<dyn Database>, SplitLoaderError> {
    Ok(Box::new(MemoryDatabase::default()))
}

impl Database for BrowserDatabase {
    fn begin(&self, access: Access) -> Pending<'_, Box<dyn Transaction>> {
        let mode = match access {
            Access::Read => TransactionMode::ReadOnly,
            Access::Write => TransactionMode::ReadWrite,
        };
        Box::pin(async move {
            // The browser may close an idle connection, so a failure gets a second try.
            for _ in 0..2 {
                if !self.is_blocked.get()
                    && let Some(transaction) = self.transaction(mode).await
                {
                    self.has_connected.set(true);
                    return Ok(Box::new(BrowserTransaction(transaction)) as Box<dyn Transaction>);
                }
            }
            if self.has_connected.get() {
                return Err(Refused);
            }
            self.is_blocked.set(true);
            let memory = in_memory().await.map_err(|_| Refused)?;
            self.memory.get_or_init(|| memory).begin(access).await
        })
    }

    fn is_durable(&self) -> bool {
        !self.is_blocked.get()
    }
}

struct BrowserTransaction(idb::Transaction);

impl BrowserTransaction {
    fn table(&self, table: Table) -> Result<ObjectStore, idb::Error> {
        self.0.object_store(match table {
            Table::Items => ITEMS,
            Table::Photos => PHOTOS,
        })
    }

    fn write_all(&self, writes: &[Write]) -> Result<(), idb::Error> {
        let (items, photos) = (self.table(Table::Items)?, self.table(Table::Photos)?);
        for Write {
            table,
            key,
            bytes,
            tags,
        } in writes
        {
            match (table, bytes.as_deref().map(Uint8Array::from)) {
                (Table::Items, None) => drop(items.delete(JsValue::from(key))?),
                (Table::Photos, None) => drop(photos.delete(JsValue::from(key))?),
                (Table::Photos, Some(bytes)) => drop(photos.put(&bytes, Some(&key.into()))?),
                (Table::Items, Some(bytes)) => {
                    let item: Item = Object::new().unchecked_into();
                    item.set_key(key);
                    item.set_bytes(&bytes);
                    item.set_tags(&tags.iter().map(JsValue::from).collect());
                    items.put(&item, None)?;
                }
            }
        }
        Ok(())
    }
}

impl Transaction for BrowserTransaction {
    fn get(&self, table: Table, keys: Vec<String>) -> Pending<'_, Vec<Option<Vec<u8>>>> {
        let store = self.table(table);
        let bytes = move |value: JsValue| match table {
            Table::Items => value.unchecked_into::<Item>().bytes(),
            Table::Photos => value.unchecked_into::<Uint8Array>().to_vec(),
        };
        to_the_end(async move {
            let store = store?;
            // All are asked for at once, since each round trip is slow.
            let requests: Result<Vec<_>, _> = keys
                .iter()
                .map(|key| store.get(JsValue::from(key)))
                .collect();
            let pending: Vec<_> = requests?.into_iter().map(IntoFuture::into_future).collect();
            let mut found = Vec::new();
            for request in pending {
                found.push(request.await.map(|value| value.map(bytes)));
            }
            found.into_iter().collect()
        })
    }

    fn scan(&self, scan: Scan) -> Pending<'_, Vec<Row>> {
        let items = self.table(Table::Items);
        to_the_end(async move {
            let (lower, upper) = scan.bounds();
            let range =
                Some(KeyRange::bound(&lower.into(), &upper.into(), Some(true), Some(true))?.into());
            let request = if scan.by_tag {
                items?.index(TAGS)?.get_all(range, scan.limit)
            } else {
                items?.get_all(range, scan.limit)
            };
            let found = request?
                .await?
                .into_iter()
                .map(JsCast::unchecked_into::<Item>);
            Ok(found.map(|item| (item.key(), item.bytes())).collect())
        })
    }

    fn photo_keys(&self) -> Pending<'_, Vec<String>> {
        let photos = self.table(Table::Photos);
        to_the_end(async move {
            let keys = photos?.get_all_keys(None, None)?.await?;
            Ok(keys.iter().filter_map(JsValue::as_string).collect())
        })
    }

    fn commit(self: Box<Self>, writes: Vec<Write>) -> Pending<'static, ()> {
        // Without an explicit commit, a reload right after a change would abort it.
        let ending = match self.write_all(&writes) {
            Ok(()) => self.0.commit(),
            Err(_) => self.0.abort(),
        };
        let Ok(transaction) = ending.map(IdbTransaction::from) else {
            return Box::pin(async { Err(Refused) });
        };
        // The crate's own future ends at the first error, and its handlers throw at the abort that follows.
        let ended = JsFuture::from(Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&reject));
        }));
        Box::pin(async move {
            ended.await.map_err(|_| Refused)?;
            announce(&writes);
            Ok(())
        })
    }
}

fn announce(writes: &[Write]) {
    let Some(news) = NEWS.with(Clone::clone) else {
        return;
    };
    let prefixes = (writes.iter()).filter_map(|write| write.key.split_inclusive('.').next());
    let mut announced = Vec::new();
    for prefix in prefixes {
        if !announced.contains(&prefix) {
            announced.push(prefix);
            let _ = news.post_message(&prefix.into());
        }
    }
}
