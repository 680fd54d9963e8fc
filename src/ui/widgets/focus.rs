//! Moving the keyboard's focus.

use crate::platform::dom;

/// Focuses the first element that matches a selector, if there is one.
pub fn focus(selector: &str) {
    if let Some(target) = dom::find(selector) {
        let _ = target.focus();
    }
}
