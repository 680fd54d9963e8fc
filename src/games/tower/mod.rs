//! The rules of tower.
