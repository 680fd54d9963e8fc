//! What a finished game says about how it was played.

use super::{
    Minefield, Seen,
    deduce::Deducer,
    hint::safest,
    odds::{Chance, weigh},
    rules::MINE,
    task::{Pace, Task},
};
use crate::engine::Rules;

/// The board's 3BV: one per opening, plus one per number that touches none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bbbv {
    pub total: usize,
    pub solved: usize,
}

/// The position in which the player hit a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The chance that the fatal cell had.
    pub taken: Chance,
    /// The best cell to open, nearest the fatal one. If its chance of a mine is above 0, a guess was forced.
    pub safest: usize,
    pub least: Chance,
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

    /// `None` unless the game is lost.
    pub fn verdict(&self) -> Option<Task<Verdict>> {
        let (view, fatal) = self.fatal.clone()?;
        Some(Task::new(async move {
            let mut chances = weigh(Deducer::of(&view), true, &mut Pace::default()).await;
            if let Some(start) = view.pending_start() {
                chances[start] = Chance {
                    mine: 0.0,
                    exact: true,
                };
            }
            let (safest, least) = safest(&view, &chances, |cell| view.shape.distance(cell, fatal));
            Verdict {
                taken: chances[fatal],
                safest,
                least,
            }
        }))
    }
}

impl Bbbv {
    /// 3BV/s. A game that ends on its first click has no speed.
    pub fn per_second(self, elapsed_ms: u32) -> Option<f64> {
        (elapsed_ms >= 10).then(|| self.solved as f64 * 100.0 / f64::from(elapsed_ms / 10))
    }

    pub fn efficiency(self, clicks: usize) -> f64 {
        self.solved as f64 / clicks as f64
    }
}
