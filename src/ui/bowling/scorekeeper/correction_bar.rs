//! Shows which ball of a frame is being corrected, and the way out.

use leptos::prelude::*;

use super::state::ScorekeeperState;
use crate::{
    games::bowling::line::Shot,
    i18n::bowling as t,
    platform::dom::spelled,
    ui::widgets::{Button, Keyed},
};

#[component]
pub fn CorrectionBar(state: ScorekeeperState) -> impl IntoView {
    let corrected = move || {
        state
            .correction
            .read()
            .as_ref()
            .map(|at| (at.seat, at.frame))
    };
    view! {
        <Keyed
            key=corrected
            children=move |corrected| corrected.map(|(seat, frame)| view! { <FrameBalls state seat frame /> })
        />
    }
}

#[component]
fn FrameBalls(state: ScorekeeperState, seat: u8, frame: u8) -> impl IntoView {
    let (_, row) = untrack(|| state.current());
    let balls = row
        .line
        .frame(frame)
        .iter()
        .map(|&shot| view! { <BallButton state seat shot /> });
    let cancel = move || {
        state.correction.set(None);
        state.focus_keypad_if_lost();
    };
    view! {
        <div class="bowling-actions">
            {balls.collect_view()}
            <Button id="correct-cancel" label=t::CANCEL on_press=cancel />
        </div>
    }
}

#[component]
fn BallButton(state: ScorekeeperState, seat: u8, shot: Shot) -> impl IntoView {
    let (frame, place) = (shot.spot.frame, shot.spot.place);
    let is_chosen = move || {
        state
            .correction
            .read()
            .as_ref()
            .is_some_and(|at| at.place == place)
    };
    view! {
        <button
            type="button"
            data-testid="correct-ball"
            aria-pressed=move || spelled(is_chosen())
            on:click=move |_| state.correct(seat, Some((frame, place)))
        >
            {move || format!("{}: {}", t::BALL_N.with(&[&(place + 1)]), shot.mark())}
        </button>
    }
}
