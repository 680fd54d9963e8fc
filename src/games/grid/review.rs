//! The review of a won game: exact at 4×4, and above that only its progress.

use super::{
    Grid, Shift,
    solver::{Exact, Solver, is_exact},
};
use crate::engine::{
    job::Job,
    retrospect::{self, Looking},
};

pub fn review(start: Grid, moves: Vec<Shift>) -> Looking<Shift> {
    if !is_exact(start.board().size()) {
        let mut solver = Solver::new(start.board(), start.goal());
        return retrospect::rough(start, moves, Grid::placed, move || {
            Some(solver.step()?.len())
        });
    }
    let mut search = None;
    retrospect::exact(start, moves, move |grid| {
        let shortest =
            (search.get_or_insert_with(|| Exact::new(grid.board(), grid.goal()))).step()?;
        search = None;
        Some((shortest.len(), shortest[0]))
    })
}
