//! The disc in the player's hand, between the two halves of a move.

use leptos::prelude::*;

use super::discs::Leg;
use crate::{
    games::tower::{Move, Tower},
    ui::play::Game,
};

#[derive(Clone, Copy)]
pub struct Hand {
    pub game: Game<Tower>,
    /// The peg whose top disc is lifted.
    pub held: RwSignal<Option<u8>>,
    /// How much of the last move's flight is left to show.
    leg: StoredValue<Leg>,
}

impl Hand {
    pub fn new(game: Game<Tower>) -> Self {
        let (held, leg) = (RwSignal::new(None), StoredValue::new(Leg::Lift));
        game.on_change(move |_, _| {
            held.set(None);
            leg.set_value(Leg::Lift);
        });
        Self { game, held, leg }
    }

    /// A click on a peg: it lifts a disc, drops it, or puts it back.
    pub fn choose(self, peg: u8) {
        if let Some(from) = self.held.get_untracked() {
            return self.release(from, peg, Leg::Travel);
        }
        match self.game.with(|tower| tower.lift(peg)) {
            Some(Err(error)) => self.game.refuse(super::screen::word(&error)),
            _ => {
                self.game.error().set(None);
                self.held.set(Some(peg));
            }
        }
    }

    pub fn release(self, from: u8, to: u8, leg: Leg) {
        self.held.set(None);
        if from != to && self.game.play(Move::new(from, to)) {
            self.leg.set_value(leg);
        }
    }

    /// The disc that can be lifted from a peg.
    pub fn top(self, peg: u8) -> Option<u8> {
        self.game.with(|tower| tower.lift(peg))?.ok()
    }

    pub fn leg(self) -> Leg {
        self.leg.get_value()
    }
}
