//! Entering a ball by tapping the pins that fell.

use leptos::prelude::*;

use super::state::ScorekeeperState;
use crate::{
    games::bowling::{
        line::{Ball, Spot},
        pins::Pins,
    },
    i18n::bowling as t,
    platform::dom::spelled,
    ui::widgets::Button,
};

#[component]
pub fn PinPicker(state: ScorekeeperState, spot: Memo<Option<Spot>>) -> impl IntoView {
    let fell = RwSignal::new(Pins::NONE);
    // Any move, and any change of player or ball, clears the choice.
    Effect::new(move || {
        state.current();
        fell.set(Pins::NONE);
    });
    // After a ball that was only counted, any pin may be the one that stands.
    let standing = move || {
        spot.get()
            .map_or(Pins::NONE, |spot| spot.pins.unwrap_or(Pins::ALL))
    };
    let is_finished = move || spot.get().is_none();
    let invert = move || fell.set(standing().without(fell.get()));
    let enter = move || {
        state.enter(Ball::Fell(fell.get()));
        state.focus_keypad_if_lost();
    };
    let pins = Pins::ALL.iter().map(|pin| {
        view! {
            <button
                type="button"
                data-testid="pin-button"
                aria-pressed=move || spelled(fell.get().has(pin))
                disabled=move || !standing().has(pin)
                on:click=move |_| fell.set(fell.get().toggled(pin))
            >
                {pin + 1}
            </button>
        }
    });
    view! {
        <div class="bowling-section">
            <h3>{t::TAP_PINS}</h3>
            <div
                class="bowling-rack"
                role="group"
                aria-label=t::TAP_PINS
                data-testid="pins-standing"
                data-count=move || spot.get().map_or(0, |spot| spot.standing)
            >
                {pins.collect_view()}
            </div>
            <div class="bowling-actions">
                <Button id="pins-invert" label=t::INVERT disabled=is_finished on_press=invert />
                <Button
                    id="pins-enter"
                    label=move || t::ENTER_PINS.with(&[&fell.get().count()])
                    class="primary"
                    disabled=is_finished
                    on_press=enter
                />
            </div>
        </div>
    }
}
