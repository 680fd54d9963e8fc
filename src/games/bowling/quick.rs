//! The quick throw: a random number of the standing pins, with no lane.

use super::pins::{LAYOUT, Pins};
use crate::engine::Rng;

/// The best of `luck` even draws from none to all. A fraction is the chance of one draw more,
/// and no draw at all stands for the worse of two.
pub fn throw(standing: Pins, luck: f32, rng: &mut Rng) -> Pins {
    let draws = (luck + rng.unit()) as usize;
    let mut draw = || rng.below(usize::from(standing.count()) + 1);
    let count = match (0..draws).map(|_| draw()).max() {
        Some(best) => best,
        None => draw().min(draw()),
    };
    // The pins nearest to a ball's path go first, so that what is left looks like a real leave.
    let path = rng.below(5) as i8 - 2;
    let mut left = standing;
    for _ in 0..count {
        let distance = |&pin: &usize| {
            let (column, row) = LAYOUT[pin];
            usize::from(column.abs_diff(path) + row) + rng.below(4)
        };
        if let Some(pin) = left.iter().min_by_key(distance) {
            left = left.toggled(pin);
        }
    }
    standing.without(left)
}
