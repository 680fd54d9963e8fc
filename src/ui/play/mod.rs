//! What every game's screen gets for free: a saved session with history, links, records and replay.

mod buttons;
mod controls;
mod earlier;
mod game;
mod history;
mod opening;
mod player;
mod share;
mod status;
mod timer;

pub use buttons::{DailyButton, NewGameButton};
pub use controls::Controls;
pub use game::{Game, Source};
pub use history::{Edits, UndoButtons};
pub use opening::{Setup, link_refusal};
pub use player::Player;
pub use share::{ShareButton, SharePanel};
pub use status::{GameStatus, MoveCount, Timer, readout};
