//! One try at a drill: open every cell that is certainly safe, and no other.

use super::{Cell, Drill};
use crate::{
    engine::Rules,
    games::minefield::{
        Action, Deal, Minefield, Seen, View, hint::Hint, proof::Prover, task::Task,
    },
};

/// A try is quick within this time, and a little more for each cell.
const QUICK_MS: u32 = 3000;
const QUICK_MS_PER_CELL: u32 = 700;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// This many of the cells that were safe at the start are still covered.
    Left(usize),
    Solved,
    /// This cell was dug, and was not certainly safe.
    Failed {
        cell: usize,
        was_certainly_a_mine: bool,
    },
    GivenUp,
}

#[derive(Clone)]
pub struct Attempt {
    game: Minefield,
    given_mines: Vec<usize>,
    targets: Vec<usize>,
    key: usize,
    failure: Option<Progress>,
}

impl Attempt {
    /// `None` where the drill's key cell is not a covered one that is certainly safe.
    pub fn new(drill: &Drill) -> Option<Self> {
        let cells_of = |kind| (0..drill.cells.len()).filter(move |&cell| drill.cells[cell] == kind);
        let layout: Vec<bool> = (drill.cells.iter())
            .map(|cell| matches!(cell, Cell::Mine | Cell::Flagged))
            .collect();
        let mut game = Minefield::start(&Deal::new(drill.shape, &layout)).ok()?;
        let flags = cells_of(Cell::Flagged).map(|cell| Action::Flag.at(cell));
        for step in flags.chain(cells_of(Cell::Open).map(|cell| Action::Open.at(cell))) {
            // A flood may have opened it already.
            _ = game.play(step);
        }
        let mut attempt = Self {
            game,
            given_mines: cells_of(Cell::Flagged).collect(),
            targets: Vec::new(),
            key: drill.key,
            failure: None,
        };
        attempt.targets = attempt.prover().safe_cells();
        attempt.targets.contains(&drill.key).then_some(attempt)
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    /// The cells that were certainly safe at the start, and are still covered.
    pub fn left(&self) -> Vec<usize> {
        let is_covered = |&cell: &usize| self.view().cells[cell].is_covered();
        self.targets.iter().copied().filter(is_covered).collect()
    }

    pub fn progress(&self) -> Progress {
        self.failure.unwrap_or(match self.left().len() {
            0 => Progress::Solved,
            left => Progress::Left(left),
        })
    }

    pub fn quick_ms(&self) -> u32 {
        QUICK_MS + QUICK_MS_PER_CELL * self.targets.len() as u32
    }

    /// A cell that the new numbers have made safe may be opened too.
    pub fn dig(&mut self, cell: usize) {
        if !matches!(self.progress(), Progress::Left(_)) || !self.view().cells[cell].can_open() {
            return;
        }
        match self.prover().chances[cell].mine {
            0.0 => _ = self.game.play(Action::Open.at(cell)),
            chance => {
                self.failure = Some(Progress::Failed {
                    cell,
                    was_certainly_a_mine: chance == 1.0,
                })
            }
        }
    }

    pub fn give_up(&mut self) {
        self.failure.get_or_insert(Progress::GivenUp);
    }

    /// The player's own flags are notes, and prove nothing.
    pub fn toggle_flag(&mut self, cell: usize) {
        let seen = self.view().cells[cell];
        if matches!(self.progress(), Progress::Left(_))
            && !self.given_mines.contains(&cell)
            && !matches!(seen, Seen::Open(_))
        {
            _ = self.game.play(seen.next_mark(false).at(cell));
        }
    }

    /// Why the key cell is safe or, once that is open, another that is left.
    pub fn proof(&self) -> Option<Hint> {
        let mut wanted = self.left();
        if wanted.contains(&self.key) {
            wanted = vec![self.key];
        }
        self.proof_of(wanted)
    }

    /// The plainest proof of any cell that is left.
    pub(super) fn plainest_proof(&self) -> Option<Hint> {
        self.proof_of(self.left())
    }

    fn proof_of(&self, wanted: Vec<usize>) -> Option<Hint> {
        (!wanted.is_empty())
            .then(|| Task::new(self.prover().prove(wanted, Some(self.key))).at_once())
    }

    fn prover(&self) -> Prover {
        let (view, mines) = (self.view().clone(), self.given_mines.clone());
        Task::new(async move { Prover::of_part(&view, &mines).await }).at_once()
    }
}
