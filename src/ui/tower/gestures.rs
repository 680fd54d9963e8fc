//! Turns the board's events into the three ways to move a disc: two clicks, the keys, or a drag.

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, TouchEvent};

use super::{
    discs::{self, Leg},
    input::TowerInput,
};
use crate::{games::tower::Move, platform::events::is_shortcut};

/// A press that moves fewer pixels than this is a click.
const DRAG_THRESHOLD: i32 = 12;
/// A drag that stays this close to its start, on its own peg, was an unsteady click.
const SLIP: i32 = 32;

#[derive(Clone, Copy)]
struct Press {
    peg: u8,
    x: i32,
    y: i32,
    /// The farthest that it has moved, in pixels.
    reach: i32,
}

#[derive(Clone, Copy)]
pub struct Gestures {
    input: TowerInput,
    board: NodeRef<html::Div>,
    pegs: u8,
    press: StoredValue<Option<Press>>,
    /// Outlasts the drag, so that the click which follows it can be ignored.
    dragged: StoredValue<bool>,
}

impl Gestures {
    pub fn new(input: TowerInput, board: NodeRef<html::Div>, pegs: u8) -> Self {
        Self {
            input,
            board,
            pegs,
            press: StoredValue::new(None),
            dragged: StoredValue::new(false),
        }
    }

    pub fn click(self, peg: u8, click: &MouseEvent) {
        let ends_a_drag = self.dragged.get_value();
        self.dragged.set_value(false);
        // A click made by the keyboard has no detail.
        if !ends_a_drag || click.detail() == 0 {
            self.input.choose(peg);
        }
    }

    pub fn key(self, event: &KeyboardEvent) {
        if !is_shortcut(event) {
            return;
        }
        let (key, focused) = (event.key(), peg_of(event));
        let numbered = (0..self.pegs).find(|peg| (peg + 1).to_string() == key);
        let cursor = match (key.as_str(), numbered, focused) {
            (_, Some(peg), _) => {
                if !event.repeat() {
                    self.input.choose(peg);
                }
                peg
            }
            ("ArrowLeft", _, Some(peg)) => (peg + self.pegs - 1) % self.pegs,
            ("ArrowRight", _, Some(peg)) => (peg + 1) % self.pegs,
            ("a" | "A", ..) => {
                return self.focus((self.input.cursor.get() + self.pegs - 1) % self.pegs);
            }
            ("d" | "D", ..) => return self.focus((self.input.cursor.get() + 1) % self.pegs),
            ("w" | "W" | "s" | "S", ..) if !event.repeat() => {
                let peg = self.input.cursor.get().min(self.pegs - 1);
                self.focus(peg);
                return self.input.choose(peg);
            }
            ("Escape", ..) => {
                self.press.set_value(None);
                return self.input.put_back();
            }
            // A list would take a digit that names no peg as a choice, and deal again.
            _ if key.parse::<u8>().is_ok() => return event.prevent_default(),
            _ => return,
        };
        event.prevent_default();
        // The focus follows only where it is on the board already.
        if focused.is_some() {
            self.focus(cursor);
        }
    }

    fn focus(self, peg: u8) {
        if let Some(button) = self.button(peg) {
            let _ = button.focus();
        }
    }

    pub fn grab(self, peg: u8, pointer: &PointerEvent) {
        if !pointer.is_primary() {
            return;
        }
        self.input.game.pause_playback();
        self.cancel();
        self.dragged.set_value(false);
        if pointer.button() != 0 || self.input.top(peg).is_none() {
            return;
        }
        let (x, y) = (pointer.client_x(), pointer.client_y());
        self.press.set_value(Some(Press {
            peg,
            x,
            y,
            reach: 0,
        }));
        if let Some(button) = self.button(peg) {
            let _ = button.set_pointer_capture(pointer.pointer_id());
        }
    }

    pub fn carry(self, pointer: &PointerEvent) {
        let Some(press) = self.press.get_value().filter(|_| pointer.is_primary()) else {
            return;
        };
        let (x, y) = (pointer.client_x() - press.x, pointer.client_y() - press.y);
        let reach = press.reach.max(x.abs()).max(y.abs());
        self.press.set_value(Some(Press { reach, ..press }));
        if reach < DRAG_THRESHOLD {
            return;
        }
        self.dragged.set_value(true);
        let disc = self
            .button(press.peg)
            .and_then(|peg| peg.last_element_child());
        let (Some(disc), Some(board)) = (disc, self.board.get_untracked()) else {
            return;
        };
        discs::set_number(&disc, "--drag-x", x);
        discs::set_number(&disc, "--drag-y", y);
        let frame = board.get_bounding_client_rect();
        let across = (f64::from(pointer.client_x()) - frame.left()) / frame.width();
        let target = ((across * f64::from(self.pegs)) as u8).min(self.pegs - 1);
        self.input.drag.set(Some(Move::new(press.peg, target)));
    }

    /// A quick drag would end as a fling, and then the next tap would only stop the fling.
    pub fn prevent_fling(self, touch: &TouchEvent) {
        if self.dragged.get_value() {
            touch.prevent_default();
        }
    }

    pub fn let_go(self, pointer: &PointerEvent) {
        if !pointer.is_primary() {
            return;
        }
        let press = self.press.write_value().take();
        let Some(drag) = self.input.drag.get() else {
            return;
        };
        let is_unsteady_click =
            self.input.held.get().is_some() || press.is_some_and(|press| press.reach < SLIP);
        if drag.from() == drag.to() && is_unsteady_click {
            self.input.drag.set(None);
            self.input.choose(drag.from());
        } else {
            self.input.release(drag, Leg::Drop);
        }
    }

    pub fn cancel(self) {
        self.press.set_value(None);
        self.input.drag.set(None);
    }

    fn button(self, peg: u8) -> Option<HtmlElement> {
        let board = self.board.get_untracked()?;
        discs::peg(&board, peg)?.dyn_into().ok()
    }
}

fn peg_of(event: &Event) -> Option<u8> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.get_attribute("data-peg")?.parse().ok()
}
