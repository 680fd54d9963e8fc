//! Where each cell is shown.

use crate::{
    games::minefield::{Level, Shape},
    i18n::minefield as t,
};

/// How a board lies on the screen. On a phone, Expert's rows are shown as columns.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub shown: Shape,
    upright: bool,
}

impl Layout {
    pub fn new(shape: Shape, narrow: bool) -> Self {
        let upright = narrow && shape == Level::Expert.setup().shape;
        let (rows, cols) = (shape.cols, shape.rows);
        let shown = if upright { Shape { rows, cols } } else { shape };
        Self { shown, upright }
    }

    /// The row and column in which a cell is shown.
    pub fn position(self, cell: usize) -> (usize, usize) {
        match self.upright {
            true => (cell % self.shown.rows, cell / self.shown.rows),
            false => self.shown.row_col(cell),
        }
    }

    pub fn cell_at(self, row: usize, col: usize) -> usize {
        match self.upright {
            true => col * self.shown.rows + row,
            false => row * self.shown.cols + col,
        }
    }

    pub fn place(self, cell: usize) -> String {
        let (row, col) = self.position(cell);
        t::PLACE.with(&[&(row + 1), &(col + 1)])
    }
}
