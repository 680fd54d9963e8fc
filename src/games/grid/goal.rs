//! The two readings of the specification's goal.

use serde::{Deserialize, Serialize};

use super::{Board, COLOURS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// All the cells of each colour are joined side to side, not across the board's edge.
    #[default]
    Groups,
    /// Each quarter of the board has one colour.
    Squares,
}

impl Goal {
    pub const BOTH: [Self; 2] = [Self::Groups, Self::Squares];

    pub fn name(self) -> &'static str {
        match self {
            Self::Groups => "groups",
            Self::Squares => "squares",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|goal| goal.name() == name)
    }

    /// How near the goal is: the cells in each colour's largest group, or those in their own
    /// quarter under the best choice of quarters.
    pub fn placed(self, board: &Board) -> usize {
        match self {
            Self::Groups => board.groups().largest.iter().sum(),
            Self::Squares => Layout::Quarters.nearest(board).1,
        }
    }

    /// For each cell, whether `placed` counts it.
    pub(super) fn placed_cells(self, board: &Board) -> Vec<bool> {
        if self == Self::Groups {
            return board.in_largest_groups();
        }
        let target = Layout::Quarters.painted(board.size, Layout::Quarters.nearest(board).0);
        let pairs = board.cells.iter().zip(target.cells);
        pairs.map(|(&colour, wanted)| colour == wanted).collect()
    }

    pub fn is_met(self, board: &Board) -> bool {
        self.placed(board) == board.cells.len()
    }

    pub(super) fn layouts(self) -> &'static [Layout] {
        match self {
            Self::Groups => &[Layout::Quarters, Layout::Bands, Layout::Stripes],
            Self::Squares => &[Layout::Quarters],
        }
    }
}

/// A way to cut the board into four equal rectangles.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Quarters,
    /// One above another.
    Bands,
    /// Side by side.
    Stripes,
}

/// The colour of each of a layout's four parts.
pub(super) type Order = [u8; COLOURS];

pub(super) const ORDERS: usize = 24;

pub(super) fn order(mut rank: usize) -> Order {
    let mut order = [0, 1, 2, 3];
    for last in 1..COLOURS {
        order.swap(last, rank % (last + 1));
        rank /= last + 1;
    }
    order
}

impl Layout {
    pub fn part(self, size: usize, row: usize, column: usize) -> usize {
        match self {
            Self::Quarters => 2 * usize::from(2 * row >= size) + usize::from(2 * column >= size),
            Self::Bands => COLOURS * row / size,
            Self::Stripes => COLOURS * column / size,
        }
    }

    pub fn painted(self, size: usize, order: Order) -> Board {
        Board::from_fn(size, |row, column| order[self.part(size, row, column)])
    }

    /// The order of colours that the board most agrees with, and in how many cells.
    pub fn nearest(self, board: &Board) -> (Order, usize) {
        let size = board.size;
        let mut census = [[0; COLOURS]; COLOURS];
        for (cell, &colour) in board.cells.iter().enumerate() {
            census[self.part(size, cell / size, cell % size)][usize::from(colour)] += 1;
        }
        let mut best = (order(0), 0);
        for order in (0..ORDERS).map(order) {
            let agreed = (0..COLOURS).map(|part| census[part][usize::from(order[part])]);
            let agreed = agreed.sum();
            if agreed > best.1 {
                best = (order, agreed);
            }
        }
        best
    }
}
