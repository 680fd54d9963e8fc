//! The rules of each game, in plain Rust. They import `engine` and never each other.

pub mod bowling;
pub mod grid;
pub mod minefield;
pub mod tower;
pub mod trunfo;
