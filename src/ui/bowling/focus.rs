//! Gives the keyboard's focus a new home when the control that held it is removed or disabled.

use leptos::{html, prelude::*};

use crate::platform::task;

/// Waits for the screen to catch up, then calls `refocus` if nothing usable holds the focus.
pub fn when_focus_is_lost(refocus: impl FnOnce() + 'static) {
    task::detach(async move {
        task::sleep(0).await;
        let is_lost = document()
            .active_element()
            .is_none_or(|held| held.matches("body,:disabled").unwrap_or(false));
        if is_lost {
            refocus();
        }
    });
}

pub fn focus_if_lost(button: NodeRef<html::Button>) {
    when_focus_is_lost(move || {
        // The player may have left the screen meanwhile.
        if let Some(button) = button.try_get_untracked().flatten() {
            let _ = button.focus();
        }
    });
}
