//! Five leaves to pick up, with one ball for each.

use serde::{Deserialize, Serialize};

use super::{
    bots::Level,
    contest::Throw,
    line::{Ball, Impossible},
    physics::Delivery,
    pins::Pins,
    sheet::Error,
    thrower::{OnLane, Style, Turn},
};
use crate::engine::{
    Genre, Rng, Rules, Score, Status, Stored,
    challenge::{Challenge, Dealing},
    day::Day,
};

pub const LEAVES: usize = 5;
pub const TO_WIN: usize = 3;
/// How steady everyone's hand is.
const LEVEL: Level = Level::Easy;

/// Each leave is drawn from its own list, easiest first. A change here would change the dailies.
const LISTS: [&[&[usize]]; LEAVES] = [
    &[&[1], &[2], &[3], &[5], &[8], &[9]],
    &[&[4], &[6], &[7], &[10]],
    &[
        &[2, 4],
        &[3, 6],
        &[4, 7],
        &[6, 10],
        &[2, 5],
        &[3, 5],
        &[5, 8],
        &[5, 9],
    ],
    &[
        &[1, 2, 4],
        &[1, 3, 6],
        &[2, 4, 5],
        &[3, 5, 6],
        &[2, 4, 7],
        &[3, 6, 10],
        &[2, 8],
        &[3, 9],
    ],
    &[
        &[2, 7],
        &[3, 10],
        &[2, 4, 5, 8],
        &[3, 5, 6, 9],
        &[1, 2, 4, 7],
        &[1, 3, 6, 10],
    ],
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal(pub [Pins; LEAVES]);

impl Stored for Deal {}

impl Deal {
    pub fn draw(rng: &mut Rng) -> Self {
        let leave = |numbers: &[usize]| {
            numbers
                .iter()
                .fold(Pins::NONE, |pins, number| pins.toggled(number - 1))
        };
        Self(LISTS.map(|list| leave(list[rng.below(list.len())])))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spares {
    pub leaves: [Pins; LEAVES],
    /// For each ball so far, whether it took all its pins.
    pub picked_up: Vec<bool>,
}

impl Spares {
    pub fn score(&self) -> usize {
        self.picked_up
            .iter()
            .filter(|&&picked_up| picked_up)
            .count()
    }

    fn standing(&self) -> Option<Pins> {
        self.leaves.get(self.picked_up.len()).copied()
    }
}

impl Rules for Spares {
    type Deal = Deal;
    type Move = Throw;
    type Change = ();
    type Error = Error;

    const NAME: &'static str = "spares";
    const GENRE: Genre = Genre::Contest;

    fn start(&Deal(leaves): &Deal) -> Result<Self, Error> {
        let is_leave = |pins: &Pins| (1..Pins::ALL.0).contains(&pins.0);
        let spares = Self {
            leaves,
            picked_up: Vec::new(),
        };
        leaves
            .iter()
            .all(is_leave)
            .then_some(spares)
            .ok_or(Error::OffTerms)
    }

    fn play(&mut self, throw: Throw) -> Result<(), Error> {
        let standing = self.standing().ok_or(Impossible::AfterLastBall)?;
        let fell = match throw.ball {
            _ if throw.bumpers => return Err(Error::OffTerms),
            Ball::Fell(fell) if fell.without(standing) == Pins::NONE => fell,
            Ball::Foul => Pins::NONE,
            Ball::Fell(_) | Ball::Count(_) => return Err(Error::PinsUnknown),
        };
        self.picked_up.push(fell == standing);
        Ok(())
    }

    fn status(&self) -> Status {
        match self.standing() {
            Some(_) => Status::SOLO_PLAYING,
            None if self.score() >= TO_WIN => Status::SOLO_WON,
            None => Status::Lost,
        }
    }

    fn variant(&self) -> String {
        Self::NAME.into()
    }

    fn scores(&self) -> Vec<Score> {
        let score = |outcome| Score {
            profile: None,
            outcome,
            points: Some(self.score() as u16),
        };
        self.status()
            .outcome_for(0)
            .map(score)
            .into_iter()
            .collect()
    }
}

impl OnLane for Spares {
    const HAS_QUICK_THROW: bool = false;

    fn turn(&self) -> Option<Turn> {
        Some(Turn {
            seat: 0,
            standing: self.standing()?,
            had_bumpers: false,
        })
    }

    fn allows_bumpers(&self) -> bool {
        false
    }

    fn throw(&self, style: Style, rng: Rng) -> Option<(Throw, Option<Delivery>)> {
        let delivery = Delivery::new(style.aim, LEVEL.waver(), self.standing()?, false, rng);
        let ball = delivery.clone().finish();
        Some((
            Throw {
                ball,
                bumpers: false,
            },
            Some(delivery),
        ))
    }
}

impl Challenge for Spares {
    fn points(&self) -> Option<u16> {
        Some(self.score() as u16)
    }

    fn daily(day: Day) -> Option<Dealing<Deal>> {
        Some(Box::new(move || Some(Deal::draw(&mut day.rng()))))
    }
}
