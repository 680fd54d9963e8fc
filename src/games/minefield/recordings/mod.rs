//! Games that other programs recorded. The worker reads a file into a `Recorded`, and the page
//! makes that a game of the history.

#[cfg(any(not(target_arch = "wasm32"), feature = "worker"))]
pub mod read;

use serde::{Deserialize, Serialize};

use super::{Deal, Minefield, Move, Shape};
use crate::engine::{
    Id, Session, Source, codec, finished::FinishedGame, id::RANDOM_BITS, notes::Notes,
    saved_game::SavedGame,
};

pub const MAX_FILE_BYTES: usize = 5_000_000;
pub const MAX_FILES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Avf,
    Evf,
    Mvf,
    Rmv,
}

impl Format {
    /// For a file input's `accept`.
    pub const EXTENSIONS: &str = ".avf,.evf,.mvf,.rmv";

    pub fn of_file(name: &str) -> Option<Self> {
        let ending = name.as_bytes().last_chunk::<4>()?;
        let mut formats =
            Self::EXTENSIONS
                .split(',')
                .zip([Self::Avf, Self::Evf, Self::Mvf, Self::Rmv]);
        let (_, format) =
            formats.find(|(extension, _)| ending.eq_ignore_ascii_case(extension.as_bytes()))?;
        Some(format)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    NotARecording,
    TooLarge,
    Empty,
    CutShort,
    /// A version of its format that the reader doesn't know.
    Version,
    Damaged,
    Size(Shape),
    /// Its moves neither win nor lose.
    Unfinished,
}

/// When a game began, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
    Unknown,
    Instant(u64),
    /// As the player's clock showed it, in a time zone that the file doesn't name.
    WallClock(u64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recorded {
    pub deal: Deal,
    pub moves: Vec<Move>,
    pub times: Vec<u32>,
    pub elapsed_ms: u32,
    pub start: Start,
}

impl Recorded {
    /// The same for the same game and player on any device, so that a file counts once.
    fn id(&self, player: Option<Id>) -> Id {
        let made_at = match self.start {
            Start::Unknown => 0,
            Start::Instant(ms) | Start::WallClock(ms) => ms,
        };
        let content = codec::to_bytes(&(player, &self.deal, &self.moves, self.elapsed_ms));
        (made_at << RANDOM_BITS).wrapping_add(codec::checksum(&content).into())
    }

    /// Loading is playing: every move goes through the rules.
    pub fn into_game(self, player: Option<Id>, started_at: u64) -> Result<FinishedGame, Fault> {
        let id = self.id(player);
        let mut session = Session::<Minefield>::replayed(id, self.deal, self.moves)
            .map_err(|_| Fault::Damaged)?;
        if !session.is_over() {
            return Err(Fault::Unfinished);
        }
        session.set_times(self.times);
        session.elapsed_ms = self.elapsed_ms;
        let notes = Notes {
            changed_at: Some(started_at + u64::from(self.elapsed_ms)),
            ..Notes::new(player, Source::Imported)
        };
        Ok(FinishedGame::of(&SavedGame::new(session, notes)))
    }
}
