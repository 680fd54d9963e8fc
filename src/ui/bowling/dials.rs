//! Aiming by keys and by sliders.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::words;
use crate::{
    games::bowling::{aim::Aim, pins::Pins},
    i18n::{Text, bowling as t},
    ui::widgets::announce,
};

/// What a person may set on the lane, whatever game is played on it.
#[derive(Clone, Copy)]
pub struct Settings {
    pub aim: RwSignal<Aim>,
    pub bumpers: RwSignal<bool>,
    pub quick: RwSignal<bool>,
    pub animated: RwSignal<bool>,
    pub standing: Signal<Pins>,
    pub allows_bumpers: Signal<bool>,
    pub allows_quick_throw: bool,
}

/// Each dial of `Aim`: its label, its test id, and how far a key turns it.
const DIALS: [(Text, &str, f32); 4] = [
    (t::POSITION, "aim-position", 1.0),
    (t::DIRECTION, "aim-direction", 1.0),
    (t::POWER, "aim-power", 5.0),
    (t::SPIN, "aim-spin", 5.0),
];

fn heading(settings: Settings) -> String {
    let (aim, standing) = (settings.aim.get(), settings.standing.get());
    words::heading(aim.heading(standing, settings.bumpers.get()))
}

fn turn_dial(settings: Settings, dial: usize, value: f32) {
    let mut aim = settings.aim.get();
    *aim.dial(dial) = value;
    settings.aim.set(aim.on_the_dials());
    announce(&format!(
        "{} {}. {}",
        DIALS[dial].0.get(),
        reading(settings, dial),
        heading(settings)
    ));
}

fn reading(settings: Settings, dial: usize) -> i32 {
    *settings.aim.get().dial(dial) as i32
}

/// The lane's keys. They also work from the throw button, which handles Enter and Space itself.
pub fn steer(settings: Settings, key: &KeyboardEvent) {
    let (dial, way) = match key.key().as_str() {
        _ if key.ctrl_key() || key.meta_key() || key.alt_key() => return,
        "ArrowLeft" => (0, -1.0),
        "ArrowRight" => (0, 1.0),
        "a" | "A" => (1, -1.0),
        "d" | "D" => (1, 1.0),
        "ArrowDown" => (2, -1.0),
        "ArrowUp" => (2, 1.0),
        "q" | "Q" => (3, -1.0),
        "e" | "E" => (3, 1.0),
        _ => return,
    };
    key.prevent_default();
    turn_dial(
        settings,
        dial,
        reading(settings, dial) as f32 + way * DIALS[dial].2,
    );
}

#[component]
pub fn Dials(settings: Settings) -> impl IntoView {
    view! {
        <div class="bowling-dials">
            {(0..DIALS.len()).map(|dial| view! { <Dial settings dial /> }).collect_view()}
            <p data-testid="aim-heading">{move || heading(settings)}</p>
        </div>
    }
}

#[component]
fn Dial(settings: Settings, dial: usize) -> impl IntoView {
    let ((label, id, _), (least, most)) = (DIALS[dial], Aim::RANGES[dial]);
    let value = move || reading(settings, dial).to_string();
    let turn = move |event| {
        let value = event_target::<web_sys::HtmlInputElement>(&event).value_as_number() as _;
        turn_dial(settings, dial, value);
    };
    view! {
        <label>
            <span>{label}</span>
            <b aria-hidden="true">{value}</b>
            <input type="range" data-testid=id min={least as i32} max={most as i32} prop:value=value on:input=turn />
        </label>
    }
}
