//! A drop-down list for a number of discs or pegs.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use crate::{
    i18n::Text,
    ui::widgets::{Options, Select},
};

#[component]
pub fn CountSelect(
    id: &'static str,
    label: Text,
    counts: RangeInclusive<u8>,
    #[prop(into)] value: Signal<u8>,
    #[prop(optional)] icon: Option<&'static str>,
    on_change: impl Fn(u8) + Send + Sync + 'static,
) -> impl IntoView {
    // Without the memo, every move would write the same value to the select again.
    let value = Memo::new(move |_| value.get().to_string());
    let option = |count: u8| (count.to_string(), count.to_string().into());
    let options: Options = counts.map(option).collect();
    let on_change = move |value: String| {
        if let Ok(count) = value.parse() {
            on_change(count);
        }
    };
    view! { <Select id label nostrip:icon=icon options value on_change /> }
}
