//! The colour grid: shift rows and columns in a circle until each colour is together.

mod board;
mod challenge;
pub mod course;
mod deal;
mod goal;
pub mod method;
pub mod reason;
pub mod review;
mod rules;
mod shift;
pub mod solver;
#[cfg(test)]
mod teaching_tests;
#[cfg(test)]
mod tests;

pub use board::{Board, COLOURS};
pub use deal::{Deal, Level, SizeRule, parse_size};
pub use goal::Goal;
pub use rules::{Grid, Refusal};
pub use shift::{Axis, Shift};
