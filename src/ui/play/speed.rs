//! The button that goes round a playback's speeds.

use leptos::prelude::*;

use crate::{
    i18n::play as t,
    ui::{format, reactive::remembered},
};

#[derive(Clone, Copy)]
pub struct Speed {
    choices: &'static [f64],
    gear: RwSignal<usize>,
}

impl Speed {
    pub fn remembered(key: &str, choices: &'static [f64]) -> Self {
        let gear = remembered(key, 0);
        Self { choices, gear }
    }

    pub fn get(self) -> f64 {
        self.choices[self.gear.get() % self.choices.len()]
    }
}

#[component]
pub fn SpeedButton(id: &'static str, speed: Speed) -> impl IntoView {
    let Speed { choices, gear } = speed;
    view! {
        <button type="button" data-testid=id on:click=move |_| gear.set((gear.get() + 1) % choices.len())>
            <b>{move || format::number(speed.get(), (speed.get() < 1.0).into()) + "×"}</b>
            <span>{t::PACE}</span>
        </button>
    }
}
