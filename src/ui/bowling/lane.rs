//! The lane's picture, and the ways to aim on it: drag, keys and dials.

use leptos::{
    ev::{KeyboardEvent, PointerEvent},
    prelude::*,
};

use super::{alley::Alley, group, scene, words};
use crate::{
    games::bowling::{aim::Aim, physics::Vec2, swipe::Swipe},
    i18n::{Text, bowling as t},
    ui::{reactive::effect, widgets::announce},
};

/// Each dial of `Aim`: its label, its test id, and how far a key turns it.
const DIALS: [(Text, &str, f32); 4] = [
    (t::POSITION, "aim-position", 1.0),
    (t::DIRECTION, "aim-direction", 1.0),
    (t::POWER, "aim-power", 5.0),
    (t::SPIN, "aim-spin", 5.0),
];

fn heading(alley: Alley) -> String {
    let parts = alley.parts();
    words::heading(
        parts
            .aim
            .get()
            .heading(parts.shown.read().standing(), parts.bumpers.get()),
    )
}

fn turn_dial(alley: Alley, dial: usize, value: f32) {
    let mut aim = alley.parts().aim.get();
    *aim.dial(dial) = value;
    alley.parts().aim.set(aim.on_the_dials());
    announce(&format!(
        "{} {}. {}",
        DIALS[dial].0.get(),
        reading(alley, dial),
        heading(alley)
    ));
}

fn reading(alley: Alley, dial: usize) -> i32 {
    *alley.parts().aim.get().dial(dial) as i32
}

/// The lane's keys. They also work from the throw button, which handles Enter and Space itself.
pub fn steer(alley: Alley, key: &KeyboardEvent) {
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
        alley,
        dial,
        reading(alley, dial) as f32 + way * DIALS[dial].2,
    );
}

pub fn picture(alley: Alley) -> AnyView {
    let (canvas, aim) = (alley.parts().canvas, alley.parts().aim);
    effect(move || alley.paint_waiting());
    let swipe = StoredValue::new(None::<Swipe>);
    let pointer = move |event: PointerEvent| {
        let Some(canvas) = canvas.get().filter(|_| event.is_primary()) else {
            return;
        };
        let frame = canvas.get_bounding_client_rect();
        let across = (f64::from(event.client_x()) - frame.left()) / frame.width();
        let point = Vec2::new(
            across as f32,
            ((frame.bottom() - f64::from(event.client_y())) / frame.height()) as f32,
        );
        let mut held = swipe.write_value();
        match (event.type_().as_str(), held.take()) {
            ("pointerdown", _) if !alley.is_ready() => alley.skip(),
            ("pointerdown", _) if event.button() == 0 => {
                let _ = canvas.set_pointer_capture(event.pointer_id());
                *held = Some(Swipe::new(aim.get(), point));
            }
            ("pointermove", Some(mut going)) => {
                going.extend(point);
                aim.set(going.aim());
                *held = Some(going);
            }
            ("pointerup", Some(done)) if done.throws() => alley.throw(),
            _ => {}
        }
    };
    let keys = move |key: KeyboardEvent| {
        if matches!(key.key().as_str(), "Enter" | " ") {
            key.prevent_default();
            alley.throw();
        }
        steer(alley, &key);
    };
    view! {
        <canvas
            node_ref=canvas
            width=(scene::WIDTH as u32).to_string()
            height=(scene::HEIGHT as u32).to_string()
            tabindex="0"
            role="application"
            aria-label=t::LANE
            data-testid="bowling-lane"
            on:pointerdown=pointer
            on:pointermove=pointer
            on:pointerup=pointer
            on:pointercancel=pointer
            on:keydown=keys
        ></canvas>
    }
    .into_any()
}

pub fn dials(alley: Alley) -> AnyView {
    let dial = |dial: usize| {
        let ((label, id, _), (least, most)) = (DIALS[dial], Aim::RANGES[dial]);
        let value = move || reading(alley, dial).to_string();
        let turned = move |event| {
            turn_dial(
                alley,
                dial,
                event_target_value(&event).parse::<i32>().unwrap_or(0) as f32,
            )
        };
        view! {
            <label>
                <span>{label}</span>
                <b aria-hidden="true">{value}</b>
                <input type="range" data-testid=id min=(least as i32).to_string() max=(most as i32).to_string() prop:value=value on:input=turned />
            </label>
        }
        .into_any()
    };
    let mut parts: Vec<AnyView> = (0..DIALS.len()).map(dial).collect();
    parts.push(view! { <p data-testid="aim-heading">{move || heading(alley)}</p> }.into_any());
    group("bowling-dials", parts)
}
