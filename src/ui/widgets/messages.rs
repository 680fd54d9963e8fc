//! What the app tells the player: refusals, and announcements for screen readers.

use leptos::prelude::*;

use super::{Keyed, revealed};
use crate::{i18n::Text, ui::language::Label};

const ANNOUNCER_ID: &str = "announcer";

/// Why an input, a move, a link or a file was refused.
#[derive(Clone)]
pub struct Refusal {
    pub text: Label,
    /// Shown as `data-rule`.
    pub rule: Option<&'static str>,
}

impl From<Label> for Refusal {
    fn from(text: Label) -> Self {
        Self { text, rule: None }
    }
}

impl From<Text> for Refusal {
    fn from(text: Text) -> Self {
        Label::from(text).into()
    }
}

#[component]
pub fn ErrorLine(
    error: RwSignal<Option<Refusal>>,
    #[prop(default = "game-error")] id: &'static str,
) -> impl IntoView {
    // Each refusal is a new element, so that a screen reader speaks it even when the words are the same.
    let count = Memo::new(move |count: Option<&u32>| {
        error.track();
        count.map_or(0, |count| count + 1)
    });
    let line = move |Refusal { text, rule }| view! { <p node_ref=revealed() class="error" role="alert" data-testid=id data-rule=rule>{text}</p> };
    view! { <Keyed key=move || count.get() children=move |_| error.get().map(line) /> }
}

#[component]
pub fn Announcer() -> impl IntoView {
    view! { <div id=ANNOUNCER_ID class="sr-only" aria-live="polite"></div> }
}

/// Has a screen reader say something, such as the result of a move.
pub fn announce(message: &str) {
    if let Some(region) = document().get_element_by_id(ANNOUNCER_ID) {
        region.set_text_content(Some(message));
    }
}
