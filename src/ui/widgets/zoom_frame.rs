//! A frame in which a large board pans and zooms. Panning is the browser's own scrolling.

use leptos::{html, prelude::*};
use web_sys::{Touch, TouchEvent, WheelEvent};

use super::Button;
use crate::{
    i18n::play as t,
    platform::{dom, events::listen},
    ui::reactive::{effect, when},
};

const BUTTON_STEP: f32 = 1.4;

/// The board sizes itself from `var(--zoom)`, and from `cqw` and `cqh`, which measure the frame.
#[component]
pub fn ZoomFrame(
    /// Whether the board is large enough to need the zoom buttons.
    #[prop(into)]
    zoomable: Signal<bool>,
    #[prop(default = 1.0)] min: f32,
    #[prop(default = 4.0)] max: f32,
    children: Children,
) -> impl IntoView {
    let frame = NodeRef::<html::Div>::new();
    let zoom = StoredValue::new(1.0f32);
    // Keeps the point at (x, y) of the viewport, or else the frame's middle, where it is.
    let scale = move |factor: f32, around: Option<(i32, i32)>| {
        let Some(frame) = frame.get_untracked() else {
            return;
        };
        let before = zoom.get_value();
        let after = (before * factor).min(max).max(min);
        zoom.set_value(after);
        let bounds = frame.get_bounding_client_rect();
        let (x, y) = around.map_or(
            (frame.client_width() / 2, frame.client_height() / 2),
            |(x, y)| (x - bounds.left() as i32, y - bounds.top() as i32),
        );
        let kept = |scroll: i32, at: i32| ((scroll + at) as f32 * after / before) as i32 - at;
        let (left, top) = (kept(frame.scroll_left(), x), kept(frame.scroll_top(), y));
        let zoom = format!("calc({}/1000)", (after * 1000.0) as u32);
        dom::set_style(&frame, "--zoom", &zoom);
        frame.set_scroll_left(left);
        frame.set_scroll_top(top);
    };
    effect(move || {
        if !zoomable.get() && zoom.get_value() != 1.0 {
            scale(1.0 / zoom.get_value(), None);
        }
    });
    let last_pinch = StoredValue::new(None::<Pinch>);
    effect(move || {
        let Some(frame) = frame.get() else { return };
        listen(&frame, "wheel", move |wheel: &WheelEvent| {
            if wheel.ctrl_key() && zoomable.get() {
                wheel.prevent_default();
                let factor = if wheel.delta_y() < 0.0 {
                    1.1
                } else {
                    1.0 / 1.1
                };
                scale(factor, Some((wheel.client_x(), wheel.client_y())));
            }
        });
        listen(&frame, "touchstart", move |touch: &TouchEvent| {
            last_pinch.set_value(Pinch::of(touch))
        });
        let scrolled = frame.clone();
        listen(&frame, "touchmove", move |touch: &TouchEvent| {
            let pinch = Pinch::of(touch).filter(|_| zoomable.get());
            if let (Some(now), Some(last)) = (pinch, last_pinch.get_value()) {
                if touch.cancelable() {
                    touch.prevent_default();
                }
                scale(now.spread / last.spread, Some((now.x, now.y)));
                scrolled.scroll_by_with_x_and_y((last.x - now.x).into(), (last.y - now.y).into());
            }
            last_pinch.set_value(pinch);
        });
    });
    let buttons = move || {
        view! {
            <div class="zoom-buttons">
                <Button id="zoom-out-button" label=t::ZOOM_OUT icon="minus" class="icon-only" on_press=move || scale(1.0 / BUTTON_STEP, None) />
                <Button id="zoom-in-button" label=t::ZOOM_IN icon="plus" class="icon-only" on_press=move || scale(BUTTON_STEP, None) />
            </div>
        }
        .into_any()
    };
    view! {
        <div class="zoom">
            <div class="zoom-frame" node_ref=frame>{children()}</div>
            {when(move || zoomable.get(), buttons)}
        </div>
    }
}

/// Two fingers: the point between them, and how far apart they are.
#[derive(Clone, Copy)]
struct Pinch {
    x: i32,
    y: i32,
    spread: f32,
}

impl Pinch {
    fn of(event: &TouchEvent) -> Option<Self> {
        let at = |touch: Touch| (touch.client_x(), touch.client_y());
        let (a, b) = (at(event.touches().get(0)?), at(event.touches().get(1)?));
        let spread = (((a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)) as f32)
            .sqrt()
            .max(1.0);
        Some(Self {
            x: (a.0 + b.0) / 2,
            y: (a.1 + b.1) / 2,
            spread,
        })
    }
}
