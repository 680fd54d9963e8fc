//! What all games share: a game is a deal and a list of moves.

pub mod chance;
pub mod codec;
pub mod day;
pub mod job;
mod rules;
mod session;
#[cfg(test)]
pub mod testing;

pub use chance::Rng;
pub use rules::{Id, Outcome, Rules, Score, Status};
pub use session::Session;
