//! What every game's screen gets for free: a running game with undo, links, a clock and a replay.

mod bots;
mod buttons;
mod controls;
mod earlier;
mod game;
mod opening;
mod player;
mod provenance;
mod share;
mod status;
mod undo;

pub use buttons::{DailyButton, NewGameButton};
pub use controls::Controls;
pub use game::Game;
pub use opening::{Archived, MATCH_PARAM, REPLAY_PARAM, Setup, link_refusal};
pub use player::Player;
pub use share::{ShareButton, SharePanel};
pub use status::{GameStatus, MoveCount, Readout, Timer};
pub use undo::{Edits, UndoButtons};

pub use crate::engine::Source;
