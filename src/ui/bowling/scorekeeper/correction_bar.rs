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
        let at = state.correction.get()?;
        Some((
            at.seat,
            at.frame,
            at.shots()
                .iter()
                .map(|shot| shot.mark())
                .collect::<String>(),
        ))
    };
    view! { <Keyed key=corrected children=move |_| view! { <FrameBalls state /> } /> }
}

#[component]
fn FrameBalls(state: ScorekeeperState) -> impl IntoView {
    let balls = state.correction.get_untracked().map(|at| {
        let button = |&shot| view! { <BallButton state shot /> };
        at.shots().iter().map(button).collect_view()
    });
    let cancel = move || {
        state.correction.set(None);
        state.focus_keypad_if_lost();
    };
    view! {
        <div class="bowling-actions">
            {balls}
            <Button id="correct-cancel" label=t::CANCEL on_press=cancel />
        </div>
    }
}

#[component]
fn BallButton(state: ScorekeeperState, shot: Shot) -> impl IntoView {
    let place = shot.spot.place;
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
            on:click=move |_| state.correction.update(|at| at.iter_mut().for_each(|at| at.place = place))
        >
            {move || format!("{}: {}", t::BALL_N.with(&[&(place + 1)]), shot.mark())}
        </button>
    }
}
