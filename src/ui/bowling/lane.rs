//! The lane's picture, and aiming on it by a drag.

use leptos::{
    ev::{KeyboardEvent, PointerEvent},
    prelude::*,
};

use super::{dials::steer, throw_animation::ThrowAnimation};
use crate::{
    games::bowling::{physics::Vec2, swipe::Swipe, thrower::OnLane},
    i18n::bowling as t,
};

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
    let settings = animation.settings();
    let keys = move |key: KeyboardEvent| {
        if matches!(key.key().as_str(), "Enter" | " ") {
            key.prevent_default();
            animation.throw();
        }
        steer(settings, &key);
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
