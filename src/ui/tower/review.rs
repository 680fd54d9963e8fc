//! The review of a won game, fetched on first use.

use leptos::prelude::*;

use super::TowerGame;
use crate::{
    games::tower::{Move, review::review},
    i18n::tower as t,
    ui::{extras::wasm_split, play::PuzzleReview, widgets::LatePanel},
};

#[wasm_split(puzzle_review, fallible)]
pub fn tower_review() -> LatePanel<(TowerGame, RwSignal<Option<Move>>)> {
    Ok(|(game, better)| {
        let word: fn(Move) -> String =
            |step| t::FROM_TO.with(&[&(step.from() + 1), &(step.to() + 1)]);
        view! { <PuzzleReview game look_back=review word placed_label=t::DISCS_IN_PLACE better /> }
            .into_any()
    })
}
