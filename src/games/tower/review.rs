//! The review of a won game: exact with three pegs or up to eight discs, and otherwise only its progress.

use super::{Move, Solver, Tower, search::Distances, solver::MAX_PIECES};
use crate::engine::{
    Rules,
    job::Job,
    retrospect::{self, Looking},
};

pub fn review(start: Tower, moves: Vec<Move>) -> Looking<Move> {
    let (pegs, discs) = (start.pegs(), start.board().len());
    if pegs == 3 {
        let distance = |tower: &Tower| tower.remaining().unwrap_or(0) as usize;
        retrospect::exact(start, moves, move |tower| shortest(tower, distance))
    } else if discs <= MAX_PIECES {
        let goals: Vec<u8> = (0..pegs).filter(|&peg| start.is_goal(peg)).collect();
        let mut table = Distances::new(pegs, discs, 1, &goals);
        retrospect::exact(start, moves, move |tower| {
            table.advance().then_some(())?;
            shortest(tower, |tower| table.of(tower.board()).into())
        })
    } else {
        let mut solver = Solver::new(&start);
        retrospect::rough(start, moves, Tower::placed, move || {
            Some(solver.step()?.moves.len())
        })
    }
}

/// The position's distance, and the move that leaves the least. Among equals, the last peg comes first.
fn shortest(tower: &Tower, distance: impl Fn(&Tower) -> usize) -> Option<(usize, Move)> {
    let pegs = 0..tower.pegs();
    let steps =
        (pegs.clone().rev()).flat_map(|to| pegs.clone().map(move |from| Move::new(from, to)));
    let outcomes = steps.filter_map(|step| {
        let mut next = tower.clone();
        next.play(step).ok().map(|_| (distance(&next), step))
    });
    Some((distance(tower), outcomes.min_by_key(|&(left, _)| left)?.1))
}
