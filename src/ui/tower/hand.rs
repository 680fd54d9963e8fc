//! What the player is in the middle of: a lifted disc, a drag, a hint being followed.

use leptos::prelude::*;

use super::{coach::Advice, discs::Leg, screen::word};
use crate::{
    games::tower::{Move, Tower},
    ui::play::Game,
};

/// One value in one signal, since each type of signal adds to the download.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Doing {
    /// The peg whose top disc is lifted.
    pub held: Option<u8>,
    /// The move that letting go of the dragged disc would try.
    pub drag: Option<Move>,
    /// The peg that is the board's one tab stop.
    pub cursor: u8,
    /// How much of the last move's flight is left to show.
    pub leg: Leg,
    pub advice: Option<Advice>,
}

#[derive(Clone, Copy)]
pub struct Hand {
    pub game: Game<Tower>,
    doing: RwSignal<Doing>,
}

impl Hand {
    pub fn new(game: Game<Tower>) -> Self {
        let doing = RwSignal::new(Doing::default());
        let hand = Self { game, doing };
        game.on_change(move |_, _| {
            hand.set(Doing {
                cursor: hand.doing().cursor,
                ..Doing::default()
            })
        });
        hand
    }

    /// Tracked, like `tower`.
    pub fn doing(self) -> Doing {
        self.doing.get()
    }

    pub fn tower(self) -> Option<Tower> {
        self.game.with(Tower::clone)
    }

    pub fn set(self, doing: Doing) {
        if self.doing() != doing {
            self.doing.set(doing);
        }
    }

    /// The disc that can be lifted from a peg.
    pub fn top(self, peg: u8) -> Option<u8> {
        self.tower()?.lift(peg).ok()
    }

    /// A click on a peg: it lifts a disc, drops it, or puts it back.
    pub fn choose(self, peg: u8) {
        if let Some(from) = self.doing().held {
            return self.release(Move::new(from, peg), Leg::Travel);
        }
        if let Some(Err(error)) = self.tower().map(|tower| tower.lift(peg)) {
            return self.game.refuse(word(&error));
        }
        self.game.error().set(None);
        self.set(Doing {
            held: Some(peg),
            ..self.doing()
        });
    }

    pub fn put_back(self) {
        self.set(Doing {
            held: None,
            drag: None,
            ..self.doing()
        });
    }

    pub fn release(self, step: Move, leg: Leg) {
        self.put_back();
        if step.from() != step.to() && self.game.play(step) {
            self.set(Doing {
                leg,
                ..self.doing()
            });
        }
    }
}
