//! What all games share: a game is a deal and a list of moves.

pub mod backup;
pub mod chance;
pub mod codec;
pub mod day;
pub mod job;
mod lang;
pub mod link;
pub mod profile;
pub mod record;
mod rules;
pub mod save;
mod session;
pub mod shelf;
pub mod stats;
pub mod table;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
pub mod tests;
pub mod vault;

pub use chance::Rng;
pub use lang::Lang;
pub use rules::{Id, Outcome, Rules, Score, Status};
pub use session::Session;
