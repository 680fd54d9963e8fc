mod career;
mod import;
mod lane;
mod logbook;
mod results;
mod scoring;
mod sheets;

use super::{
    line::{Ball, Line, Spot},
    notation::{self, written},
    pins::Pins,
};
use crate::engine::Rng;

fn line(text: &str) -> Line {
    notation::parse(text).unwrap()
}

fn pins(numbers: &[usize]) -> Pins {
    Pins::numbered(numbers)
}

fn leaving(numbers: &[usize]) -> Ball {
    Ball::Fell(Pins::ALL.without(pins(numbers)))
}

/// Mostly a ball that could be thrown at `spot`.
fn any_ball(spot: Option<Spot>, rng: &mut Rng) -> Ball {
    let standing = spot.and_then(|spot| spot.pins).unwrap_or(Pins::ALL);
    match rng.below(8) {
        0 => Ball::Foul,
        1 => Ball::Count(rng.below(12) as u8),
        2 => Ball::Fell(Pins(rng.below(2048) as u16)),
        3 | 4 => Ball::Fell(standing),
        _ => Ball::Fell(standing.without(Pins(rng.below(1024) as u16))),
    }
}
