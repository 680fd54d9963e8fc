//! Minefield as a challenge.

use super::{Action, Deal, Minefield, Move, dealer};
use crate::engine::{
    challenge::{Challenge, Dealing},
    day::Day,
};

const ACTIONS: [Action; 5] = [
    Action::Open,
    Action::Chord,
    Action::Flag,
    Action::Question,
    Action::Unmark,
];

impl Challenge for Minefield {
    fn code(deal: &Deal, step: &Move) -> u32 {
        let place = usize::from(step.wasted) * deal.shape.cells() + step.cell;
        (place * ACTIONS.len() + step.action as usize) as u32
    }

    fn step_of(deal: &Deal, code: u32) -> Option<Move> {
        let (place, cells) = (code as usize / ACTIONS.len(), deal.shape.cells());
        Some(Move {
            action: ACTIONS[code as usize % ACTIONS.len()],
            cell: place % cells,
            wasted: (place / cells).try_into().ok()?,
        })
    }

    fn progress(&self) -> Option<f32> {
        let setup = self.view().setup();
        Some(1.0 - self.safe_left as f32 / (setup.shape.cells() - setup.mines) as f32)
    }

    fn daily(day: Day) -> Option<Dealing<Deal>> {
        Some(Box::new(dealer::daily(day)))
    }
}
