//! Solutions and hints from any position.
//!
//! Four and five pegs are searched exhaustively, over at most eight pieces. With more discs than
//! that, the smallest few are gathered and then travel together as one piece, which is the idea
//! of Frame and Stewart. Either way the first move of a solution leads to a position whose own
//! solution is shorter, so hints never go round in circles.

use super::{Move, Tower, deal::common_peg, search::Distances, three_pegs};
use crate::engine::job::Job;

pub(super) const MAX_PIECES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// Proven by the three-peg recursion or by exhaustive search.
    Optimal,
    /// The Frame-Stewart number, which Bousch proved to be the minimum for four pegs.
    FrameStewartProven,
    /// The Frame-Stewart number, which for five pegs has no general proof.
    FrameStewart,
    Short,
}

impl Quality {
    pub fn is_proven(self) -> bool {
        matches!(self, Self::Optimal | Self::FrameStewartProven)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub moves: Vec<Move>,
    pub quality: Quality,
}

/// The next move, and what it is for: bringing disc `largest` to peg `goal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub step: Move,
    pub disc: u8,
    pub largest: u8,
    pub goal: u8,
}

impl Solution {
    /// `None` when `tower`, the position that was solved, is already won.
    pub fn hint(&self, tower: &Tower) -> Option<Hint> {
        let step = *self.moves.first()?;
        let goal = self.moves.last()?.to();
        Some(Hint {
            step,
            disc: tower.lift(step.from()).ok()?,
            largest: tower.board().iter().rposition(|&peg| peg != goal)? as u8 + 1,
            goal,
        })
    }
}

pub struct Solver {
    pegs: u8,
    /// The discs that have yet to move.
    board: Vec<u8>,
    goals: Vec<u8>,
    /// How many of the smallest discs travel as one piece.
    block: usize,
    /// The tables that gather the block on each peg, then the one for the whole position.
    tables: Vec<Distances>,
}

impl Solver {
    pub fn new(tower: &Tower) -> Self {
        let pegs = tower.pegs();
        let mut board = tower.board().to_vec();
        let mut goals: Vec<u8> = (0..pegs).filter(|&peg| tower.is_goal(peg)).collect();
        // No shortest solution moves the largest disc off a goal, nor those in order on top of it.
        while let Some(peg) = board.pop_if(|peg| goals.contains(peg)) {
            goals = vec![peg];
        }
        // The size depends on the whole deal, so that it stays the same from one hint to the next.
        // With fewer discs than spare pegs, a block would miss the Frame-Stewart number.
        let block = match board.len() {
            ..=MAX_PIECES => 1,
            _ => (tower.board().len() + 1 - MAX_PIECES).max(usize::from(pegs) - 1),
        };
        Self {
            pegs,
            board,
            goals,
            block,
            tables: Vec::new(),
        }
    }

    fn by_recursion(&mut self) -> Option<Solution> {
        let distance = |goal: &&u8| three_pegs::distance(&self.board, **goal);
        let goal = *self.goals.iter().rev().min_by_key(distance)?;
        let mut moves = Vec::new();
        three_pegs::gather(&mut self.board, goal, &mut moves);
        let quality = Quality::Optimal;
        Some(Solution { moves, quality })
    }

    fn next_table(&self) -> Distances {
        let peg = self.tables.len() as u8;
        if peg < self.pegs {
            return Distances::new(self.pegs, self.block, 1, &[peg]);
        }
        let block_cost = self.tables[0].of(&vec![1; self.block]);
        let pieces = self.board.len() + 1 - self.block;
        Distances::new(self.pegs, pieces, block_cost, &self.goals)
    }

    fn by_tables(&self) -> Option<Solution> {
        let (whole, gather) = self.tables.split_last()?;
        let gather = |peg: u8| &gather[usize::from(peg)];
        let small = &self.board[..self.block];
        let mut pieces = self.board[self.block - 1..].to_vec();
        let mut block_peg = (0..self.pegs).rev().min_by_key(|&peg| {
            pieces[0] = peg;
            gather(peg).of(small) + whole.of(&pieces)
        })?;
        pieces[0] = block_peg;
        let mut moves = gather(block_peg).path(small);
        for step in whole.path(&pieces) {
            if step.from() == block_peg {
                moves.extend(gather(step.to()).path(&vec![block_peg; self.block]));
                block_peg = step.to();
            } else {
                moves.push(step);
            }
        }
        let quality = match (self.block, common_peg(&self.board), self.pegs) {
            (1, ..) => Quality::Optimal,
            (_, None, _) => Quality::Short,
            (.., 4) => Quality::FrameStewartProven,
            _ => Quality::FrameStewart,
        };
        Some(Solution { moves, quality })
    }
}

impl Job for Solver {
    type Output = Solution;

    fn step(&mut self) -> Option<Solution> {
        if self.pegs == 3 || self.board.is_empty() {
            return self.by_recursion();
        }
        if self.tables.last_mut().is_none_or(Distances::advance) {
            if self.tables.len() > self.pegs.into() {
                return self.by_tables();
            }
            self.tables.push(self.next_table());
        }
        None
    }
}
