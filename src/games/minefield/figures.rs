//! The measure of a finished board.

use super::{Minefield, Seen, rules::MINE};
use crate::engine::Rules;

/// The board's 3BV: one per opening, plus one per number that touches none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bbbv {
    pub total: usize,
    pub solved: usize,
}

impl Minefield {
    /// `None` until the game is over, because it tells of hidden cells.
    pub fn bbbv(&self) -> Option<Bbbv> {
        if !self.status().is_over() {
            return None;
        }
        let (view, numbers) = (self.view(), &self.numbers);
        let mut bbbv = Bbbv::default();
        let mut visited = vec![false; numbers.len()];
        for first in 0..numbers.len() {
            let zeros_around = |cell| view.shape.neighbours(cell).filter(|&o| numbers[o] == 0);
            let borders_opening = numbers[first] > 0 && zeros_around(first).next().is_some();
            if visited[first] || numbers[first] == MINE || borders_opening {
                continue;
            }
            let (mut pending, mut solved) = (vec![first], true);
            while let Some(cell) = pending.pop() {
                if !std::mem::replace(&mut visited[cell], true) {
                    solved &= matches!(view.cells[cell], Seen::Open(_));
                    pending.extend(zeros_around(cell));
                }
            }
            bbbv.total += 1;
            bbbv.solved += usize::from(solved);
        }
        Some(bbbv)
    }
}
