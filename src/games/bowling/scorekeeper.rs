//! The scorekeeper: a real game's sheet, where a correction is a move like any other.

use serde::{Deserialize, Serialize};

use super::{
    line::{Ball, Impossible, Line, PERFECT},
    sheet::{Error, Row, Scored, Sheet, check_name},
};
use crate::engine::{Genre, Id, Rules, Score, Seat, Status, Stored};

pub const MAX_BOWLERS: u8 = 8;
pub const SERIES_GAMES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bowler {
    pub name: String,
    pub profile: Option<Id>,
    /// A league average, as typed. It comes before `known_average`.
    pub stated_average: Option<u16>,
    /// The average of the games that this browser held when the bowler was written in.
    pub known_average: Option<u16>,
}

impl Bowler {
    pub fn average(&self) -> Option<u16> {
        self.stated_average.or(self.known_average)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    pub base: u16,
    pub percent: u16,
}

impl Handicap {
    pub const USUAL: Self = Self {
        base: 220,
        percent: 90,
    };

    /// Fractions are dropped, and nobody above the base gives pins away.
    fn pins_for(self, average: u16) -> u16 {
        self.base.saturating_sub(average) * self.percent / 100
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub bowlers: Vec<Bowler>,
    pub handicap: Option<Handicap>,
    /// The sessions that came before this one in its series, oldest first.
    pub earlier: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Roll {
        seat: u8,
        ball: Ball,
    },
    Correct {
        seat: u8,
        frame: u8,
        balls: Vec<Ball>,
    },
    Line {
        seat: u8,
        balls: Vec<Ball>,
    },
    Total {
        seat: u8,
        total: u16,
    },
    Join(Bowler),
    Edit {
        seat: u8,
        bowler: Bowler,
    },
    Leave {
        seat: u8,
    },
    Handicap(Option<Handicap>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorekeeper {
    pub setup: Setup,
    pub sheet: Sheet,
}

impl Scorekeeper {
    /// Checks the setup and copies it into the rows.
    fn settle(&mut self) -> Result<(), Error> {
        let Setup {
            bowlers,
            handicap,
            earlier,
        } = &self.setup;
        if !(1..=usize::from(MAX_BOWLERS)).contains(&bowlers.len()) {
            return Err(Error::PlayerCount { most: MAX_BOWLERS });
        }
        if earlier.len() >= SERIES_GAMES || handicap.is_some_and(|h| h.base > PERFECT) {
            return Err(Error::ScoreOutOfRange);
        }
        if handicap.is_some_and(|handicap| handicap.percent > 100) {
            return Err(Error::PercentOutOfRange);
        }
        self.sheet.rows.resize(bowlers.len(), Row::default());
        for (seat, (bowler, row)) in bowlers.iter().zip(&mut self.sheet.rows).enumerate() {
            check_name(&bowler.name)?;
            if bowlers[..seat]
                .iter()
                .any(|other| same_name(&other.name, &bowler.name))
            {
                return Err(Error::NameTaken);
            }
            if bowler.average() > Some(PERFECT) {
                return Err(Error::ScoreOutOfRange);
            }
            row.name.clone_from(&bowler.name);
            row.profile = bowler.profile;
            row.handicap = handicap
                .zip(bowler.average())
                .map_or(0, |(handicap, average)| handicap.pins_for(average));
        }
        Ok(())
    }

    fn row(&mut self, seat: u8) -> Result<&mut Row, Error> {
        let row = self.sheet.rows.get_mut(usize::from(seat));
        row.ok_or(Error::NoSuchPlayer)
    }

    fn apply(&mut self, entry: Entry) -> Result<Option<Scored>, Error> {
        match entry {
            Entry::Roll { seat, ball } => {
                let row = self.row(seat)?;
                if row.is_finished() {
                    return Err(Impossible::AfterLastBall.into());
                }
                let shot = row.line.push(ball)?;
                return Ok(Some(Scored { seat, shot }));
            }
            Entry::Correct { seat, frame, balls } => {
                let row = self.row(seat)?;
                row.line = row.line.corrected(frame, &balls)?;
            }
            Entry::Line { seat, balls } => {
                let row = self.row(seat)?;
                (row.line, row.total_only) = (Line::of(&balls)?, None);
            }
            Entry::Total { total, .. } if total > PERFECT => return Err(Error::ScoreOutOfRange),
            Entry::Total { seat, total } => {
                let row = self.row(seat)?;
                (row.line, row.total_only) = (Line::default(), Some(total));
            }
            Entry::Join(bowler) => self.setup.bowlers.push(bowler),
            Entry::Edit { seat, bowler } => {
                let started = self.row(seat)?.has_started();
                let old = &mut self.setup.bowlers[usize::from(seat)];
                if started && old.average() != bowler.average() {
                    return Err(Error::HandicapFixed);
                }
                *old = bowler;
            }
            Entry::Leave { seat } => {
                self.row(seat)?;
                self.sheet.rows.remove(seat.into());
                self.setup.bowlers.remove(seat.into());
            }
            Entry::Handicap(_) if self.sheet.has_started() => return Err(Error::HandicapFixed),
            Entry::Handicap(handicap) => self.setup.handicap = handicap,
        }
        self.settle().map(|()| None)
    }

    /// The next game of the series that session `id` belongs to; `None` after the third.
    pub fn next_in_series(&self, id: Id) -> Option<Setup> {
        let mut setup = self.setup.clone();
        setup.earlier.push(id);
        (setup.earlier.len() < SERIES_GAMES).then_some(setup)
    }
}

/// Names are what ties a bowler's games together, so `ana` is `Ana`.
pub fn same_name(one: &str, other: &str) -> bool {
    // Beyond Latin-1, a saved sheet may hold names that differ only in case, and it must still open.
    let fold = |letter: char| {
        letter
            .to_lowercase()
            .next()
            .filter(|_| letter <= 'ÿ')
            .unwrap_or(letter)
    };
    one.chars().map(fold).eq(other.chars().map(fold))
}

impl Stored for Setup {}
impl Stored for Entry {}

impl Rules for Scorekeeper {
    type Deal = Setup;
    type Move = Entry;
    type Change = Option<Scored>;
    type Error = Error;

    const NAME: &'static str = "scorekeeper";
    const GENRE: Genre = Genre::RealGame;

    fn start(setup: &Setup) -> Result<Self, Error> {
        let mut keeper = Self {
            setup: setup.clone(),
            sheet: Sheet::default(),
        };
        keeper.settle()?;
        Ok(keeper)
    }

    fn play(&mut self, entry: Entry) -> Result<Option<Scored>, Error> {
        let mut next = self.clone();
        let scored = next.apply(entry)?;
        *self = next;
        Ok(scored)
    }

    fn status(&self) -> Status {
        self.sheet.status_for(0)
    }

    fn variant(&self) -> String {
        "alley".into()
    }

    fn seats(&self) -> Vec<Seat> {
        self.sheet.seats()
    }

    fn scores(&self) -> Vec<Score> {
        self.sheet.scores()
    }
}
