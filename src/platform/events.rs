//! Event listeners that end with the component that made them.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, EventTarget, KeyboardEvent, ResizeObserver};

/// Listens until the current component is dropped. The handler may call `prevent_default`.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handler: impl Fn(&E) + 'static) {
    subscribe(target, name, EventListenerPhase::Bubble, handler);
}

/// Like `listen`, but it hears of an event before the event's target does.
pub fn intercept<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    handler: impl Fn(&E) + 'static,
) {
    subscribe(target, name, EventListenerPhase::Capture, handler);
}

fn subscribe<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    phase: EventListenerPhase,
    handler: impl Fn(&E) + 'static,
) {
    let options = EventListenerOptions {
        phase,
        passive: false,
    };
    let listener = EventListener::new_with_options(target, name, options, move |event| {
        untrack(|| handler(event.unchecked_ref()));
    });
    StoredValue::new_local(listener);
}

struct Disconnects(ResizeObserver);

impl Drop for Disconnects {
    fn drop(&mut self) {
        self.0.disconnect();
    }
}

/// Calls back whenever one of these elements changes size, until the current component is dropped.
pub fn on_resize(elements: &[&Element], handler: impl Fn() + 'static) {
    let callback = Closure::<dyn Fn()>::new(handler);
    if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
        elements
            .iter()
            .for_each(|element| observer.observe(element));
        StoredValue::new_local((Disconnects(observer), callback));
    }
}

/// Whether the event's target is, or is inside, an element that matches a selector.
pub fn comes_from(event: &Event, selector: &str) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Whether a key press belongs to a text field or a dialog, and so is no shortcut.
pub fn is_typing(event: &Event) -> bool {
    comes_from(
        event,
        "input:not([type=checkbox],[type=range],[type=file],[readonly]),textarea,dialog",
    )
}

/// Whether a key press is the screen's to take, and no field's, menu's or browser's.
pub fn is_shortcut(key: &KeyboardEvent) -> bool {
    let is_modified = key.ctrl_key() || key.meta_key() || key.alt_key();
    !is_modified && !is_typing(key) && !comes_from(key, "[role^=menu]")
}

/// A `keydown` handler that submits a group of fields.
pub fn on_enter(submit: impl Fn()) -> impl Fn(KeyboardEvent) {
    move |key| {
        if key.key() == "Enter" && !key.repeat() && is_typing(&key) {
            submit();
        }
    }
}
