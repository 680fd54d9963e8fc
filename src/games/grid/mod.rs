//! The rules of grid.
