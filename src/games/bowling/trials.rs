//! Seeded simulations that show how the lane and the bots behave, for tests and benchmarks.

use super::{
    aim::Aim,
    bots::{BOTS, Level},
    line::{Ball, Line},
    physics::{Delivery, LANE_LENGTH, Vec2},
    pins::Pins,
    quick,
};
use crate::engine::Rng;

/// The mean score of `games` games; `throw` gets the game's number and the standing pins.
pub fn average(games: usize, mut throw: impl FnMut(usize, Pins, &mut Rng) -> Ball) -> f32 {
    let mut rng = Rng::new(6);
    let mut pins = 0;
    for game in 0..games {
        let mut line = Line::default();
        while let Some(spot) = line.next() {
            let ball = throw(game, spot.pins.expect("known pins"), &mut rng);
            line.push(ball).expect("a possible ball");
        }
        pins += u32::from(line.score());
    }
    pins as f32 / games as f32
}

/// The level's three bots take turns at playing a game.
pub fn lane_average(level: Level, games: usize) -> f32 {
    average(games, |game, standing, rng| {
        let bot = &BOTS[level as usize * 3 + game % 3];
        bot.deliver(standing, rng.fork()).finish()
    })
}

pub fn quick_average(luck: f32, games: usize) -> f32 {
    average(games, |_, standing, rng| {
        Ball::Fell(quick::throw(standing, luck, rng))
    })
}

/// A ball of middling power that arrives `offset` metres right of the head pin's middle.
pub fn arriving(offset: f32, spin: f32) -> Aim {
    let aim = Aim {
        position: 5.0,
        direction: 0.0,
        power: 65.0,
        spin,
    };
    aim.through(Vec2::new(offset, LANE_LENGTH))
}

/// Shares of first balls, from 0 to 1.
pub struct FirstBalls {
    pub strikes: f32,
    pub splits: f32,
}

pub fn first_balls(aim: Aim, waver: f32, throws: usize) -> FirstBalls {
    let mut rng = Rng::new(7);
    let (mut strikes, mut splits) = (0, 0);
    for _ in 0..throws {
        let mut delivery = Delivery::new(aim, waver, Pins::ALL, false, rng.fork());
        if let Ball::Fell(fell) = delivery.finish() {
            strikes += usize::from(fell == Pins::ALL);
            splits += usize::from(Pins::ALL.without(fell).is_split());
        }
    }
    let share = |count| count as f32 / throws as f32;
    FirstBalls {
        strikes: share(strikes),
        splits: share(splits),
    }
}

/// The best strike rate over a sweep of position, power, spin and arrival. The lane is
/// symmetric, so balls that hook right are left out.
pub fn best_strike_rate(level: Level, throws: usize) -> f32 {
    let mut best = 0f32;
    for position in [-15.0, 0.0, 15.0] {
        for power in [10.0, 50.0, 90.0] {
            for spin in [0.0, -50.0, -100.0] {
                for offset in [-0.07, 0.0, 0.04, 0.07, 0.1] {
                    let aim = Aim {
                        position,
                        direction: 0.0,
                        power,
                        spin,
                    };
                    let aim = aim.through(Vec2::new(offset, LANE_LENGTH));
                    best = best.max(first_balls(aim, level.waver(), throws).strikes);
                }
            }
        }
    }
    best
}
