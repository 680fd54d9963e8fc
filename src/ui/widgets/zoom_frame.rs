//! A frame in which a large board pans and zooms. Panning is the browser's own scrolling.

use leptos::{html, prelude::*};
use serde::{Deserialize, Serialize};
use web_sys::{Touch, TouchEvent, WheelEvent};

use super::{Button, Show};
use crate::{
    engine::Stored,
    i18n::play as t,
    platform::{dom, events::listen},
    ui::reactive::remembered,
};

const BUTTON_STEP: f32 = 1.4;

/// Where the player left the board. The offsets are in pixels.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Viewport {
    zoom: f32,
    left: i32,
    top: i32,
}

impl Stored for Viewport {}

/// The board sizes itself from `var(--zoom)`, and from `cqw` and `cqh`, which measure the frame.
#[component]
pub fn ZoomFrame(
    /// Names the setting that keeps the zoom and the scroll.
    name: &'static str,
    /// Whether the board is large enough to need the zoom buttons.
    #[prop(into)]
    zoomable: Signal<bool>,
    #[prop(default = 1.0)] min: f32,
    #[prop(default = 4.0)] max: f32,
    children: Children,
) -> impl IntoView {
    let frame = NodeRef::<html::Div>::new();
    let viewport = remembered(
        name,
        Viewport {
            zoom: 1.0,
            left: 0,
            top: 0,
        },
    );
    let left_at = viewport.get_untracked();
    let zoom = StoredValue::new(left_at.zoom.clamp(min, max));
    let remember = move || {
        if let Some(frame) = frame.get_untracked() {
            viewport.set(Viewport {
                zoom: zoom.get_value(),
                left: frame.scroll_left(),
                top: frame.scroll_top(),
            });
        }
    };
    Effect::new(move || {
        if let Some(frame) = frame.get().filter(|_| untrack(|| zoomable.get())) {
            dom::set_style(&frame, "--zoom", &zoom.get_value().to_string());
            // The board is drawn by then.
            request_animation_frame(move || {
                frame.scroll_to_with_x_and_y(left_at.left.into(), left_at.top.into())
            });
        }
    });
    // Keeps the point at (x, y) of the viewport, or else the frame's middle, where it is.
    let scale = move |factor: f32, around: Option<(i32, i32)>| {
        let Some(frame) = frame.get_untracked() else {
            return;
        };
        let before = zoom.get_value();
        let after = (before * factor).clamp(min, max);
        zoom.set_value(after);
        let bounds = frame.get_bounding_client_rect();
        let (x, y) = around.map_or(
            (frame.client_width() / 2, frame.client_height() / 2),
            |(x, y)| (x - bounds.left() as i32, y - bounds.top() as i32),
        );
        let kept = |scroll: i32, at: i32| ((scroll + at) as f32 * after / before) as i32 - at;
        let (left, top) = (kept(frame.scroll_left(), x), kept(frame.scroll_top(), y));
        dom::set_style(&frame, "--zoom", &after.to_string());
        frame.set_scroll_left(left);
        frame.set_scroll_top(top);
        remember();
    };
    Effect::new(move || {
        if !zoomable.get() && zoom.get_value() != 1.0 {
            scale(1.0 / zoom.get_value(), None);
        }
    });
    let last_pinch = StoredValue::new(None::<Pinch>);
    Effect::new(move || {
        let Some(frame) = frame.get() else { return };
        listen(&frame, "scroll", move |_: &web_sys::Event| remember());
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
    view! {
        <div class="zoom">
            <div class="zoom-frame" node_ref=frame>{children()}</div>
            <Show when=move || zoomable.get()>
                <div class="zoom-buttons">
                    <Button id="zoom-out-button" label=t::ZOOM_OUT icon="minus" class="icon-only" on_press=move || scale(1.0 / BUTTON_STEP, None) />
                    <Button id="zoom-in-button" label=t::ZOOM_IN icon="plus" class="icon-only" on_press=move || scale(BUTTON_STEP, None) />
                </div>
            </Show>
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
