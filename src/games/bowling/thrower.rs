//! Turns an aim, a bot's skill or plain luck into the next throw of a game on the lane.

use super::{
    aim::Aim,
    bots::{BOTS, Level},
    contest::{Match, Throw},
    line::Ball,
    physics::Delivery,
    pins::Pins,
    quick,
};
use crate::engine::{Rng, Rules};

/// How the person who is up throws. A bot needs only `is_quick`.
#[derive(Clone, Copy)]
pub struct Style {
    pub is_quick: bool,
    pub aim: Aim,
    pub bumpers: bool,
}

/// Who is up, and at what.
#[derive(Clone, Copy)]
pub struct Turn {
    pub seat: u8,
    pub standing: Pins,
    /// Whether this seat's last ball had bumpers.
    pub had_bumpers: bool,
}

/// A game whose balls are thrown on the lane.
pub trait OnLane: Rules<Move = Throw> + Send + Sync {
    /// Whether plain luck may stand in for the lane.
    const HAS_QUICK_THROW: bool = true;

    fn turn(&self) -> Option<Turn>;

    fn allows_bumpers(&self) -> bool;

    /// The throw of whoever is up and, unless it is a quick or a recorded one, the ball to watch.
    fn throw(&self, style: Style, rng: Rng) -> Option<(Throw, Option<Delivery>)>;
}

impl OnLane for Match {
    fn turn(&self) -> Option<Turn> {
        let seat = self.sheet.turn()?;
        Some(Turn {
            seat,
            standing: self.standing(),
            had_bumpers: self.bumpers[usize::from(seat)],
        })
    }

    fn allows_bumpers(&self) -> bool {
        true
    }

    fn throw(&self, style: Style, rng: Rng) -> Option<(Throw, Option<Delivery>)> {
        throw(self, style, rng)
    }
}

fn throw(state: &Match, style: Style, mut rng: Rng) -> Option<(Throw, Option<Delivery>)> {
    let (bot, standing) = (state.up()?.1.bot, state.standing());
    if style.is_quick {
        let luck = bot.map_or(state.level.luck(), |bot| Level::of_bot(bot).bot_luck());
        let ball = Ball::Fell(quick::throw(standing, luck, &mut rng));
        return Some((
            Throw {
                ball,
                bumpers: false,
            },
            None,
        ));
    }
    let bumpers = bot.is_none() && style.bumpers;
    let delivery = match bot {
        Some(bot) => BOTS[usize::from(bot)].deliver(standing, rng),
        None => Delivery::new(style.aim, state.level.waver(), standing, bumpers, rng),
    };
    let ball = delivery.clone().finish();
    Some((Throw { ball, bumpers }, Some(delivery)))
}
