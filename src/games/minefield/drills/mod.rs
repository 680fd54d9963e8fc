//! Small positions to practise on: from the player's own games, or made for a pattern.

mod attempt;
mod generate;
mod mistakes;
mod notebook;

pub use attempt::{Attempt, Progress};
pub use generate::generate;
pub use mistakes::mistakes;
pub use notebook::{Card, Notebook, Score};
use serde::{Deserialize, Serialize};

use super::{Shape, pattern::Pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Cell {
    Safe,
    Mine,
    /// A mine that the player is told of.
    Flagged,
    Open,
}

/// A whole small board, with no total of mines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    shape: Shape,
    cells: Vec<Cell>,
    /// The safe cell that it is about. Others may be safe too.
    key: usize,
    /// `None` where its proof has no name.
    pub pattern: Option<Pattern>,
}

impl Drill {
    /// How many ways there are to turn or mirror a board, with leaving it as it is.
    pub const TURNS: usize = 8;

    /// Turn 0 leaves it as it is.
    pub fn turned(&self, turn: usize) -> Self {
        let Shape { rows, cols } = self.shape;
        let [flips_rows, flips_cols, transposes] = [1, 2, 4].map(|bit| turn & bit != 0);
        let place = |cell| {
            let (row, col) = self.shape.row_col(cell);
            let row = if flips_rows { rows - 1 - row } else { row };
            let col = if flips_cols { cols - 1 - col } else { col };
            if transposes {
                col * rows + row
            } else {
                row * cols + col
            }
        };
        let mut turned = Self {
            key: place(self.key),
            ..self.clone()
        };
        if transposes {
            turned.shape = Shape {
                rows: cols,
                cols: rows,
            };
        }
        for (cell, &kind) in self.cells.iter().enumerate() {
            turned.cells[place(cell)] = kind;
        }
        turned
    }
}
