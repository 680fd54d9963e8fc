//! Event listeners that end with the component that made them.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

/// Listens until the current component is dropped. The handler may call `prevent_default`.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handler: impl Fn(&E) + 'static) {
    listen_boxed(
        target,
        name,
        Box::new(move |event| handler(event.unchecked_ref())),
    );
}

fn listen_boxed(target: &EventTarget, name: &'static str, handler: Box<dyn Fn(&Event)>) {
    let options = EventListenerOptions::enable_prevent_default();
    let listener = EventListener::new_with_options(target, name, options, move |event| {
        untrack(|| handler(event));
    });
    StoredValue::new_local(listener);
}

/// Whether the event's target is, or is inside, an element that matches a selector.
pub fn comes_from(event: &Event, selector: &str) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Whether a key press belongs to a text field or a dialog, and so is no shortcut.
pub fn is_typing(event: &Event) -> bool {
    comes_from(
        event,
        "input:not([type=checkbox],[type=range],[type=file],[readonly]),textarea,dialog",
    )
}
