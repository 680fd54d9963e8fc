mod lane;
mod results;
mod scoring;
mod sheets;

use super::{
    line::{Ball, Line, Spot},
    notation,
    pins::Pins,
};
use crate::engine::Rng;

fn line(text: &str) -> Line {
    notation::parse(text).unwrap()
}

fn written(line: &Line) -> String {
    let frames: Vec<String> = (0..10).map(|frame| notation::marks(line, frame)).collect();
    frames.join(" ").trim_end().into()
}

/// Pins by their numbers, from 1.
fn pins(numbers: &[usize]) -> Pins {
    numbers
        .iter()
        .fold(Pins::NONE, |pins, number| pins.toggled(number - 1))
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
