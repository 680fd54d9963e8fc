//! The Tower as a challenge, and its daily scramble.

use super::{Deal, Tower, three_pegs};
use crate::engine::{
    challenge::{Challenge, Dealing},
    day::Day,
};

const DAILY_DISCS: u8 = 5;
const DAILY_LEAST_MOVES: u32 = 20;

impl Challenge for Tower {
    fn daily(day: Day) -> Option<Dealing<Deal>> {
        let mut rng = day.rng();
        Some(Box::new(move || {
            let deal = Deal::scrambled(DAILY_DISCS, 3, &mut rng);
            (three_pegs::distance(&deal.board, 2) >= DAILY_LEAST_MOVES).then_some(deal)
        }))
    }
}
