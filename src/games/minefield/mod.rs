//! Minefield: rules, dealing, odds, hints and file formats. `docs/minefield.md` explains them.

mod challenge;
mod deal;
pub mod dealer;
mod deduce;
pub mod formats;
pub mod hint;
mod level;
pub mod odds;
pub mod review;
mod rules;
mod shape;
mod task;
#[cfg(test)]
mod tests;
mod view;

pub use deal::Deal;
pub use level::{CustomError, Level, Setup};
pub use rules::{Action, Minefield, Move, Refusal};
pub use shape::{MAX_SIDE, Shape};
pub use view::{Seen, View};
