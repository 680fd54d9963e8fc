//! A match: profiles and bots take turns over ten frames.

use serde::{Deserialize, Serialize};

use super::{
    bots::{BOTS, Level},
    line::{Ball, Impossible, Spot},
    pins::Pins,
    sheet::{Error, Row, Scored, Sheet, check_name},
};
use crate::engine::{Genre, Id, Rules, Score, Seat, Status, Stored};

pub const MAX_PLAYERS: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    Person { profile: Id, name: String },
    Bot(u8),
}

/// The first player is the person who made the match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    pub level: Level,
    pub players: Vec<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub ball: Ball,
    pub bumpers: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub level: Level,
    pub sheet: Sheet,
    /// Whether each seat's last ball had bumpers.
    pub bumpers: [bool; MAX_PLAYERS as usize],
    ever_bumpers: bool,
}

impl Match {
    pub(super) fn of_rows(level: Level, rows: Vec<Row>) -> Self {
        Self {
            level,
            sheet: Sheet { rows },
            bumpers: Default::default(),
            ever_bumpers: false,
        }
    }

    /// Who throws next, and at what.
    pub fn up(&self) -> Option<(u8, &Row, Spot)> {
        let seat = self.sheet.turn()?;
        let row = &self.sheet.rows[usize::from(seat)];
        Some((seat, row, row.line.next()?))
    }

    pub fn standing(&self) -> Pins {
        self.up()
            .and_then(|(.., spot)| spot.pins)
            .unwrap_or_default()
    }

    pub fn includes(&self, profile: Id) -> bool {
        self.sheet
            .rows
            .iter()
            .any(|row| row.profile == Some(profile))
    }
}

impl AsRef<Self> for Match {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Stored for Lineup {}
impl Stored for Throw {}

impl Rules for Match {
    type Deal = Lineup;
    type Move = Throw;
    type Change = Scored;
    type Error = Error;

    const NAME: &'static str = "bowling";
    const GENRE: Genre = Genre::ListedMatch;

    fn start(lineup: &Lineup) -> Result<Self, Error> {
        if !(1..=usize::from(MAX_PLAYERS)).contains(&lineup.players.len()) {
            return Err(Error::PlayerCount { most: MAX_PLAYERS });
        }
        let mut rows: Vec<Row> = Vec::new();
        for player in &lineup.players {
            let mut row = Row::default();
            match player {
                Player::Person { profile, name } => {
                    check_name(name)?;
                    row.name.clone_from(name);
                    row.profile = Some(*profile);
                }
                Player::Bot(_) if rows.is_empty() => return Err(Error::NeedsPerson),
                Player::Bot(index) => {
                    let bot = BOTS.get(usize::from(*index)).ok_or(Error::NoSuchPlayer)?;
                    row.name = bot.name.into();
                    row.bot = Some(*index);
                }
            }
            if rows
                .iter()
                .any(|r| (r.profile, r.bot) == (row.profile, row.bot))
            {
                return Err(Error::NameTaken);
            }
            rows.push(row);
        }
        Ok(Self::of_rows(lineup.level, rows))
    }

    fn play(&mut self, throw: Throw) -> Result<Scored, Error> {
        let seat = self.sheet.turn().ok_or(Impossible::AfterLastBall)?;
        if matches!(throw.ball, Ball::Count(_)) {
            return Err(Error::PinsUnknown);
        }
        let shot = self.sheet.rows[usize::from(seat)].line.push(throw.ball)?;
        self.bumpers[usize::from(seat)] = throw.bumpers;
        self.ever_bumpers |= throw.bumpers;
        Ok(Scored { seat, shot })
    }

    fn status(&self) -> Status {
        self.sheet.status_for(0)
    }

    fn awaits_person(&self) -> bool {
        self.up().is_none_or(|(_, row, _)| row.bot.is_none())
    }

    fn variant(&self) -> String {
        let bumpers = if self.ever_bumpers { "/bumpers" } else { "" };
        [self.level.key(), bumpers].concat()
    }

    fn seats(&self) -> Vec<Seat> {
        self.sheet.seats()
    }

    fn scores(&self) -> Vec<Score> {
        self.sheet.scores()
    }
}
