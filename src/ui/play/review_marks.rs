//! The moves that stand out: as marks on the scrubber, and one after another by a button.

use leptos::prelude::*;

use super::{Controls, Review, ReviewedMove, Tone};
use crate::{i18n::play as t, ui::widgets::Button};

fn highlights(review: Review) -> Vec<(usize, ReviewedMove)> {
    let moves = review.moves.get().into_iter().enumerate();
    moves
        .filter(|(_, reviewed)| reviewed.stands_out())
        .collect()
}

/// For a pointer. The list of moves does the same for the keyboard and for a screen reader.
#[component]
pub(super) fn ScrubberMarks(game: Controls, review: Review) -> impl IntoView {
    let length = Memo::new(move |_| game.facts().length.max(1));
    let mark = move |(index, reviewed): (usize, ReviewedMove)| {
        let at = 1000 * reviewed.cursor / length.get();
        view! {
            <i
                data-testid="review-mark"
                data-verdict=reviewed.verdict
                data-tone=reviewed.tone.key()
                data-long-pause=reviewed.is_long_pause
                title=reviewed.label(index)
                style=("--at", at.to_string())
                on:click=move |_| review.choose(game, index)
            ></i>
        }
    };
    view! { <div class="review-marks" aria-hidden="true">{move || highlights(review).into_iter().map(mark).collect_view()}</div> }
}

#[component]
pub(super) fn NextHighlightButton(game: Controls, review: Review) -> impl IntoView {
    // A fast player's idle clicks are dozens, and would bury the rest.
    let stops = Memo::new(move |_| {
        let mut stops = highlights(review);
        if stops
            .iter()
            .any(|(_, reviewed)| reviewed.tone != Tone::Idle)
        {
            stops.retain(|(_, reviewed)| reviewed.tone != Tone::Idle);
        }
        stops
    });
    let go = move || {
        // A replay that is running has passed some by now, unseen.
        let from = if game.autoplaying.get() {
            0
        } else {
            game.facts().cursor
        };
        let (stops, chosen) = (stops.get(), review.chosen.get());
        let is_ahead = |(index, reviewed): &&(usize, ReviewedMove)| {
            chosen.map_or(reviewed.cursor >= from, |chosen| *index > chosen)
        };
        if let Some(&(index, _)) = stops.iter().find(is_ahead).or(stops.first()) {
            review.choose(game, index);
        }
    };
    view! { <Button id="review-next-button" label=t::NEXT_HIGHLIGHT class="review-next" disabled=move || stops.read().is_empty() on_press=go /> }
}
