//! What is known of a game beside its moves: whose it is, where it came from, and what it counts for.

use serde::{Deserialize, Serialize};

use super::{Id, Stored, day::Day, id};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    #[default]
    Dealt,
    Daily(Day),
    /// Dealt under `?seed=`.
    Seeded,
    /// From `?board=` or a file.
    Chosen,
    /// A board that the player has met before.
    Retry,
    Link,
    /// A day's puzzle that was opened after that day. It earns no streak.
    PastDaily(Day),
    /// The first attempt at someone's challenge.
    Challenge(u32),
    /// Played in another program, which recorded it.
    Imported,
}

/// A deal that many people play, once each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Occasion {
    Day(Day),
    Challenge(u32),
}

impl Occasion {
    /// The one that a game is an attempt at, or else the challenge that sharing it makes.
    pub fn of(game: Id, source: Source) -> Self {
        source
            .occasion()
            .unwrap_or(Self::Challenge(id::public(game)))
    }

    /// As storage keys spell it.
    pub fn key(self) -> String {
        match self {
            Self::Day(Day(day)) => format!("d{day:x}"),
            Self::Challenge(challenge) => format!("c{challenge:x}"),
        }
    }
}

impl Source {
    /// Whether the player may have known the deal beforehand.
    pub fn is_foreseeable(self) -> bool {
        !matches!(self, Self::Dealt | Self::Imported) && self.occasion().is_none()
    }

    /// A challenge is fair, but its sender chose the deal.
    pub fn sets_bests(self) -> bool {
        !matches!(self, Self::Challenge(_))
    }

    pub fn occasion(self) -> Option<Occasion> {
        match self {
            Self::Challenge(challenge) => Some(Occasion::Challenge(challenge)),
            _ => self.day().map(Occasion::Day),
        }
    }

    pub fn day(self) -> Option<Day> {
        match self {
            Self::Daily(day) | Self::PastDaily(day) => Some(day),
            _ => None,
        }
    }
}

/// Where a game stands with the history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// Its result is still to come.
    #[default]
    Open,
    Filed,
    /// Its result is filed and stands, and the player went back into it.
    Practice,
    /// It was over when it arrived, so it is nobody's result here.
    Uncounted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountsFor {
    Nothing,
    /// The history, and the count of assisted games.
    History,
    /// The history, records and streaks.
    Records,
}

/// A solution that waits ahead of the cursor, from the move `from` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub from: usize,
    pub optimal: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// `None` is the guest.
    pub owner: Option<Id>,
    pub source: Source,
    /// A hint, a solution, shown odds or an undone move. Nothing clears it.
    pub helped: bool,
    pub standing: Standing,
    /// Milliseconds since 1970, where known.
    pub changed_at: Option<u64>,
    /// When it first ended, which a correction leaves as it is.
    pub finished_at: Option<u64>,
    pub paused: bool,
    pub solution: Option<Solution>,
    /// Undo stops at this move.
    pub undo_floor: usize,
    /// Every move so far came in a link.
    pub is_senders: bool,
    /// The game in progress that made way for this one without the player's asking.
    pub set_aside: Option<Id>,
}

impl Stored for Notes {}

impl Notes {
    pub fn new(owner: Option<Id>, source: Source) -> Self {
        Self {
            owner,
            source,
            ..Self::default()
        }
    }

    /// The one place that decides it.
    pub fn counts_for(&self) -> CountsFor {
        match self.standing {
            Standing::Practice | Standing::Uncounted => CountsFor::Nothing,
            _ if self.helped || self.source.is_foreseeable() => CountsFor::History,
            _ => CountsFor::Records,
        }
    }

    pub fn is_assisted(&self) -> bool {
        self.counts_for() != CountsFor::Records
    }

    /// Whether its throws go into a player's own statistics. A seed doesn't make them less theirs.
    pub fn is_own_effort(&self) -> bool {
        !self.helped && self.source != Source::Link
    }

    /// The guest's games are everyone's, so that signing up hides no game; an attempt is personal.
    pub fn is_open_to(&self, player: Option<Id>) -> bool {
        self.owner == player || (self.owner.is_none() && self.source.occasion().is_none())
    }
}
