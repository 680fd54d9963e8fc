//! The stated levels, and the limits of a custom board.

use super::{MAX_SIDE, Shape};

/// What a player chooses before the first click.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Setup {
    pub shape: Shape,
    pub mines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CustomError {
    Rows,
    Cols,
    OneCell,
    Mines { most: usize },
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.id() == id)
    }

    pub fn setup(self) -> Setup {
        let (rows, cols, mines) =
            [(9, 9, 10), (16, 16, 40), (30, 30, 160), (16, 30, 99)][self as usize];
        Setup::new(rows, cols, mines)
    }
}

impl Setup {
    pub fn new(rows: usize, cols: usize, mines: usize) -> Self {
        let shape = Shape { rows, cols };
        Self { shape, mines }
    }

    /// Reads the custom board's three fields as typed.
    pub fn custom(rows: &str, cols: &str, mines: &str) -> Result<Self, CustomError> {
        let up_to = |text: &str, most| text.trim().parse().ok().filter(|n| (1..=most).contains(n));
        let rows = up_to(rows, MAX_SIDE).ok_or(CustomError::Rows)?;
        let cols = up_to(cols, MAX_SIDE).ok_or(CustomError::Cols)?;
        let most = rows * cols - 1;
        if most == 0 {
            return Err(CustomError::OneCell);
        }
        let mines = up_to(mines, most).ok_or(CustomError::Mines { most })?;
        Ok(Self::new(rows, cols, mines))
    }

    pub fn is_legal(self) -> bool {
        self.shape.is_legal() && self.mines < self.shape.cells()
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.setup() == self)
    }
}
