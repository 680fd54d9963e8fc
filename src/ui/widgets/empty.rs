//! What stands in a list that has nothing yet: a picture, a word, and the way to fill it.

use leptos::prelude::*;

use crate::ui::language::Label;

#[component]
pub fn EmptyScreen(
    picture: &'static str,
    #[prop(into)] text: Label,
    #[prop(optional)] id: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="empty">
            <img src=picture alt="" />
            <p data-testid=id>{text}</p>
            <div class="row">{children()}</div>
        </div>
    }
}
