//! The scoring core: one player's balls, their frames and their totals.

use serde::{Deserialize, Serialize};

use super::pins::Pins;

pub const FRAMES: u8 = 10;
pub const PERFECT: u16 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ball {
    /// So many fell, nobody noted which.
    Count(u8),
    Fell(Pins),
    /// Scores nothing, and whatever it took down is set up again.
    Foul,
}

impl Ball {
    pub fn count(self) -> u8 {
        match self {
            Self::Count(count) => count,
            Self::Fell(pins) => pins.count(),
            Self::Foul => 0,
        }
    }
}

/// Why a ball or a line cannot be. Frames count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Impossible {
    TooManyPins {
        frame: u8,
        standing: u8,
    },
    PinAlreadyDown {
        frame: u8,
    },
    StrikeOnSecondBall {
        frame: u8,
    },
    SpareOnFirstBall {
        frame: u8,
    },
    UnknownSymbol {
        frame: u8,
        symbol: char,
    },
    /// A correction leaves a frame with too few balls or too many.
    BrokenFrame {
        frame: u8,
    },
    AfterLastBall,
    EmptyLine,
    LineTooLong,
}

/// Where a ball is thrown, and at what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub frame: u8,
    /// The ball's place in its frame.
    pub place: u8,
    pub standing: u8,
    /// Which ones stand, unless the ball before was only counted.
    pub pins: Option<Pins>,
    /// The first ball at this rack: only it can strike. The tenth frame has up to three.
    pub fresh: bool,
}

