//! Moving the keyboard's focus, and the player's eye.

use leptos::{html::ElementType, prelude::*};
use wasm_bindgen::JsCast;

use crate::platform::dom;

/// Focuses the first element that matches a selector, if there is one.
pub fn focus(selector: &str) {
    if let Some(target) = dom::find(selector) {
        let _ = target.focus();
    }
}

/// The `node_ref` of an element that scrolls into view when it appears.
pub fn revealed<E>() -> NodeRef<E>
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    let node = NodeRef::<E>::new();
    Effect::new(move || {
        if let Some(node) = node.get() {
            // The layout has made room for it by then.
            request_animation_frame(move || dom::reveal(node.unchecked_ref()));
        }
    });
    node
}
