//! What the next moves of a solution are for: the first point at which more cells are in place.

use super::{Board, Goal, Shift};

/// Past this many moves with nothing gained, a person can't be expected to see the point.
const SEEN_AHEAD: usize = 2;

/// A cell that is on its way somewhere. Cells are counted row after row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub colour: u8,
    pub cell: usize,
    pub place: usize,
    /// Until it is there, with the next one.
    pub moves: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// One of the cells that come into place.
    pub aim: Aim,
    /// How many more are in place by then.
    pub gained: usize,
}

impl Reason {
    /// `None` where the shifts gain nothing, which those of a solution always do.
    pub fn of(board: &Board, goal: Goal, shifts: &[Shift]) -> Option<Self> {
        let (placed, mut after) = (goal.placed(board), board.clone());
        let moves = 1 + shifts.iter().position(|&shift| {
            after.shift(shift);
            goal.placed(&after) > placed
        })?;
        let (was_placed, is_placed) = (goal.placed_cells(board), goal.placed_cells(&after));
        let aim = |cell: usize| Aim {
            colour: board.cells[cell],
            cell,
            place: (shifts[..moves].iter()).fold(cell, |cell, &shift| board.follow(cell, shift)),
            moves,
        };
        let arrivals = (0..board.cells.len())
            .map(aim)
            .filter(|aim| !was_placed[aim.cell] && is_placed[aim.place]);
        // The plainest to follow is one that the very next move carries.
        let stays = |aim: &Aim| {
            (
                board.follow(aim.cell, shifts[0]) == aim.cell,
                aim.place == aim.cell,
            )
        };
        Some(Self {
            aim: arrivals.min_by_key(stays)?,
            gained: goal.placed(&after) - placed,
        })
    }

    pub fn is_plain_to_see(self) -> bool {
        self.aim.moves <= SEEN_AHEAD
    }
}
