//! The lane's picture, and the ways to aim on it: drag, keys and dials.

use leptos::{
    ev::{KeyboardEvent, PointerEvent},
    prelude::*,
};

use super::{throw_animation::ThrowAnimation, words};
use crate::{
    games::bowling::{aim::Aim, physics::Vec2, swipe::Swipe, thrower::OnLane},
    i18n::{Text, bowling as t},
    ui::widgets::announce,
};

/// Each dial of `Aim`: its label, its test id, and how far a key turns it.
const DIALS: [(Text, &str, f32); 4] = [
    (t::POSITION, "aim-position", 1.0),
    (t::DIRECTION, "aim-direction", 1.0),
    (t::POWER, "aim-power", 5.0),
    (t::SPIN, "aim-spin", 5.0),
];

fn heading<R: OnLane>(animation: ThrowAnimation<R>) -> String {
    let (aim, standing) = (animation.aim.get(), animation.standing());
    words::heading(aim.heading(standing, animation.bumpers.get()))
}

fn turn_dial<R: OnLane>(animation: ThrowAnimation<R>, dial: usize, value: f32) {
    let mut aim = animation.aim.get();
    *aim.dial(dial) = value;
    animation.aim.set(aim.on_the_dials());
    announce(&format!(
        "{} {}. {}",
        DIALS[dial].0.get(),
        reading(animation, dial),
        heading(animation)
    ));
}

fn reading<R: OnLane>(animation: ThrowAnimation<R>, dial: usize) -> i32 {
    *animation.aim.get().dial(dial) as i32
}

/// The lane's keys. They also work from the throw button, which handles Enter and Space itself.
pub fn steer<R: OnLane>(animation: ThrowAnimation<R>, key: &KeyboardEvent) {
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
        animation,
        dial,
        reading(animation, dial) as f32 + way * DIALS[dial].2,
    );
}

#[component]
pub fn Lane<R: OnLane>(animation: ThrowAnimation<R>) -> impl IntoView {
    let (canvas, aim) = (animation.picture.canvas, animation.aim);
    animation.picture.follow_size();
    Effect::new(move || animation.paint_waiting());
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
            ("pointerdown", _) if !animation.is_ready() => animation.skip(),
            ("pointerdown", _) if event.button() == 0 => {
                let _ = canvas.set_pointer_capture(event.pointer_id());
                *held = Some(Swipe::new(aim.get(), point));
            }
            ("pointermove", Some(mut going)) => {
                going.extend(point);
                aim.set(going.aim());
                *held = Some(going);
            }
            ("pointerup", Some(done)) if done.throws() => animation.throw(),
            _ => {}
        }
    };
    let keys = move |key: KeyboardEvent| {
        if matches!(key.key().as_str(), "Enter" | " ") {
            key.prevent_default();
            animation.throw();
        }
        steer(animation, &key);
    };
    view! {
        <canvas
            node_ref=canvas
            tabindex="0"
            role="application"
            aria-label=t::LANE
            data-testid="bowling-lane"
            on:pointerdown=pointer
            on:pointermove=pointer
            on:pointerup=pointer
            on:pointercancel=pointer
            // Chromium takes a flick for a fling, and then the next tap only stops the fling.
            on:touchmove=|touch| touch.prevent_default()
            on:keydown=keys
        ></canvas>
    }
}

#[component]
pub fn Dials<R: OnLane>(animation: ThrowAnimation<R>) -> impl IntoView {
    view! {
        <div class="bowling-dials">
            {(0..DIALS.len()).map(|dial| view! { <Dial animation dial /> }).collect_view()}
            <p data-testid="aim-heading">{move || heading(animation)}</p>
        </div>
    }
}

#[component]
fn Dial<R: OnLane>(animation: ThrowAnimation<R>, dial: usize) -> impl IntoView {
    let ((label, id, _), (least, most)) = (DIALS[dial], Aim::RANGES[dial]);
    let value = move || reading(animation, dial).to_string();
    let turn = move |event| {
        let value = event_target::<web_sys::HtmlInputElement>(&event).value_as_number() as _;
        turn_dial(animation, dial, value);
    };
    view! {
        <label>
            <span>{label}</span>
            <b aria-hidden="true">{value}</b>
            <input type="range" data-testid=id min=least max=most prop:value=value on:input=turn />
        </label>
    }
}
