//! The one kind of move: a row or a column slides one cell and wraps.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];

    pub fn across(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }
}

/// One byte in a save or a link: the line, then a bit for the direction, then one for the axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shift(u8);

impl Shift {
    /// Forward is right for a row and down for a column.
    pub fn new(axis: Axis, line: usize, forward: bool) -> Self {
        Self((line as u8) << 2 | u8::from(forward) << 1 | axis as u8)
    }

    /// Every shift of a board.
    pub fn all(size: usize) -> impl Iterator<Item = Self> {
        (0..4 * size as u8).map(Self)
    }

    pub fn axis(self) -> Axis {
        Axis::BOTH[usize::from(self.0 & 1)]
    }

    pub fn is_forward(self) -> bool {
        self.0 & 2 != 0
    }

    pub fn line(self) -> usize {
        usize::from(self.0 >> 2)
    }

    pub fn reversed(self) -> Self {
        Self(self.0 ^ 2)
    }

    /// Left, up, right and down are 0 to 3.
    pub fn direction(self) -> usize {
        usize::from(self.0 & 3)
    }
}

/// The specification's log line, such as `E0`: esquerda, cima, direita, baixo.
impl fmt::Display for Shift {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let side = ["E", "C", "D", "B"][self.direction()];
        write!(out, "{side}{}", self.line())
    }
}
