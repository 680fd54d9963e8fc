//! Tells a touch that stops a flicked board from one that means a cell.

use leptos::prelude::*;
use web_sys::Event;

use crate::platform::events::intercept;

/// A board that glides scrolls at every frame, so a longer rest means that it has stopped.
const REST_MS: f64 = 150.0;

#[derive(Clone, Copy)]
enum Stage {
    Still,
    /// The browser took a finger over, to scroll.
    Dragged,
    /// Each holds the time of its event.
    Released(f64),
    Gliding(f64),
}

#[derive(Clone, Copy)]
pub struct Fling(StoredValue<Stage>);

impl Fling {
    pub fn watch() -> Self {
        let stage = StoredValue::new(Stage::Still);
        for name in ["pointercancel", "touchend", "scroll"] {
            intercept(&window(), name, move |event: &Event| {
                let now = event.time_stamp();
                stage.set_value(match (name, stage.get_value()) {
                    ("pointercancel", _) => Stage::Dragged,
                    ("touchend", Stage::Dragged) => Stage::Released(now),
                    ("scroll", Stage::Released(at) | Stage::Gliding(at)) if now - at < REST_MS => {
                        Stage::Gliding(now)
                    }
                    (_, unchanged) => unchanged,
                });
            });
        }
        Self(stage)
    }

    /// Call when a finger comes down. True where the board was still moving.
    pub fn stop(self, press: &Event) -> bool {
        let stage = std::mem::replace(&mut *self.0.write_value(), Stage::Still);
        matches!(stage, Stage::Gliding(at) if press.time_stamp() - at < REST_MS)
    }
}
