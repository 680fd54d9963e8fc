//! The select that corrects a guess about a file.

use leptos::{ev::Event, prelude::*};
use web_sys::HtmlElement;

use crate::ui::{
    language::Label,
    widgets::{Options, Select},
};

/// A select whose values are the positions of its options.
#[component]
pub fn NumberedSelect(
    id: &'static str,
    #[prop(into)] label: Label,
    #[prop(into)] options: Signal<Vec<String>>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_pick: Callback<(usize,)>,
) -> impl IntoView {
    let numbered = move || -> Options {
        options
            .get()
            .into_iter()
            .enumerate()
            .map(|(at, text)| (at.to_string(), text.into()))
            .collect()
    };
    // A select can change without having the focus, and the keyboard should go on from the answer.
    let take_focus = |change: Event| drop(event_target::<HtmlElement>(&change).focus());
    view! {
        <div class=id on:change=take_focus>
            <Select
                id label
                options=numbered
                value=move || chosen.get().to_string()
                on_change=move |at: String| on_pick.run((at.parse().unwrap_or_default(),))
            />
        </div>
    }
}
