//! Every move of a reviewed game, each of which leads to its position.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{Controls, Review, ReviewedMove};
use crate::{i18n::play as t, platform::dom};

#[component]
pub fn ReviewList(#[prop(into)] game: Controls, review: Review) -> impl IntoView {
    on_cleanup(move || {
        review.moves.try_set(Vec::new());
        review.chosen.try_set(None);
        review.brief.try_set(None);
    });
    // The choice lasts as long as its position is shown.
    Effect::new(move || {
        let cursor = game.facts().cursor;
        let has_left = |index: &mut usize| review.moves.read_untracked()[*index].cursor != cursor;
        review
            .chosen
            .maybe_update(|chosen| chosen.take_if(has_left).is_some());
    });
    Effect::new(move || {
        let chosen = review.chosen.get();
        if let Some(button) = chosen
            .and_then(|index| dom::find(&format!(".review-moves [data-move='{}']", index + 1)))
        {
            dom::reveal_within(&button, ".review-moves");
            if dom::find(".review-moves :focus").is_some() {
                dom::focus_in_place(&button);
            }
        }
    });
    let on_key = move |key: KeyboardEvent| {
        let at = review.chosen.get().unwrap_or(0);
        let index = match key.key().as_str() {
            "ArrowLeft" | "ArrowUp" => at.saturating_sub(1),
            "ArrowRight" | "ArrowDown" => at + 1,
            "Home" => 0,
            "End" => review.moves.read().len().saturating_sub(1),
            _ => return,
        };
        key.prevent_default();
        review.choose(game, index);
    };
    let button = move |(index, reviewed): (usize, ReviewedMove)| {
        view! {
            <button
                type="button"
                data-testid="review-move"
                data-move=index + 1
                data-verdict=reviewed.verdict
                data-tone=reviewed.tone.key()
                data-long-pause=reviewed.is_long_pause
                aria-label=reviewed.label(index)
                aria-current=move || (review.chosen.get() == Some(index)).then_some("true")
                tabindex=move || if review.chosen.get().unwrap_or(0) == index { "0" } else { "-1" }
                on:click=move |_| review.choose(game, index)
            >
                {index + 1}
            </button>
        }
    };
    view! {
        <div class="review-moves" role="toolbar" aria-label=t::MOVES on:keydown=on_key>
            {move || review.moves.get().into_iter().enumerate().map(button).collect_view()}
        </div>
    }
}
