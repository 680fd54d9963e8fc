//! Bowling against the recorded game that a challenge brought. It needs no profile.

use leptos::prelude::*;

use super::{
    lane_screen::TenFrames,
    throw_animation::ThrowAnimation,
    ways_out::{DeadEnd, MatchesButton},
    words,
};
use crate::{
    games::bowling::duel::Duel,
    i18n::bowling as t,
    ui::{
        play::{Ending, Game, Setup, ShareButton},
        widgets::Show,
    },
};

#[component]
pub fn DuelScreen() -> impl IntoView {
    let game = Game::<Duel>::open(&Setup {
        word: words::refusal,
        from_board: None,
        first: None,
    });
    let lane = move || {
        let animation = ThrowAnimation::new(game, game.with(Duel::clone)?, 0);
        Some(
            view! { <TenFrames animation ending=Ending::new(move || game.retry()) tool_buttons=move || view! { <ShareButton game /> } way_out=MatchesButton /> },
        )
    };
    let dead_end =
        move || view! { <DeadEnd why=game.error().get_untracked().unwrap_or(t::NO_DUEL.into()) /> };
    view! { <Show when=move || game.facts().id.is_some() fallback=dead_end>{untrack(lane)}</Show> }
}
