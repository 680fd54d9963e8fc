//! The vault on localStorage, and news of what other tabs write there.

use std::{cell::RefCell, rc::Rc};

use gloo_storage::{LocalStorage, Storage as _};
use gloo_timers::callback::Timeout;
use leptos::prelude::{ArcTrigger, Notify, SetValue, StoredValue, Track, window};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageEvent;

use super::events::listen;
use crate::engine::vault::{Disk, Vault};

/// Other sites may share the origin, as on GitHub Pages.
const NAMESPACE: &str = "fliperama.";
/// Another tab's change is several writes; waiting this long takes them in as one.
const SETTLE_MS: u32 = 40;

thread_local! {
    static VAULT: RefCell<Vault> = RefCell::new(Vault::new(Box::new(BrowserDisk::probe())));
    static HEALTH: ArcTrigger = ArcTrigger::new();
}

/// `None` where storage is blocked.
struct BrowserDisk(Option<web_sys::Storage>);

impl BrowserDisk {
    fn probe() -> Self {
        // gloo-storage throws where storage is blocked.
        Self(matches!(window().local_storage(), Ok(Some(_))).then(LocalStorage::raw))
    }
}

fn namespaced(key: &str) -> String {
    [NAMESPACE, key].concat()
}

impl Disk for BrowserDisk {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&namespaced(key)).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.0
            .as_ref()
            .is_some_and(|storage| storage.set_item(&namespaced(key), text).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(&namespaced(key));
        }
    }

    fn keys(&self) -> Vec<String> {
        let keys = self
            .0
            .iter()
            .flat_map(|storage| js_sys::Object::keys(storage));
        keys.filter_map(|key| Some(key.as_string()?.strip_prefix(NAMESPACE)?.to_owned()))
            .collect()
    }
}

fn health() -> (bool, usize) {
    VAULT.with_borrow(|vault| (vault.has_unsaved(), vault.unreadable().len()))
}

/// Lends the vault. Calls don't nest.
pub fn with_vault<T>(action: impl FnOnce(&mut Vault) -> T) -> T {
    let (mut action, mut output) = (Some(action), None);
    lend(&mut |vault| output = action.take().map(|action| action(vault)));
    output.expect("lend calls its action")
}

/// Not generic, so that each caller of `with_vault` adds few bytes.
fn lend(action: &mut dyn FnMut(&mut Vault)) {
    let before = health();
    VAULT.with_borrow_mut(action);
    if health() != before {
        notify_health();
    }
}

pub(super) fn notify_health() {
    HEALTH.with(Notify::notify);
}

/// Makes the running effect follow whether saving works and what could not be read.
pub fn track_health() {
    HEALTH.with(Track::track);
}

pub fn load<T: DeserializeOwned>(key: &str) -> Option<T> {
    with_vault(|vault| vault.load(key))
}

pub fn save<T: Serialize + ?Sized>(key: &str, value: &T) {
    with_vault(|vault| vault.save(key, value));
}

/// Every readable value under a prefix, in the order of their keys.
pub fn load_all<T: DeserializeOwned>(prefix: &str) -> Vec<T> {
    with_vault(|vault| {
        vault
            .keys(prefix)
            .iter()
            .filter_map(|key| vault.load(key))
            .collect()
    })
}

/// Has every `on_outside_change` callback run, as a restored backup needs.
pub fn announce_change() {
    if let Ok(event) = StorageEvent::new("storage") {
        let _ = window().dispatch_event(&event);
    }
}

/// Calls back after another tab or a backup writes under a prefix, until the component is dropped.
pub fn on_outside_change(prefix: &str, changed: impl Fn() + 'static) {
    watch(namespaced(prefix), Rc::new(changed));
}

fn watch(prefix: String, changed: Rc<dyn Fn()>) {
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
