//! The solution that hints are taken from.
//!
//! Above 4×4, solving afresh after each hinted move could change its mind for ever. Hints follow
//! one plan for as long as the board is on it, so each leaves fewer moves than the one before.

use serde::{Deserialize, Serialize};

use crate::engine::Stored;
use crate::games::grid::{Board, Deal, Goal, Level, Shift};

#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    from: Deal,
    shifts: Vec<Shift>,
}

impl Stored for Plan {}

impl Plan {
    pub fn new(board: &Board, goal: Goal, shifts: Vec<Shift>) -> Self {
        let from = Deal::of(&board.cells, goal, Level::Random);
        Self { from, shifts }
    }

    /// What remains of the plan, if it passes through this position and wins. It may come from storage.
    pub fn rest(&self, board: &Board, goal: Goal) -> Option<&[Shift]> {
        let mut position = self.from.board().ok()?;
        let mut rest = None;
        for (played, &shift) in self.shifts.iter().enumerate() {
            if shift.line() >= position.size {
                return None;
            }
            if position == *board {
                rest = Some(&self.shifts[played..]);
            }
            position.shift(shift);
        }
        rest.filter(|_| self.from.goal == goal && goal.is_met(&position))
    }
}
