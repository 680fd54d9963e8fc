//! The three ways to move a disc: two clicks, the keys, or a drag.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::{event_target, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, PointerEvent};

use super::{
    discs::{self, Leg},
    hand::{Doing, Hand},
};
use crate::{
    games::tower::Move,
    platform::events::{is_typing, listen},
};

/// A press that moves fewer pixels than this is a click.
const DRAG_THRESHOLD: i32 = 12;

#[derive(Clone, Copy)]
struct Press {
    peg: u8,
    x: i32,
    y: i32,
}

struct Input {
    hand: Hand,
    root: Element,
    press: Cell<Option<Press>>,
    /// Outlasts the drag, so that the click which follows it can be ignored.
    dragged: Cell<bool>,
}

type Handler = fn(&Input, &PointerEvent) -> Option<()>;

pub fn connect(hand: Hand, root: &Element) {
    let input = Rc::new(Input {
        hand,
        root: root.clone(),
        press: Cell::new(None),
        dragged: Cell::new(false),
    });
    let handlers: [(_, Handler); 7] = [
        ("focusin", |input, event| input.point_at(event)),
        ("click", Input::click),
        ("pointerdown", Input::grab),
        ("pointermove", Input::carry),
        // Otherwise a quick drag ends as a fling, and the next tap only stops that.
        ("touchmove", |input, event| {
            input.dragged.get().then(|| event.prevent_default())
        }),
        ("pointerup", Input::let_go),
        ("pointercancel", Input::cancel),
    ];
    for (name, handler) in handlers {
        let input = input.clone();
        listen(root, name, move |event| _ = handler(&input, event));
    }
    listen(&window(), "keydown", move |event| _ = input.key(event));
}

fn peg_of(event: &Event) -> Option<u8> {
    let peg = event_target::<Element>(event)
        .closest("[data-peg]")
        .ok()??;
    Some(peg.get_attribute("data-peg")?.bytes().next()? - b'0')
}

impl Input {
    fn point_at(&self, event: &Event) -> Option<()> {
        self.hand.set(Doing {
            cursor: peg_of(event)?,
            ..self.hand.doing()
        });
        Some(())
    }

    fn click(&self, click: &PointerEvent) -> Option<()> {
        // A click made by the keyboard has no detail.
        if !self.dragged.take() || click.detail() == 0 {
            self.hand.choose(peg_of(click)?);
        }
        Some(())
    }

    fn key(&self, event: &KeyboardEvent) -> Option<()> {
        if event.ctrl_key() || event.meta_key() || event.alt_key() || is_typing(event) {
            return None;
        }
        let pegs = self.hand.tower()?.pegs();
        let cursor = match event.key().as_bytes() {
            &[digit @ b'1'..=b'9'] if digit - b'1' < pegs => {
                if !event.repeat() {
                    self.hand.choose(digit - b'1');
                }
                digit - b'1'
            }
            b"ArrowLeft" => (peg_of(event)? + pegs - 1) % pegs,
            b"ArrowRight" => (peg_of(event)? + 1) % pegs,
            b"Escape" => {
                self.press.take();
                self.hand.put_back();
                return None;
            }
            _ => return None,
        };
        event.prevent_default();
        // The focus follows only where it is on the board already.
        let peg = peg_of(event).and(discs::peg(&self.root, cursor))?;
        peg.unchecked_into::<HtmlElement>().focus().ok()
    }

    fn grab(&self, pointer: &PointerEvent) -> Option<()> {
        pointer.is_primary().then(|| self.cancel(pointer))?;
        self.dragged.set(false);
        let peg =
            peg_of(pointer).filter(|&peg| pointer.button() == 0 && self.hand.top(peg).is_some())?;
        self.press.set(Some(Press {
            peg,
            x: pointer.client_x(),
            y: pointer.client_y(),
        }));
        discs::peg(&self.root, peg)?
            .set_pointer_capture(pointer.pointer_id())
            .ok()
    }

    fn carry(&self, pointer: &PointerEvent) -> Option<()> {
        let press = self.press.get().filter(|_| pointer.is_primary())?;
        let (x, y) = (pointer.client_x() - press.x, pointer.client_y() - press.y);
        if !self.dragged.get() && x.abs().max(y.abs()) < DRAG_THRESHOLD {
            return None;
        }
        self.dragged.set(true);
        let disc = discs::peg(&self.root, press.peg)?.last_element_child()?;
        discs::set_number(&disc, "--drag-x", x);
        discs::set_number(&disc, "--drag-y", y);
        let frame = self.root.get_bounding_client_rect();
        let pegs = self.hand.tower()?.pegs();
        let column =
            (f64::from(pointer.client_x()) - frame.left()) / frame.width() * f64::from(pegs);
        let drag = Some(Move::new(press.peg, (column as u8).min(pegs - 1)));
        self.hand.set(Doing {
            drag,
            ..self.hand.doing()
        });
        Some(())
    }

    fn let_go(&self, pointer: &PointerEvent) -> Option<()> {
        pointer.is_primary().then(|| self.press.take())?;
        let Doing { drag, held, .. } = self.hand.doing();
        let (from, to) = (drag?.from(), drag?.to());
        // With a disc already lifted, a drag that goes nowhere was an unsteady second click.
        let from = held.filter(|_| from == to).unwrap_or(from);
        self.hand.release(Move::new(from, to), Leg::Drop);
        Some(())
    }

    fn cancel(&self, _: &PointerEvent) -> Option<()> {
        self.press.take()?;
        self.hand.set(Doing {
            drag: None,
            ..self.hand.doing()
        });
        Some(())
    }
}
