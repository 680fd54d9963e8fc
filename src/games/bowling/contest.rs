//! A match: profiles and bots take turns over ten frames.

use serde::{Deserialize, Serialize};

use super::{
    bots::{BOTS, Level},
    conditions::Oil,
    line::{Ball, Impossible, Spot},
    pins::Pins,
    sheet::{Error, Row, Scored, Sheet, check_name},
};
use crate::engine::{
    Genre, Id, Rules, Score, Seat, Status, Stored,
    codec::{self, Unreadable},
};

pub const MAX_PLAYERS: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    Person {
        profile: Id,
        name: String,
    },
    Bot(u8),
    /// Someone with no profile, who can only be first.
    Guest {
        name: String,
    },
}

/// The first player is the person who made the match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    pub level: Level,
    pub players: Vec<Player>,
    pub oil: Oil,
    /// One person against one bot, with no bumpers and no quick throw.
    pub is_career: bool,
}

impl Lineup {
    /// Outside the career, on the level's own oil.
    pub fn new(level: Level, players: Vec<Player>) -> Self {
        Self {
            level,
            players,
            oil: level.oil(),
            is_career: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub ball: Ball,
    pub bumpers: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub level: Level,
    pub oil: Oil,
    pub is_career: bool,
    pub sheet: Sheet,
    /// Whether each seat's last ball had bumpers.
    pub bumpers: [bool; MAX_PLAYERS as usize],
    ever_bumpers: bool,
}

impl Match {
    pub(super) fn of_rows(level: Level, oil: Oil, rows: Vec<Row>) -> Self {
        Self {
            level,
            oil,
            is_career: false,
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

    pub fn seat_of(&self, profile: Id) -> Option<u8> {
        let mut rows = self.sheet.rows.iter();
        Some(rows.position(|row| row.profile == Some(profile))? as u8)
    }

    pub fn guest_seat(&self) -> Option<u8> {
        self.sheet.rows[0].profile.is_none().then_some(0)
    }

    /// How much a person's hand wavers. In a career the rivals get better, and the hand no worse than at Medium.
    pub fn waver(&self) -> f32 {
        match self.is_career {
            true => self.level.waver().min(Level::Medium.waver()),
            false => self.level.waver(),
        }
    }

    pub fn career_rival(&self) -> Option<u8> {
        self.sheet.rows.get(1)?.bot.filter(|_| self.is_career)
    }
}

impl AsRef<Self> for Match {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Stored for Lineup {
    const VERSION: u32 = 2;

    /// Version 1 knew only the house's oil, and no career.
    fn upgrade(_: u32, input: &mut &[u8]) -> Result<Self, Unreadable> {
        let (level, players) = codec::take(input)?;
        Ok(Self {
            oil: Oil::House,
            ..Self::new(level, players)
        })
    }
}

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
                Player::Guest { .. } if !rows.is_empty() => return Err(Error::NoSuchPlayer),
                Player::Guest { name } => {
                    check_name(name)?;
                    row.name.clone_from(name);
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
        if lineup.is_career && !matches!(lineup.players[..], [_, Player::Bot(_)]) {
            return Err(Error::OffTerms);
        }
        Ok(Self {
            is_career: lineup.is_career,
            ..Self::of_rows(lineup.level, lineup.oil, rows)
        })
    }

    fn play(&mut self, throw: Throw) -> Result<Scored, Error> {
        let seat = self.sheet.turn().ok_or(Impossible::AfterLastBall)?;
        if matches!(throw.ball, Ball::Count(_)) {
            return Err(Error::PinsUnknown);
        } else if throw.bumpers && self.is_career {
            return Err(Error::OffTerms);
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
        let career = if self.is_career { "/career" } else { "" };
        [self.level.key(), career, bumpers].concat()
    }

    fn seats(&self) -> Vec<Seat> {
        self.sheet.seats()
    }

    fn scores(&self) -> Vec<Score> {
        self.sheet.scores()
    }
}
