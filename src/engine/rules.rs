//! The contract between a game and everything that is written once for all games.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Names a session, a profile, a deck or a card. Ids made later are larger.
pub type Id = u64;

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

/// What one person's finished game adds to the records.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    /// The profile that the deal names; `None` credits whoever is signed in, or the guest.
    pub profile: Option<Id>,
    pub outcome: Outcome,
    /// Pins, in a game that is ranked by points and not by time and moves.
    pub points: Option<u16>,
}

/// A game without chance and without a browser. Deals and moves are stored and shared as
/// `postcard` bytes, so the order of their fields and variants is a released format.
pub trait Rules: Sized + Clone + 'static {
    /// The starting position. It may come from a hostile link, so `start` checks all of it.
    type Deal: Clone + PartialEq + Serialize + DeserializeOwned;
    /// A choice, with whatever chance made of it.
    type Move: Clone + PartialEq + Serialize + DeserializeOwned;
    /// What a view must redraw or animate.
    type Change;
    /// Which rule was broken; the view words it.
    type Error;

    /// Names the game in storage keys, links and records: lower-case letters only.
    const NAME: &'static str;
    /// False where a move records something that really happened, so undoing it is a correction.
    const UNDO_IS_HELP: bool = true;

    fn start(deal: &Self::Deal) -> Result<Self, Self::Error>;

    /// Leaves the game unchanged on error.
    fn play(&mut self, step: Self::Move) -> Result<Self::Change, Self::Error>;

    fn status(&self) -> Status;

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
