//! The contract between a game and everything that is written once for all games.

use serde::{Deserialize, Serialize};

use super::{Id, Stored};

/// Whose turn it is, or how the game ended. Seats count from 0; a puzzle has only seat 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing {
        turn: u8,
    },
    Won {
        winner: u8,
    },
    /// A puzzle was lost.
    Lost,
    Drawn,
}

impl Status {
    pub const SOLO_PLAYING: Self = Self::Playing { turn: 0 };
    pub const SOLO_WON: Self = Self::Won { winner: 0 };

    pub fn is_over(self) -> bool {
        !matches!(self, Self::Playing { .. })
    }

    /// How the game ended for one seat; `None` while it goes on.
    pub fn outcome_for(self, seat: u8) -> Option<Outcome> {
        match self {
            Self::Playing { .. } => None,
            Self::Won { winner } if winner == seat => Some(Outcome::Won),
            Self::Won { .. } | Self::Lost => Some(Outcome::Lost),
            Self::Drawn => Some(Outcome::Drawn),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
}

impl Outcome {
    /// As attributes and files spell it.
    pub fn key(self) -> &'static str {
        ["won", "lost", "drawn"][self as usize]
    }
}

/// What one person's finished game adds to the records.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// The profile that the deal names; `None` credits the game's owner.
    pub profile: Option<Id>,
    pub outcome: Outcome,
    /// Pins, in a game that is ranked by points and not by time and moves.
    pub points: Option<u16>,
}

/// One player, as a list of games names them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Empty where the screen has a default.
    pub name: String,
    pub is_bot: bool,
    pub points: Option<u16>,
}

/// How a board was cleared, in a game that has a `difficulty`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// How much of the difficulty was overcome.
    pub solved: u32,
    pub clicks: u32,
    pub has_flags: bool,
}

impl Effort {
    /// 3BV/s, over the time as it is shown. A game that ends on its first click has no speed.
    pub fn per_second(self, elapsed_ms: u32) -> Option<f64> {
        (elapsed_ms >= 10).then(|| f64::from(self.solved) * 100.0 / f64::from(elapsed_ms / 10))
    }

    pub fn efficiency(self) -> f64 {
        f64::from(self.solved) / f64::from(self.clicks.max(1))
    }
}

/// The kind of life that a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Genre {
    /// One person against the clock.
    Puzzle,
    /// Several players and no clock.
    Contest,
    /// A score sheet that stands in a list, and not in front, until it is deleted.
    ListedMatch,
    /// The sheet of a game that really happened, which belongs to whoever kept it.
    RealGame,
}

impl Genre {
    pub fn is_timed(self) -> bool {
        self == Self::Puzzle
    }

    /// Whether the result follows the sheet when that changes. Otherwise the first result stands.
    pub fn is_correctable(self) -> bool {
        matches!(self, Self::ListedMatch | Self::RealGame)
    }

    pub fn undo_is_help(self) -> bool {
        self != Self::RealGame
    }
}

/// A game without chance and without a browser. Deals and moves are stored and shared as
/// `postcard` bytes, so the order of their fields and variants is a released format.
pub trait Rules: Sized + Clone + 'static {
    /// The starting position. It may come from a hostile link, so `start` checks all of it.
    type Deal: Clone + PartialEq + Stored;
    /// A choice, with whatever chance made of it.
    type Move: Clone + PartialEq + Stored;
    /// What a view must redraw or animate.
    type Change;
    /// Which rule was broken; the view words it.
    type Error;

    /// Names the game in storage keys, links and records: lower-case letters only.
    const NAME: &'static str;
    const GENRE: Genre = Genre::Puzzle;

    fn start(deal: &Self::Deal) -> Result<Self, Self::Error>;

    /// Leaves the game unchanged on error.
    fn play(&mut self, step: Self::Move) -> Result<Self::Change, Self::Error>;

    fn status(&self) -> Status;

    /// In a daily or a challenge, refuses a first move that would make attempts unequal.
    fn check_opening(&self, _step: &Self::Move) -> Result<(), Self::Error> {
        Ok(())
    }

    /// False while the computer is to move, so that undo and redo stop only where a person chooses.
    fn awaits_person(&self) -> bool {
        true
    }

    /// The deal as a link carries it, which may add what this game has shown of it.
    fn deal_to_share(&self, deal: &Self::Deal) -> Self::Deal {
        deal.clone()
    }

    /// The level and variant whose records this game competes with, such as `4/groups`.
    fn variant(&self) -> String;

    /// Everyone at the table; nobody in a puzzle.
    fn seats(&self) -> Vec<Seat> {
        Vec::new()
    }

    /// The game's own measure of a finished board, such as Minefield's 3BV.
    fn difficulty(&self) -> Option<u32> {
        None
    }

    /// `None` until the game is over.
    fn effort(&self) -> Option<Effort> {
        None
    }

    /// One entry per person once the game is over. The default suits a puzzle.
    fn scores(&self) -> Vec<Score> {
        let score = |outcome| Score {
            profile: None,
            outcome,
            points: None,
        };
        self.status()
            .outcome_for(0)
            .map(score)
            .into_iter()
            .collect()
    }
}
