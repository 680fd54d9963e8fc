//! The rules of minefield.
