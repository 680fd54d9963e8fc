//! The push button.

use leptos::{html, prelude::*};

use crate::ui::{
    language::Label,
    shell::{self, Command},
};

#[component]
pub fn Button(
    #[prop(into)] label: Label,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] id: Option<&'static str>,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// A glyph of `style/glyphs.css`.
    #[prop(optional)]
    icon: Option<&'static str>,
    /// `primary` stands out; `icon-only` hides the label, and `compact` hides it on a phone.
    #[prop(optional)]
    class: &'static str,
    /// Lists it in the window's first menu too.
    #[prop(optional)]
    menu: bool,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    if menu {
        shell::offer(Command {
            disabled,
            ..Command::new(label.clone(), on_press)
        });
    }
    let tooltip = icon.map(|_| label.clone());
    view! {
        <button
            type="button"
            node_ref=node_ref
            class=class
            data-testid=id
            data-icon=icon
            title=move || tooltip.as_ref().map(Label::get)
            disabled=move || disabled.get()
            on:click=move |_| on_press.run(())
        >
            <span>{label}</span>
        </button>
    }
}
