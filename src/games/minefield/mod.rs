//! Minefield: rules, dealing, odds, hints, reviews, drills and file formats. `docs/minefield.md`
//! and `docs/minefield-study.md` explain them.

pub mod analysis;
mod challenge;
mod deal;
pub mod dealer;
mod deduce;
pub mod drills;
pub mod examples;
pub mod figures;
pub mod formats;
pub mod hint;
mod level;
pub mod odds;
pub mod pattern;
mod proof;
pub mod recordings;
pub mod review;
mod rules;
mod shape;
mod task;
#[cfg(test)]
pub(crate) mod tests;
mod view;

pub use deal::Deal;
pub use level::{CustomError, Level, Setup};
pub use rules::{Action, Minefield, Move, Refusal};
pub use shape::{MAX_SIDE, Shape};
pub use view::{Seen, View};
