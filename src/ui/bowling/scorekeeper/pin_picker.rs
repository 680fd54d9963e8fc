//! Entering a ball by tapping pins: those that stand, or those that fell.

use leptos::prelude::*;

use super::state::ScorekeeperState;
use crate::{
    games::bowling::{
        line::{Ball, Spot},
        pins::Pins,
    },
    i18n::bowling as t,
    ui::{bowling::rack::PinButtons, widgets::Button},
};

const NO_BREAK_HYPHEN: &str = "-\u{2060}";

#[component]
pub fn PinPicker(state: ScorekeeperState, spot: Memo<Option<Spot>>) -> impl IntoView {
    let chosen = RwSignal::new(Pins::NONE);
    // Any move, and any change of player or ball, clears the choice.
    Effect::new(move || {
        state.current();
        chosen.set(Pins::NONE);
    });
    // After a ball that was only counted, any pin may be the one that stands.
    let offered = move || {
        spot.get()
            .map_or(Pins::NONE, |spot| spot.pins.unwrap_or(Pins::ALL))
    };
    let is_finished = move || spot.get().is_none();
    let enter = move |ball| {
        state.enter(ball);
        state.focus_keypad_if_lost();
    };
    let leave_chosen = move || match spot.get() {
        Some(Spot {
            pins: Some(pins), ..
        }) => enter(Ball::Fell(pins.without(chosen.get()))),
        Some(Spot { standing, .. }) => enter(Ball::Count(standing - chosen.get().count())),
        None => {}
    };
    let leave_label = move || match spot.get() {
        _ if chosen.get() != Pins::NONE => t::LEFT_STANDING.with(&[
            &chosen.get().name().replace('-', NO_BREAK_HYPHEN),
            &chosen.get().count(),
        ]),
        Some(spot) if !spot.fresh => t::CLEARED_SECOND.with(&[]),
        _ => t::CLEARED_FIRST.with(&[]),
    };
    view! {
        <p class="bowling-note">{t::TAP_PINS}</p>
        <div
            class="bowling-rack"
            role="group"
            aria-label=t::TAP_PINS
            data-testid="pins-standing"
            data-count=move || spot.get().map_or(0, |spot| spot.standing)
        >
            <PinButtons chosen offered />
        </div>
        <div class="bowling-pin-actions">
            <Button id="pins-invert" label=t::INVERT disabled=is_finished on_press=move || chosen.set(offered().without(chosen.get())) />
            <Button
                id="pins-enter"
                label=move || t::ENTER_PINS.with(&[&chosen.get().count()])
                once=true
                disabled=is_finished
                on_press=move || enter(Ball::Fell(chosen.get()))
            />
            <Button
                id="pins-leave"
                label=leave_label
                class="primary"
                once=true
                disabled=move || spot.get().is_none_or(|spot| chosen.get().count() > spot.standing)
                on_press=leave_chosen
            />
        </div>
    }
}
