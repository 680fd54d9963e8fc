//! Diagrams of the pins: those that stand in a match, a leave, and pins to tap.

use leptos::prelude::*;

use crate::{
    games::bowling::pins::{LAYOUT, Pins},
    i18n::bowling as t,
    platform::dom::spelled,
};

#[component]
pub fn Rack(#[prop(into)] standing: Signal<Pins>) -> impl IntoView {
    let count = move || standing.get().count();
    let label = move || {
        format!(
            "{}: {}",
            t::STANDING.with(&[&count()]),
            standing.get().name()
        )
    };
    let pins = Pins::ALL.iter().map(|pin| {
        view! { <span data-up=move || spelled(standing.get().has(pin))>{pin + 1}</span> }
    });
    view! {
        <div class="bowling-rack" role="img" aria-label=label data-testid="pins-standing" data-count=count>
            {pins.collect_view()}
        </div>
    }
}

/// A small picture with no numbers, to stand beside the leave's name.
#[component]
pub fn LeaveDiagram(pins: Pins) -> impl IntoView {
    let dots = |pins: Pins| -> String {
        let dot = |pin: usize| format!("M{} {}h0", 35 + 9 * LAYOUT[pin].0, 56 - 16 * LAYOUT[pin].1);
        pins.iter().map(dot).collect()
    };
    view! {
        <svg class="bowling-diagram" viewBox="0 0 70 64" aria-hidden="true">
            <path d=dots(Pins::ALL.without(pins)) />
            <path d=dots(pins) />
        </svg>
    }
}

/// Ten buttons, for a `.bowling-rack`.
#[component]
pub fn PinButtons(chosen: RwSignal<Pins>, #[prop(into)] offered: Signal<Pins>) -> impl IntoView {
    let button = move |pin: usize| {
        view! {
            <button
                type="button"
                data-testid="pin-button"
                aria-pressed=move || spelled(chosen.get().has(pin))
                disabled=move || !offered.get().has(pin)
                on:click=move |_| chosen.set(chosen.get().toggled(pin))
            >
                {pin + 1}
            </button>
        }
    };
    Pins::ALL.iter().map(button).collect_view()
}
