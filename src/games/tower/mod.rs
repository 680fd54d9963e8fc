//! The Tower of Hanoi: rules, deals, solver and the recursion of the lesson.

mod challenge;
mod deal;
pub mod lesson;
mod rules;
pub mod search;
mod solver;
#[cfg(test)]
mod tests;
mod three_pegs;

pub use deal::{DISCS, Deal, PEGS};
pub use rules::{Error, Move, Tower};
pub use solver::{Hint, Quality, Solution, Solver};
