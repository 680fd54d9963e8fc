//! The store on localStorage and IndexedDB, and news of what other tabs write to the former.

use std::rc::Rc;

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use gloo_timers::callback::Timeout;
use leptos::prelude::{ArcTrigger, Notify, SetValue, StoredValue, Track, window};
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageEvent;

use super::{database::BrowserDatabase, events::listen};
use crate::engine::{Disk, Store, Stored, codec};

/// Other sites may share the origin, as on GitHub Pages.
const NAMESPACE: &str = "fliperama.";
/// Another tab's change is several writes; waiting this long takes them in as one.
const SETTLE_MS: u32 = 40;

thread_local! {
    static STORE: Store = Store::new(
        Box::new(BrowserDisk::local()),
        Box::new(BrowserDatabase::default()),
        || HEALTH.with(Notify::notify),
    );
    static HEALTH: ArcTrigger = ArcTrigger::new();
}

/// `None` where storage is blocked, which gloo-storage answers by throwing.
struct BrowserDisk(Option<web_sys::Storage>);

impl BrowserDisk {
    fn local() -> Self {
        Self(matches!(window().local_storage(), Ok(Some(_))).then(LocalStorage::raw))
    }

    fn of_this_tab() -> Self {
        Self(matches!(window().session_storage(), Ok(Some(_))).then(SessionStorage::raw))
    }
}

fn namespaced(key: &str) -> String {
    [NAMESPACE, key].concat()
}

impl Disk for BrowserDisk {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&namespaced(key)).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0
            .as_ref()
            .is_some_and(|storage| storage.set_item(&namespaced(key), text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(&namespaced(key));
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let keys = self
            .0
            .iter()
            .flat_map(|storage| js_sys::Object::keys(storage));
        keys.filter_map(|key| Some(key.as_string()?.strip_prefix(NAMESPACE)?.to_owned()))
            .filter(|key| key.starts_with(prefix))
            .collect()
    }
}

pub fn store() -> Store {
    STORE.with(Store::clone)
}

/// Makes the running effect follow whether saving works and what could not be read.
pub fn track_health() {
    HEALTH.with(Track::track);
}

pub fn load<T: Stored>(key: &str) -> Option<T> {
    store().load(key)
}

pub fn save<T: Stored>(key: &str, value: &T) {
    store().save(key, value);
}

/// What belongs to this tab alone, and outlives only a reload.
pub fn load_for_tab<T: Stored>(key: &str) -> Option<T> {
    codec::from_text(&BrowserDisk::of_this_tab().get(key)?).ok()
}

pub fn save_for_tab<T: Stored>(key: &str, value: &T) {
    BrowserDisk::of_this_tab().set(key, &codec::to_text(value));
}

/// Has every `on_outside_change` callback run, as a restored backup needs.
pub fn announce_change() {
    if let Ok(event) = StorageEvent::new("storage") {
        let _ = window().dispatch_event(&event);
    }
}

/// Calls back after another tab or a backup writes under a prefix, until the component is dropped.
pub fn on_outside_change(prefix: &str, changed: impl Fn() + 'static) {
    let (prefix, changed) = (namespaced(prefix), Rc::new(changed));
    let settling = StoredValue::new_local(None::<Timeout>);
    listen(&window(), "storage", move |event: &StorageEvent| {
        if event.key().is_none_or(|key| key.starts_with(&prefix)) {
            let changed = changed.clone();
            settling.set_value(Some(Timeout::new(SETTLE_MS, move || changed())));
        }
    });
}

/// Asks the browser never to evict what is stored, and says whether it agreed.
pub async fn ask_to_persist() -> bool {
    // Plain HTTP has no storage manager.
    let manager = window().navigator().storage();
    match (!manager.is_undefined()).then(|| manager.persist()) {
        Some(Ok(answer)) => JsFuture::from(answer)
            .await
            .is_ok_and(|granted| granted.is_truthy()),
        _ => false,
    }
}
