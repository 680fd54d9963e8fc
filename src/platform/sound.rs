//! Quiet synthesised sounds, off until the player turns them on.

use std::cell::{Cell, OnceCell};

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, Event, OscillatorType};

use super::events::listen;
use crate::engine::Outcome;

const VOLUME: f32 = 0.07;

/// Notes in hertz, played one after another for some milliseconds each.
#[derive(Clone, Copy)]
pub struct Sound(&'static [u16], u8);

impl Sound {
    pub const MOVE: Self = Self(&[520], 50);
    pub const REFUSED: Self = Self(&[180, 150], 80);
    pub const WON: Self = Self(&[523, 659, 784, 1047], 120);
    pub const LOST: Self = Self(&[330, 262, 196, 131], 140);
    pub const CLATTER: Self = Self(&[310, 190, 420, 240, 150, 280], 28);

    /// Of a move that ended the game so, or left it going on.
    pub fn after_move(outcome: Option<Outcome>) -> Self {
        match outcome {
            None => Self::MOVE,
            Some(Outcome::Lost) => Self::LOST,
            Some(Outcome::Won | Outcome::Drawn) => Self::WON,
        }
    }
}

thread_local! {
    static ENABLED: Cell<bool> = const { Cell::new(false) };
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub fn set_enabled(enabled: bool) {
    ENABLED.set(enabled);
}

/// Started, while sound is on.
fn context() -> Option<AudioContext> {
    let made = || CONTEXT.with(|cell| cell.get_or_init(|| AudioContext::new().ok()).clone());
    ENABLED
        .get()
        .then(made)?
        .filter(|context| context.resume().is_ok())
}

/// WebKit starts sound only during a press, and a ball meets the pins seconds after one.
pub fn start_on_presses() {
    for press in ["pointerup", "click", "keydown"] {
        listen(&window(), press, |_: &Event| drop(context()));
    }
}

pub fn play(sound: Sound) {
    if let Some(context) = context() {
        // A game is no worse for a sound that fails.
        let _ = schedule(&context, sound);
    }
}

/// A short buzz under a finger. Safari has none, and Chromium logs an error before the first tap.
pub fn vibrate() {
    let navigator = window().navigator();
    let get = |object: &JsValue, name: &str| {
        js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
    };
    if get(&navigator, "vibrate").is_function()
        && get(&get(&navigator, "userActivation"), "hasBeenActive").is_truthy()
    {
        navigator.vibrate_with_duration(25);
    }
}

fn schedule(context: &AudioContext, Sound(notes, ms): Sound) -> Result<(), JsValue> {
    let mut start = context.current_time();
    for hertz in notes {
        let end = start + f64::from(ms) / 1000.0;
        let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(f32::from(*hertz));
        volume.gain().set_value_at_time(VOLUME, start)?;
        volume
            .gain()
            .exponential_ramp_to_value_at_time(0.001, end)?;
        tone.connect_with_audio_node(&volume)?
            .connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
        start = end;
    }
    Ok(())
}
