//! The rules of each game, in plain Rust. They import `engine` and never each other; the
//! files beside them go through every game.

pub mod backup;
pub mod bowling;
pub mod catalogue;
#[cfg(test)]
mod challenge_tests;
pub mod challenges;
pub mod grid;
pub mod minefield;
pub mod restore;
pub mod spreadsheets;
#[cfg(test)]
mod tests;
pub mod tower;
pub mod trunfo;
