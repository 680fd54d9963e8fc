//! Leptos building blocks behind one boxed closure each. Used directly, they are compiled again
//! for every closure, at about a kilobyte of download apiece.

use std::sync::atomic::{AtomicBool, Ordering};

use leptos::{prelude::*, reactive::graph::Source};
use serde::{Serialize, de::DeserializeOwned};

use crate::platform::storage;

/// Runs after the view is mounted, and again whenever a signal that it read changes.
pub fn effect(run: impl Fn() + 'static) {
    fn boxed(run: Box<dyn Fn()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
}

/// A view that is patched in place whenever a signal read by `build` changes, so focus stays put.
pub fn live(build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn boxed(build: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        (move || build()).into_any()
    }
    boxed(Box::new(build))
}

/// A view that is built anew whenever a signal read by `build` changes. Patching would
/// keep what was typed into the old elements, or appended to them by hand.
pub fn fresh(build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn boxed(build: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        // Leptos patches only a view of the same type, so the type alternates.
        let odd = AtomicBool::new(false);
        let view = move || match odd.fetch_xor(true, Ordering::Relaxed) {
            true => Some(build()).into_any(),
            false => vec![build()].into_any(),
        };
        view.into_any()
    }
    boxed(Box::new(build))
}

/// Shows a view while a condition holds, and builds it only when the condition turns true.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn boxed(condition: Signal<bool>, build: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let holds = Memo::new(move |_| condition.get());
        (move || holds.get().then(|| untrack(&build))).into_any()
    }
    boxed(Signal::derive(condition), Box::new(build))
}

/// Leptos keeps a dropped view subscribed to what it read, so a signal that outlives screens would
/// grow with each one. This wakes the readers that live, which subscribe again, and drops them all.
pub fn shed_readers(signal: &(impl Notify + Source)) {
    signal.notify();
    signal.clear_subscribers();
}

/// A signal that is saved under a key, and follows other tabs. Nothing is written until it changes.
pub fn stored<T>(key: &'static str, default: T) -> RwSignal<T>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let value = RwSignal::new(storage::load(key).unwrap_or(default));
    let saved = StoredValue::new(value.get_untracked());
    effect(move || {
        let now = value.get();
        if saved.with_value(|saved| *saved != now) {
            storage::save(key, &now);
            saved.set_value(now);
        }
    });
    storage::on_outside_change(key, move || {
        if let Some(theirs) = storage::load::<T>(key) {
            saved.set_value(theirs.clone());
            value.set(theirs);
        }
    });
    value
}

/// A screen's own setting, such as flag mode or a half-filled form, which a reload finds as it was left.
pub fn remembered<T>(name: &'static str, default: T) -> RwSignal<T>
where
    T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static,
{
    stored(format!("local.screen.{name}").leak(), default)
}
