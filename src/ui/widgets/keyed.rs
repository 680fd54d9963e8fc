//! A view that starts afresh for each key.

use std::hash::Hash;

use leptos::prelude::*;

/// Builds its children anew whenever the key changes. A closure in a view would patch the old
/// elements instead, and keep what was typed into them.
#[component]
pub fn Keyed<Key, View>(
    key: impl Fn() -> Key + Send + 'static,
    children: impl Fn(Key) -> View + Send + Clone + 'static,
) -> impl IntoView
where
    Key: Clone + Eq + Hash + Send + 'static,
    View: IntoView + 'static,
{
    view! { <For each=move || [key()] key=Key::clone children=move |key| untrack(|| children(key)) /> }
}
