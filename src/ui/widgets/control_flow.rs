//! Leptos's `<For>` and `<Show>`, with their types erased as `erase_components` erases elements.
//! Otherwise each use compiles its own copy of them, and a `<For>` weighs 10 kB.

use std::hash::{DefaultHasher, Hash, Hasher};

use leptos::{control_flow, prelude::*};

/// The hash of its key, and how to build it.
type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);

#[component]
pub fn For<Items, Item, Key, View>(
    each: impl Fn() -> Items + Send + 'static,
    key: impl Fn(&Item) -> Key + Send + 'static,
    children: impl Fn(Item) -> View + Send + Clone + 'static,
) -> impl IntoView
where
    Items: IntoIterator<Item = Item>,
    Item: Send + 'static,
    Key: Hash,
    View: IntoView + 'static,
{
    keyed_rows(Box::new(move || {
        let row = |item: Item| -> Row {
            let (mut hasher, children) = (DefaultHasher::new(), children.clone());
            key(&item).hash(&mut hasher);
            (hasher.finish(), Box::new(move || children(item).into_any()))
        };
        each().into_iter().map(row).collect()
    }))
}

fn keyed_rows(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <control_flow::For each=rows key=|(key, _): &Row| *key children=|(_, build): Row| build() /> }.into_any()
}

/// Builds its children anew whenever the key changes. A closure in a view would patch the old
/// elements instead, and keep what was typed into them.
#[component]
pub fn Keyed<Key, View>(
    key: impl Fn() -> Key + Send + 'static,
    children: impl Fn(Key) -> View + Send + Clone + 'static,
) -> impl IntoView
where
    Key: Clone + Hash + Send + 'static,
    View: IntoView + 'static,
{
    view! { <For each=move || [key()] key=Key::clone children=move |key| untrack(|| children(key)) /> }
}

#[component]
pub fn Show(
    when: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    either(Box::new(when), children, fallback)
}

fn either(
    when: Box<dyn Fn() -> bool + Send + Sync>,
    children: ChildrenFn,
    fallback: ViewFn,
) -> AnyView {
    view! { <control_flow::Show when fallback>{children()}</control_flow::Show> }.into_any()
}
