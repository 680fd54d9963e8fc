//! Where the mines lie. This is what saves and links carry.

use serde::{Deserialize, Serialize};

use super::Shape;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub shape: Shape,
    /// A bit per cell, lowest bit first.
    mines: Vec<u8>,
    /// The safe cell to open first. A typed or imported board has none.
    pub start: Option<usize>,
    /// From `start`, logic alone finishes the board.
    pub no_guess: bool,
}

impl Deal {
    pub(super) fn new(shape: Shape, layout: &[bool]) -> Self {
        let mut mines = vec![0; layout.len().div_ceil(8)];
        for (cell, &mine) in layout.iter().enumerate() {
            mines[cell / 8] |= u8::from(mine) << (cell % 8);
        }
        Self {
            shape,
            mines,
            start: None,
            no_guess: false,
        }
    }

    pub(super) fn is_mine(&self, cell: usize) -> bool {
        self.mines[cell / 8] >> (cell % 8) & 1 == 1
    }

    pub(super) fn mines(&self) -> Vec<usize> {
        (0..self.shape.cells())
            .filter(|&cell| self.is_mine(cell))
            .collect()
    }

    pub(super) fn is_legal(&self) -> bool {
        self.shape.is_legal()
            && self.mines.len() == self.shape.cells().div_ceil(8)
            && match self.start {
                Some(start) => start < self.shape.cells() && !self.is_mine(start),
                None => !self.no_guess && self.mines().len() < self.shape.cells(),
            }
    }
}
