//! The diagram of the pins that stand in a match.

use leptos::prelude::*;

use crate::{games::bowling::pins::Pins, i18n::bowling as t, platform::dom::spelled};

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
