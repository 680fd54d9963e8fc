//! Where each cell is shown.

use leptos::prelude::*;

use crate::{
    games::minefield::{Level, Shape},
    i18n::minefield as t,
};

const PAGE_ROWS: usize = 10;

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

    /// Where a key takes the cursor, if it is one that moves it.
    pub fn step(self, cell: usize, key: &str) -> Option<usize> {
        let (row, col) = self.position(cell);
        let (row, col) = match key {
            "arrowup" => (row.saturating_sub(1), col),
            "arrowdown" => (row + 1, col),
            "arrowleft" => (row, col.saturating_sub(1)),
            "arrowright" => (row, col + 1),
            "pageup" => (row.saturating_sub(PAGE_ROWS), col),
            "pagedown" => (row + PAGE_ROWS, col),
            "home" => (row, 0),
            "end" => (row, usize::MAX),
            _ => return None,
        };
        Some(self.cell_at(row.min(self.shown.rows - 1), col.min(self.shown.cols - 1)))
    }
}

/// Names the cells of one board as they are shown, even after the phone is turned.
#[derive(Clone, Copy)]
pub struct Places {
    pub shape: Shape,
    /// `None` for a board that is never shown upright.
    pub narrow: Option<RwSignal<bool>>,
}

impl Places {
    /// Tracked.
    pub fn of(self, cell: usize) -> String {
        Layout::new(self.shape, self.narrow.is_some_and(|narrow| narrow.get())).place(cell)
    }
}
