//! The rules of each game, in plain Rust. They import `engine` and never each other; the
//! three files beside them go through all that is stored.

pub mod backup;
pub mod bowling;
pub mod catalogue;
pub mod grid;
pub mod minefield;
pub mod restore;
#[cfg(test)]
mod tests;
pub mod tower;
pub mod trunfo;
