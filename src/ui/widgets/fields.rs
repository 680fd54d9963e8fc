//! Form controls, each inside its label.

use leptos::{html, prelude::*};
use web_sys::{File, HtmlInputElement};

use crate::{
    platform::files,
    ui::{
        language::Label,
        reactive::{effect, fresh},
    },
};

/// The value and the label of each choice.
pub type Options = Vec<(String, Label)>;

#[component]
pub fn Select(
    #[prop(into)] label: Label,
    #[prop(into)] options: Signal<Options>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<(String,)>,
    #[prop(optional)] id: Option<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let select = NodeRef::<html::Select>::new();
    effect(move || {
        if let Some(select) = select.get() {
            select.set_value(&value.get());
        }
    });
    let choices = fresh(move || {
        let chosen = value.get_untracked();
        let choice = |(value, label): (String, Label)| {
            view! { <option selected={value == chosen} value=value.clone()>{label}</option> }
                .into_any()
        };
        options
            .get()
            .into_iter()
            .map(choice)
            .collect_view()
            .into_any()
    });
    view! {
        <label class="field">
            <span>{label}</span>
            <select
                node_ref=select
                data-testid=id
                disabled=move || disabled.get()
                on:change=move |event| on_change.run((event_target_value(&event),))
            >
                {choices}
            </select>
        </label>
    }
}

#[component]
pub fn Checkbox(
    #[prop(into)] label: Label,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
    #[prop(optional)] id: Option<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <label class="check">
            <input
                type="checkbox"
                data-testid=id
                prop:checked=move || checked.get()
                disabled=move || disabled.get()
                on:change=move |event| on_change.run((event_target_checked(&event),))
            />
            <span>{label}</span>
        </label>
    }
}

#[component]
pub fn TextField(
    #[prop(into)] label: Label,
    /// A number's draft stays a string, or "-" and "" would be rewritten under the typist.
    #[prop(into)]
    value: Signal<String>,
    #[prop(into)] on_input: Callback<(String,)>,
    #[prop(optional)] id: Option<&'static str>,
    /// The input's `type`.
    #[prop(default = "text")]
    kind: &'static str,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional)] inputmode: Option<&'static str>,
    #[prop(default = "off")] autocomplete: &'static str,
    #[prop(optional, into)] placeholder: Label,
    #[prop(optional)] node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    let input = node_ref;
    effect(move || {
        // Writing back what the field already holds would move the caret, and wipe a lone "-".
        let value = value.get();
        if let Some(input) = input.get().filter(|input| input.value() != value) {
            input.set_value(&value);
        }
    });
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                node_ref=input
                type=kind
                step=(kind == "number").then_some("any")
                data-testid=id
                inputmode=inputmode
                autocomplete=autocomplete
                placeholder=placeholder
                disabled=move || disabled.get()
                on:input=move |event| on_input.run((event_target_value(&event),))
            />
        </label>
    }
}

/// A file input that looks like a button.
#[component]
pub fn FilePicker(
    #[prop(into)] label: Label,
    on_pick: impl Fn(Vec<File>) + 'static,
    #[prop(optional)] id: Option<&'static str>,
    #[prop(optional)] accept: Option<&'static str>,
    #[prop(optional)] multiple: bool,
) -> impl IntoView {
    let on_pick: Box<dyn Fn(Vec<File>)> = Box::new(on_pick);
    let picked = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let chosen = files::from_list(input.files());
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        if !chosen.is_empty() {
            on_pick(chosen);
        }
    };
    view! {
        <label class="button file">
            <span>{label}</span>
            <input type="file" data-testid=id accept=accept multiple=multiple on:change=picked />
        </label>
    }
}
