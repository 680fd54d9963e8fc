//! Trunfo: decks as documents, and the matches played with them.

pub mod balance;
pub mod browse;
pub mod deck;
pub mod draft;
pub mod imposition;
pub mod link;
pub mod matches;
pub mod sheets;
pub mod starter_deck;
pub mod store;
#[cfg(test)]
mod tests;
mod value;
