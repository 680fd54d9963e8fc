//! A value with its label, as the sheet and the cards show it.

use leptos::prelude::*;

use crate::ui::language::Label;

#[component]
pub fn Fact(
    id: &'static str,
    #[prop(into)] label: Label,
    #[prop(into)] value: Label,
) -> impl IntoView {
    view! {
        <div class="bowling-fact">
            <span>{label}</span>
            <b data-testid=id>{value}</b>
        </div>
    }
}
