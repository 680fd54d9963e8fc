//! Moving the keyboard's focus.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Focuses the first element that matches a selector, if there is one.
pub fn focus(selector: &str) {
    if let Ok(Some(target)) = document().query_selector(selector) {
        let _ = target.unchecked_into::<HtmlElement>().focus();
    }
}
