//! Turns an aim, a bot's skill or plain luck into a match's next throw.

use super::{
    aim::Aim,
    bots::{BOTS, Level},
    contest::{Match, Throw},
    line::Ball,
    physics::Delivery,
    quick,
};
use crate::engine::Rng;

/// How the person who is up throws. A bot needs only `is_quick`.
#[derive(Clone, Copy)]
pub struct Style {
    pub is_quick: bool,
    pub aim: Aim,
    pub bumpers: bool,
}

/// The throw of whoever is up and, unless it is a quick one, the ball to watch.
pub fn throw(state: &Match, style: Style, mut rng: Rng) -> Option<(Throw, Option<Delivery>)> {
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
