//! The board's geometry. A cell is its index, row by row.

use serde::{Deserialize, Serialize};

pub const MAX_SIDE: usize = 100;

/// A set of a cell's neighbours: bit `8 * row + col` of the 3×3 block around it. With rows eight
/// bits apart, one shift lines up the sets of two nearby cells.
pub type Around = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub rows: usize,
    pub cols: usize,
}

impl Shape {
    pub fn is_legal(self) -> bool {
        self.rows <= MAX_SIDE && self.cols <= MAX_SIDE && self.cells() >= 2
    }

    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    pub fn row_col(self, cell: usize) -> (usize, usize) {
        (cell / self.cols, cell % self.cols)
    }

    /// How many king's moves lie between two cells.
    pub fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.row_col(from), self.row_col(to));
        from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
    }

    pub fn neighbours(self, cell: usize) -> Neighbours {
        let (row, col) = self.row_col(cell);
        let unless = |at_edge, side: Around| if at_edge { !side } else { !0 };
        let set = 0x07_05_07
            & unless(row == 0, 0x00_00_07)
            & unless(row + 1 == self.rows, 0x07_00_00)
            & unless(col == 0, 0x01_01_01)
            & unless(col + 1 == self.cols, 0x04_04_04);
        self.around(cell, set)
    }

    pub fn around(self, centre: usize, set: Around) -> Neighbours {
        Neighbours {
            centre,
            cols: self.cols,
            set,
        }
    }
}

/// Some of the cells around one cell.
#[derive(Clone)]
pub struct Neighbours {
    centre: usize,
    cols: usize,
    pub set: Around,
}

impl Neighbours {
    /// The next neighbour, and the bit that stands for the centre in that neighbour's own sets.
    pub fn next_facing(&mut self) -> Option<(usize, Around)> {
        if self.set == 0 {
            return None;
        }
        let bit = self.set.trailing_zeros() as usize;
        self.set &= self.set - 1;
        let cell = self.centre + bit / 8 * self.cols + bit % 8 - self.cols - 1;
        Some((cell, 1 << (18 - bit)))
    }
}

impl Iterator for Neighbours {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        Some(self.next_facing()?.0)
    }
}
