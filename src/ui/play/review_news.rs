//! What a review says beside the board.

use leptos::prelude::*;

use super::{Controls, Review};
use crate::{
    engine::runner::Control,
    i18n::review as t,
    platform::dom,
    ui::widgets::{Button, Show},
};

#[component]
pub fn ReviewNews(#[prop(into)] game: Controls) -> impl IntoView {
    let note = expect_context::<Review>().note;
    let try_from_here = move || {
        game.control(Control::TakeOver);
        game.panels.focus_board();
    };
    view! {
        <Show when=move || note.read().is_some()>
            <div class="hint with-button review-note">
                <p data-testid="review-note" aria-live="polite">{move || note.get().map(|note| note.get())}</p>
                <Button id="review-try-button" label=t::TRY_FROM_HERE once=true on_press=try_from_here />
            </div>
        </Show>
        <ReviewBrief />
    }
}

#[component]
pub fn ReviewBrief() -> impl IntoView {
    let brief = expect_context::<Review>().brief;
    let show_review = |_| {
        dom::find(".game-review")
            .iter()
            .for_each(|review| dom::reveal(review))
    };
    move || {
        brief.get().map(|brief| view! {
            <button type="button" class="review-brief" data-testid="review-brief" on:click=show_review>
                {brief}
                <small>{t::SEE_ALL}</small>
            </button>
        })
    }
}
