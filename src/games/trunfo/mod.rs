//! Trunfo: decks as documents, and the matches played with them.

pub mod deck;
mod value;