impl Spot {
    fn racked(frame: u8, place: u8) -> Self {
        Self {
            frame,
            place,
            standing: 10,
            pins: Some(Pins::ALL),
            fresh: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub spot: Spot,
    pub ball: Ball,
}

impl Shot {
    fn clears(self) -> bool {
        self.ball.count() == self.spot.standing
    }

    pub fn is_strike(self) -> bool {
        self.clears() && self.spot.fresh
    }

    pub fn is_spare(self) -> bool {
        self.clears() && !self.spot.fresh
    }

    /// The pins still up after this ball, where that is known.
    pub fn left(self) -> Option<Pins> {
        match self.ball {
            _ if self.clears() => Some(Pins::NONE),
            Ball::Fell(fell) => self.spot.pins.map(|pins| pins.without(fell)),
            Ball::Foul | Ball::Count(0) => self.spot.pins,
            Ball::Count(_) => None,
        }
    }

    pub fn is_split(self) -> bool {
        self.spot.fresh && self.left().is_some_and(Pins::is_split)
    }

    /// What the sheet shows for this ball.
    pub fn mark(self) -> char {
        match self.ball.count() {
            _ if self.ball == Ball::Foul => 'F',
            _ if self.is_strike() => 'X',
            _ if self.is_spare() => '/',
            0 => '-',
            count => char::from(b'0' + count),
        }
    }

    fn following(self) -> Option<Spot> {
        let Spot { frame, place, .. } = self.spot;
        let rest = Spot {
            frame,
            place: place + 1,
            standing: self.spot.standing - self.ball.count(),
            pins: self.left(),
            fresh: false,
        };
        let tenth = frame == FRAMES - 1;
        match (tenth, self.clears(), self.spot.fresh) {
            _ if place == 2 => None,
            (_, false, true) => Some(rest),
            (false, ..) => Some(Spot::racked(frame + 1, 0)),
            (true, true, _) => Some(Spot::racked(frame, place + 1)),
            (true, false, false) => None,
        }
    }
}

/// One player's game. It only ever holds balls that could have been thrown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(Vec<Shot>);

impl Line {
    pub fn of(balls: &[Ball]) -> Result<Self, Impossible> {
        let mut line = Self::default();
        for &ball in balls {
            line.push(ball)?;
        }
        Ok(line)
    }

    pub fn shots(&self) -> &[Shot] {
        &self.0
    }

    pub fn balls(&self) -> Vec<Ball> {
        self.0.iter().map(|shot| shot.ball).collect()
    }

    /// Where the next ball goes; `None` once the game is over.
    pub fn next(&self) -> Option<Spot> {
        match self.0.last() {
            Some(shot) => shot.following(),
            None => Some(Spot::racked(0, 0)),
        }
    }

    pub fn push(&mut self, ball: Ball) -> Result<Shot, Impossible> {
        let spot = self.next().ok_or(Impossible::AfterLastBall)?;
        let Spot {
            frame, standing, ..
        } = spot;
        if ball.count() > standing {
            return Err(Impossible::TooManyPins { frame, standing });
        }
        if let Ball::Fell(fell) = ball
            && fell.without(spot.pins.unwrap_or(Pins::ALL)) != Pins::NONE
        {
            return Err(Impossible::PinAlreadyDown { frame });
        }
        let shot = Shot { spot, ball };
        self.0.push(shot);
        Ok(shot)
    }

    /// How many balls come before a frame.
    fn offset(&self, frame: u8) -> usize {
        self.0.iter().filter(|shot| shot.spot.frame < frame).count()
    }

    pub fn frame(&self, frame: u8) -> &[Shot] {
        &self.0[self.offset(frame)..self.offset(frame.saturating_add(1))]
    }

    pub fn frames_done(&self) -> u8 {
        self.next().map_or(FRAMES, |spot| spot.frame)
    }

    /// A frame's pins with as much of its bonus as was thrown, and whether that is all of it.
    fn frame_score(&self, frame: u8) -> (u16, bool) {
        let own = self.frame(frame);
        let wanted = if own.iter().any(|shot| shot.clears()) {
            3
        } else {
            2
        };
        let counted = &self.0[self.offset(frame)..];
        let pins = counted.iter().take(wanted).map(|shot| shot.ball.count());
        (pins.map(u16::from).sum(), counted.len() >= wanted)
    }

    /// The running totals of the frames whose bonus is known.
    pub fn totals(&self) -> Vec<u16> {
        let mut total = 0;
        (0..FRAMES)
            .map_while(|frame| {
                let (score, known) = self.frame_score(frame);
                total += score;
                known.then_some(total)
            })
            .collect()
    }

    /// Every pin and bonus earned so far.
    pub fn score(&self) -> u16 {
        (0..FRAMES).map(|frame| self.frame_score(frame).0).sum()
    }

    pub fn best_possible(&self) -> u16 {
        let mut line = self.clone();
        while let Some(spot) = line.next() {
            let ball = Ball::Count(spot.standing);
            line.0.push(Shot { spot, ball });
        }
        line.score()
    }

    /// Strikes in a row, up to the last ball.
    pub fn streak(&self) -> usize {
        self.0.iter().rev().take_while(|s| s.is_strike()).count()
    }

    /// The line as it stood before one of its balls.
    pub fn before(&self, frame: u8, place: u8) -> Self {
        let earlier = |shot: &&Shot| (shot.spot.frame, shot.spot.place) < (frame, place);
        Self(self.0.iter().filter(earlier).copied().collect())
    }

    /// The balls of one frame after one of them is changed. The ones after it stay while they
    /// still fit, and a spare stays a spare, so the result may be short of a whole frame.
    pub fn amended(&self, frame: u8, place: u8, ball: Ball) -> Result<Vec<Ball>, Impossible> {
        let mut draft = self.before(frame, place);
        draft.push(ball)?;
        for old in self.frame(frame).iter().skip(usize::from(place) + 1) {
            let Some(spot) = draft.next().filter(|spot| spot.frame == frame) else {
                break;
            };
            let kept = match old.ball {
                _ if spot.fresh != old.spot.fresh => break,
                ball if spot == old.spot || ball == Ball::Foul => ball,
                _ if old.is_spare() => Ball::Count(spot.standing),
                ball => Ball::Count(ball.count()),
            };
            if draft.push(kept).is_err() {
                break;
            }
        }
        Ok(draft.frame(frame).iter().map(|shot| shot.ball).collect())
    }

    /// The line with one frame rewritten. Only the last frame played may be left unfinished.
    pub fn corrected(&self, frame: u8, balls: &[Ball]) -> Result<Self, Impossible> {
        let broken = Err(Impossible::BrokenFrame {
            frame: frame.min(FRAMES - 1),
        });
        if self.frame(frame).is_empty() {
            return broken;
        }
        let mut line = self.before(frame, 0);
        for &ball in balls {
            if line.push(ball)?.spot.frame != frame {
                return broken;
            }
        }
        for later in &self.0[self.offset(frame + 1)..] {
            if line.next() != Some(later.spot) {
                return broken;
            }
            line.0.push(*later);
        }
        Ok(line)
    }
}
