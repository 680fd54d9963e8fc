//! The colour grid: shift rows and columns in a circle until each colour is together.

mod board;
mod challenge;
mod deal;
mod goal;
mod rules;
mod shift;
pub mod solver;
#[cfg(test)]
mod tests;

pub use board::{Board, COLOURS};
pub use deal::{Deal, Level, SizeRule, parse_size};
pub use goal::Goal;
pub use rules::{Grid, Refusal};
pub use shift::{Axis, Shift};
