//! The pegs, played by clicks, keys or dragging.

use leptos::{
    ev::{KeyboardEvent, MouseEvent, PointerEvent},
    html,
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::{
    discs::{self, Leg, Scene},
    hand::Hand,
};
use crate::{
    games::tower::{Move, Tower},
    i18n::tower as t,
    platform::{
        events::{is_typing, listen},
        task::{self, Task},
    },
    ui::{
        reactive::{effect, fresh},
        widgets::announce,
    },
};

/// A press that moves fewer pixels than this is a click.
const DRAG_THRESHOLD: i32 = 12;
/// As long as `--flight` in `style/tower.css`.
const FLIGHT_MS: u32 = 360;

#[derive(Clone, Copy)]
struct Press {
    peg: u8,
    x: i32,
    y: i32,
    is_drag: bool,
}

#[derive(Clone, Copy)]
struct Drag {
    from: u8,
    over: u8,
    x: i32,
    y: i32,
}

#[derive(Clone, Copy)]
struct Board {
    hand: Hand,
    root: NodeRef<html::Div>,
    pegs: Memo<u8>,
    scene: Memo<Scene>,
    hinted: Signal<Option<Move>>,
    /// The peg that is the board's one tab stop.
    cursor: RwSignal<u8>,
    /// Outlasts its release, so that the click which ends a drag can be ignored.
    press: StoredValue<Option<Press>>,
    drag: RwSignal<Option<Drag>>,
}

pub fn board(hand: Hand, hinted: Signal<Option<Move>>) -> AnyView {
    let game = hand.game;
    let scene = Memo::new(move |last| {
        let board = game.with(|tower| tower.board().to_vec());
        Scene::after(last, board.unwrap_or_default(), hand.leg())
    });
    let board = Board {
        hand,
        root: NodeRef::new(),
        pegs: Memo::new(move |_| game.with(Tower::pegs).unwrap_or(0)),
        scene,
        hinted,
        cursor: RwSignal::new(0),
        press: StoredValue::new(None),
        drag: RwSignal::new(None),
    };
    // Events capture one handle instead of a copy of every field.
    let handle = StoredValue::new(board);
    let Board {
        root, pegs, drag, ..
    } = board;
    let landing = Task::new();
    effect(move || {
        let Some(root) = root.get() else { return };
        let pointer: [(_, fn(Board, &PointerEvent)); 4] = [
            ("pointerdown", Board::grab),
            ("pointermove", Board::carry),
            ("pointerup", Board::let_go),
            ("pointercancel", |board, _| board.drag.set(None)),
        ];
        for (name, handler) in pointer {
            listen(&root, name, move |event: &PointerEvent| {
                if event.is_primary() {
                    handler(handle.get_value(), event);
                }
            });
        }
        listen(&root, "animationstart", move |_: &Event| {
            game.animating().set(true);
            landing.run(async move {
                task::sleep(FLIGHT_MS).await;
                game.animating().set(false);
            });
        });
    });
    listen(&window(), "keydown", move |key| handle.get_value().key(key));
    effect(move || {
        if let Some(flight) = scene.get().flight {
            announce(&untrack(|| {
                t::MOVED.with(&[&flight.disc, &(flight.to + 1)])
            }));
        }
    });
    view! {
        <div
            node_ref=root
            class="tower-board"
            role="group"
            aria-label=t::PEGS
            data-testid="tower-board"
            style=("--pegs", move || pegs.get().to_string())
            style=("--discs", move || scene.get().board.len().to_string())
        >
            {fresh(move || (0..pegs.get()).map(|peg| peg_button(handle, peg, drag)).collect_view().into_any())}
        </div>
    }
    .into_any()
}

fn peg_button(handle: StoredValue<Board>, peg: u8, drag: RwSignal<Option<Drag>>) -> AnyView {
    let board = move || handle.get_value();
    let selected = move || (board().hand.held.get() == Some(peg)).to_string();
    let offset = move |axis: usize| {
        move || {
            let drag = drag.get().filter(|drag| drag.from == peg);
            drag.map(|drag| format!("{}px", [drag.x, drag.y][axis]))
        }
    };
    view! {
        <button
            type="button"
            class=move || board().classes(peg)
            data-testid="tower-peg"
            data-peg=peg.to_string()
            data-selected=selected
            aria-pressed=selected
            aria-label=move || board().scene.get().describe(peg, &(peg + 1))
            tabindex=move || if board().cursor() == peg { "0" } else { "-1" }
            style=("--drag-x", offset(0))
            style=("--drag-y", offset(1))
            on:focus=move |_| board().cursor.set(peg)
            on:click=move |click| board().click(peg, &click)
        >
            {discs::stack(board().scene, peg)}
        </button>
    }
    .into_any()
}

impl Board {
    fn cursor(self) -> u8 {
        self.cursor.get().min(self.pegs.get().saturating_sub(1))
    }

    fn classes(self, peg: u8) -> String {
        let (hint, drag) = (self.hinted.get(), self.drag.get());
        let is_goal = |tower: &Tower| tower.is_goal(peg);
        let states = [
            (" goal", self.hand.game.with(is_goal) == Some(true)),
            (" hint-from", hint.map(Move::from) == Some(peg)),
            (" hint-to", hint.map(Move::to) == Some(peg)),
            (" dragged", drag.is_some_and(|drag| drag.from == peg)),
            (" target", drag.is_some_and(|drag| drag.over == peg)),
        ];
        let on = states.iter().filter(|(_, on)| *on);
        on.fold("tower-peg".to_owned(), |all, (name, _)| all + name)
    }

    fn click(self, peg: u8, click: &MouseEvent) {
        let ends_a_drag = self.press.get_value().is_some_and(|press| press.is_drag);
        self.press.set_value(None);
        // A click made by the keyboard or a screen reader has no detail.
        if !ends_a_drag || click.detail() == 0 {
            self.hand.choose(peg);
        }
    }

    fn key(self, event: &KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() || is_typing(event) {
            return;
        }
        let pegs = self.pegs.get();
        let is_inside = self
            .root
            .get()
            .is_some_and(|root| root.contains(Some(&event_target(event))));
        let cursor = match event.key().as_bytes() {
            &[digit @ b'1'..=b'9'] if digit - b'1' < pegs => {
                if !event.repeat() {
                    self.hand.choose(digit - b'1');
                }
                digit - b'1'
            }
            b"ArrowLeft" if is_inside => (self.cursor() + pegs - 1) % pegs,
            b"ArrowRight" if is_inside => (self.cursor() + 1) % pegs,
            b"Escape" => return self.hand.held.set(None),
            _ => return,
        };
        event.prevent_default();
        if let Some(peg) = self.element(cursor).filter(|_| is_inside) {
            let _ = peg.unchecked_into::<HtmlElement>().focus();
        }
    }

    fn element(self, peg: u8) -> Option<Element> {
        self.root.get()?.children().item(peg.into())
    }

    /// The peg in the pointer's column, or the nearest one.
    fn peg_at(self, pointer: &PointerEvent) -> u8 {
        let is_reached = |&peg: &u8| {
            let left = |element: Element| element.get_bounding_client_rect().left() as i32;
            self.element(peg)
                .is_some_and(|element| left(element) <= pointer.client_x())
        };
        (1..self.pegs.get()).rfind(is_reached).unwrap_or(0)
    }

    fn grab(self, pointer: &PointerEvent) {
        let (peg, x, y) = (self.peg_at(pointer), pointer.client_x(), pointer.client_y());
        let can_drag = pointer.button() == 0 && self.hand.top(peg).is_some();
        self.press.set_value(can_drag.then_some(Press {
            peg,
            x,
            y,
            is_drag: false,
        }));
        if let Some(element) = self.element(peg).filter(|_| can_drag) {
            let _ = element.set_pointer_capture(pointer.pointer_id());
        }
    }

    fn carry(self, pointer: &PointerEvent) {
        let Some(press) = self.press.get_value().filter(|_| pointer.buttons() == 1) else {
            return;
        };
        let (x, y) = (pointer.client_x() - press.x, pointer.client_y() - press.y);
        if press.is_drag || x.abs().max(y.abs()) >= DRAG_THRESHOLD {
            self.press.set_value(Some(Press {
                is_drag: true,
                ..press
            }));
            self.drag.set(Some(Drag {
                from: press.peg,
                over: self.peg_at(pointer),
                x,
                y,
            }));
        }
    }

    fn let_go(self, _: &PointerEvent) {
        let Some(Drag { from, over, .. }) = self.drag.get() else {
            return;
        };
        self.drag.set(None);
        // With a disc already lifted, a drag that goes nowhere was an unsteady second click.
        let held = self.hand.held.get().filter(|_| over == from);
        self.hand.release(held.unwrap_or(from), over, Leg::Drop);
    }
}

/// For a control that goes away once it is used.
pub fn focus() {
    if let Ok(Some(peg)) = document().query_selector(".tower-peg") {
        let _ = peg.unchecked_into::<HtmlElement>().focus();
    }
}
