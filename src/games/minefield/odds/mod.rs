//! The chance of a mine in each covered cell, from the open numbers and the total of mines.

mod feasible;
mod group;
mod trellis;
mod weight;

use std::ops::Range;

use super::{
    View,
    deduce::{Deducer, Fact},
    task::{Pace, Task},
};
pub use feasible::Impossible;
pub(super) use feasible::check;
use trellis::{Edge, Trellis};
use weight::Weight;

/// The edges and counts that one position may take, which bounds both time and memory.
const BUDGET: usize = 1_000_000;
/// What a group may take even after larger ones have spent the budget.
const LEAST_ALLOWANCE: usize = 4_000;
const FITTING_ROUNDS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    /// Exactly 0 or 1 only where that is proven.
    pub mine: f64,
    pub exact: bool,
}

impl Chance {
    pub fn is_certain(self) -> bool {
        self.mine == 0.0 || self.mine == 1.0
    }

    /// Rounded to so many parts, but never to none or to all while there is doubt.
    pub fn parts_in(self, whole: u32) -> u32 {
        let doubt = u32::from(!self.is_certain());
        let parts = (self.mine * f64::from(whole)).round() as u32;
        parts.clamp(doubt, whole - doubt)
    }
}

/// One entry per cell; an open cell has chance 0.
pub fn odds(view: &View) -> Task<Vec<Chance>> {
    let known = Deducer::of(view);
    Task::new(async move { weigh(known, true, &mut Pace::default()).await })
}

/// Without `use_total`, any number of mines may be left, and only what is certain has a meaning.
pub(super) async fn weigh(mut known: Deducer, use_total: bool, pace: &mut Pace) -> Vec<Chance> {
    pace.spend(4 * known.facts.len()).await;
    known.exhaust(pace).await;

    // The groups are independent but for the total, so they chain into a trellis of their own.
    let (mut groups, mut chain) = (Vec::new(), Trellis::new());
    let (mut budget, mut too_large) = (BUDGET, false);
    // The cells that no number touches, and those of groups that were too large to count.
    let mut loose = known.unknown_cells;
    for cells in group::split(&known) {
        let allowance = budget.max(LEAST_ALLOWANCE);
        let Ok((trellis, size)) = group::count(&known, &cells, allowance, pace).await else {
            (budget, too_large) = (budget / 2, true);
            continue;
        };
        budget = budget.saturating_sub(size);
        loose -= cells.len();
        let edge = |(mines, &weight)| Edge {
            from: 0,
            to: 0,
            mines,
            weight,
        };
        let edges = trellis.laid().zip(trellis.counts()).map(edge).collect();
        pace.spend(chain.grow(edges, 1)).await;
        groups.push((cells, trellis, Vec::new()));
    }

    let (onward, loose_chance) = match use_total {
        true => fill_loose(&chain, loose, known.mines_left),
        false => (vec![Weight::ONE; chain.laid().len()], 0.5),
    };
    let chance = |mine, fixed: bool| Chance {
        mine,
        exact: fixed || !too_large || mine == 0.0 || mine == 1.0,
    };
    let of_fact = |fact: &Fact| match fact {
        Fact::Unknown => chance(loose_chance, false),
        Fact::Mine => chance(1.0, true),
        Fact::Safe | Fact::Clue => chance(0.0, true),
    };
    let mut chances: Vec<Chance> = known.facts.iter().map(of_fact).collect();
    let mut counted = vec![false; chances.len()];

    let visit = |group: usize, _, ways| groups[group].2.push(ways);
    chain.weigh_edges(onward, visit, pace).await;
    for (cells, trellis, onward) in groups {
        let mut ways = vec![[Weight::ZERO; 2]; cells.len()];
        let visit = |layer: usize, mines: usize, more| ways[layer][mines].add(more);
        trellis.weigh_edges(onward, visit, pace).await;
        for (&cell, [safe, mine]) in cells.iter().zip(ways) {
            // A group with one possible number of mines does not depend on the others.
            chances[cell] = chance(mine.share(safe), trellis.laid().len() == 1);
            counted[cell] = true;
        }
    }
    if too_large && loose_chance > 0.0 && loose_chance < 1.0 {
        estimate(&known, &counted, &mut chances, pace).await;
    }
    chances
}

/// The ways to put the other mines in the loose cells, for each number that the groups may hold
/// and up to a common factor, and a loose cell's chance of a mine.
fn fill_loose(chain: &Trellis, loose: usize, mines: usize) -> (Vec<Weight>, f64) {
    let Range { start, end } = chain.laid();
    let mut onward = vec![Weight::ZERO; end - start];
    let (mut ways, mut mine, mut safe) = (Weight::ONE, Weight::ZERO, Weight::ZERO);
    for laid in start.max(mines.saturating_sub(loose))..end.min(mines + 1) {
        let left = mines - laid;
        onward[laid - start] = ways;
        let count = chain.counts()[laid - start];
        mine.add_product(count, ways.times(left as f64));
        safe.add_product(count, ways.times((loose - left) as f64));
        ways = ways.times(left as f64 / (loose - left + 1) as f64);
    }
    (onward, if loose == 0 { 0.0 } else { mine.share(safe) })
}

/// Iterative proportional fitting: scales the odds of the uncounted cells until they add up to
/// each number around them, and to the mines that are left.
async fn estimate(known: &Deducer, counted: &[bool], chances: &mut [Chance], pace: &mut Pace) {
    let mut uncounted = known.unknowns();
    uncounted.retain(|&cell| !counted[cell]);
    let total = chances[uncounted[0]].mine * uncounted.len() as f64;
    let mut sums = vec![(uncounted, total)];
    for clue in known.live_clues() {
        let cells: Vec<usize> = known.unknown_around(clue).collect();
        if !counted[cells[0]] {
            sums.push((cells, known.need(clue) as f64));
        }
    }
    for _ in 0..FITTING_ROUNDS {
        for (cells, wanted) in &sums {
            let size = cells.len() as f64;
            let sum: f64 = cells.iter().map(|&cell| chances[cell].mine).sum();
            let (up, down) = (wanted / sum, (size - wanted) / (size - sum));
            for &cell in cells {
                let mine = &mut chances[cell].mine;
                *mine = (*mine * up / (*mine * up + (1.0 - *mine) * down)).clamp(0.001, 0.999);
            }
            pace.spend(2 * cells.len()).await;
        }
    }
}
