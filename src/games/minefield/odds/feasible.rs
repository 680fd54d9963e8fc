//! Whether any layout of mines fits a position that someone drew. The odds assume that one does.

use super::{
    BUDGET, LEAST_ALLOWANCE,
    group::{self, Uncounted},
};
use crate::games::minefield::{View, deduce::Deducer, task::Pace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// This cell's number is higher than it has covered neighbours.
    NoRoom(usize),
    /// This cell's number can't be met along with those around it.
    Unmet(usize),
    /// The numbers allow totals from `least` to `most`, though maybe not each one.
    Total { least: usize, most: usize },
}

/// A group that is too large to count is taken to fit.
pub async fn check(view: &View, pace: &mut Pace) -> Result<(), Impossible> {
    let (shape, mut known) = (view.shape, Deducer::of(view));
    if let Some(cell) = (0..shape.cells()).find(|&cell| known.is_unmet(cell)) {
        return Err(Impossible::NoRoom(cell));
    }
    // The total is checked last, so it may not run out here.
    known.mines_left = shape.cells();
    while let Some(found) = known.next_deduction() {
        for (cell, mine) in
            (found.mines.map(|cell| (cell, true))).chain(found.safe.map(|cell| (cell, false)))
        {
            known.settle(cell, mine);
            if let Some(unmet) = shape.neighbours(cell).find(|&other| known.is_unmet(other)) {
                return Err(Impossible::Unmet(unmet));
            }
        }
        pace.spend(40).await;
    }

    let (mut least, mut loose, mut budget) = (
        shape.cells() - known.mines_left,
        known.unknown_cells,
        BUDGET,
    );
    // Entry `n` says whether the groups so far can hold `least + n` mines.
    let mut fits = vec![true];
    for cells in group::split(&known) {
        match group::count(&known, &cells, budget.max(LEAST_ALLOWANCE), pace).await {
            Ok((trellis, size)) => {
                let mut sums = vec![false; fits.len() + trellis.counts().len() - 1];
                for (more, _) in trellis
                    .counts()
                    .iter()
                    .enumerate()
                    .filter(|(_, count)| !count.is_zero())
                {
                    (sums[more..].iter_mut().zip(&fits)).for_each(|(sum, fit)| *sum |= fit);
                }
                (fits, budget) = (sums, budget.saturating_sub(size));
                least += trellis.laid().start;
                loose -= cells.len();
                pace.spend(fits.len()).await;
            }
            Err(Uncounted::TooLarge) => budget /= 2,
            Err(Uncounted::Unmet(cell)) => return Err(Impossible::Unmet(cell)),
        }
    }
    let mut held = (least..).zip(&fits).filter(|(_, fit)| **fit);
    match held.any(|(held, _)| (held..=held + loose).contains(&view.mines)) {
        true => Ok(()),
        false => Err(Impossible::Total {
            least,
            most: least + fits.len() - 1 + loose,
        }),
    }
}
