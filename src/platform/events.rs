//! Event listeners that end with the component that made them.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

/// Listens until the current component is dropped. The handler may call `prevent_default`.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handler: impl Fn(&E) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    let listener = EventListener::new_with_options(target, name, options, move |event| {
        untrack(|| handler(event.unchecked_ref()));
    });
    StoredValue::new_local(listener);
}

/// Like `listen`, but it hears of an event before the event's target does.
pub fn intercept(target: &EventTarget, name: &'static str, handler: impl Fn(&Event) + 'static) {
    let options = EventListenerOptions::run_in_capture_phase();
    StoredValue::new_local(EventListener::new_with_options(
        target, name, options, handler,
    ));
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
