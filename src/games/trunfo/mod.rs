//! Trunfo: decks as documents, and the matches played with them.

pub mod deck;
pub mod ready;
mod value;
