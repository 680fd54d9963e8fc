//! The move that the player is in the middle of: a lifted disc, or a dragged one.

use leptos::prelude::*;

use super::{TowerGame, discs::Leg, words};
use crate::games::tower::Move;

#[derive(Clone, Copy)]
pub struct TowerInput {
    pub game: TowerGame,
    /// The peg whose top disc is lifted.
    pub held: RwSignal<Option<u8>>,
    /// The move that letting go of the dragged disc would try.
    pub drag: RwSignal<Option<Move>>,
    /// The peg that is the board's one tab stop.
    pub cursor: RwSignal<u8>,
    /// Where the last move's flight begins.
    pub first_leg: StoredValue<Leg>,
}

impl TowerInput {
    pub fn new(game: TowerGame) -> Self {
        let input = Self {
            game,
            held: RwSignal::new(None),
            drag: RwSignal::new(None),
            cursor: RwSignal::new(0),
            first_leg: StoredValue::new(Leg::Lift),
        };
        game.on_change(move |_, _| {
            input.put_back();
            input.first_leg.set_value(Leg::Lift);
        });
        input
    }

    /// The disc that can be lifted from a peg.
    pub fn top(self, peg: u8) -> Option<u8> {
        self.game.with(|tower| tower.lift(peg))?.ok()
    }

    /// A click on a peg: it lifts a disc, drops it, or puts it back.
    pub fn choose(self, peg: u8) {
        self.game.pause_playback();
        if let Some(from) = self.held.get() {
            return self.release(Move::new(from, peg), Leg::Travel);
        }
        if let Some(Err(error)) = self.game.with(|tower| tower.lift(peg)) {
            return self.game.refuse(words::refusal(&error));
        }
        self.game.forget_error();
        self.held.set(Some(peg));
    }

    pub fn put_back(self) {
        self.held.set(None);
        self.drag.set(None);
    }

    pub fn release(self, step: Move, first_leg: Leg) {
        self.put_back();
        if step.from() != step.to() && self.game.play(step) {
            self.first_leg.set_value(first_leg);
        }
    }
}
