//! The next step and its proof, simplest first. A flag counts only where the numbers prove it.

use super::{
    Seen, View,
    deduce::{Deducer, Deduction, Fact},
    odds::{Chance, weigh},
    task::{Pace, Task},
};

/// How many cells are tried for a short proof, and the longest proof that is worth trimming.
const MOST_CANDIDATES: usize = 12;
const MOST_TRIMMED: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clue {
    pub cell: usize,
    pub number: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The board marks the cell to open first.
    Start,
    /// This number already touches all its mines.
    Satisfied { number: u8 },
    /// This number has only as many covered neighbours as mines.
    Cornered { number: u8 },
    /// `high` must put `shared` mines in the cells that it shares with `low`, which takes no more.
    Pair {
        high: Clue,
        low: Clue,
        shared: usize,
    },
    /// The mines that are left are none, or as many as the covered cells.
    Total { left: usize },
    /// Every layout that fits the proof's numbers agrees.
    Numbers,
    /// Every layout that fits the proof's numbers and the mines that are left agrees.
    NumbersAndTotal { left: usize },
    /// This number touches too many flags, though nothing says which is wrong.
    TooManyFlags { number: u8 },
    /// Nothing is proven safe, and this cell is the least likely to hold a mine.
    Guess(Chance),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub cell: usize,
    pub mine: bool,
    /// The cell is proven safe, yet it has a flag.
    pub wrong_flag: bool,
    pub reason: Reason,
    /// The numbers that prove it, and the other covered cells that the proof speaks of.
    pub proof: Vec<usize>,
}

/// For a game that is not over.
pub fn hint(view: &View) -> Task<Hint> {
    let teacher = Teacher {
        known: Deducer::of(view),
        view: view.clone(),
        pace: Pace::default(),
    };
    Task::new(teacher.teach())
}

/// The covered cell that is least likely to hold a mine. Of equals: one without a flag, then the
/// one with the least `cost`.
pub(super) fn safest(
    view: &View,
    chances: &[Chance],
    cost: impl Fn(usize) -> usize,
) -> (usize, Chance) {
    let rank = |&cell: &usize| {
        (
            !view.cells[cell].is_covered(),
            chances[cell].mine > 0.0,
            (chances[cell].mine * 1e9).round() as u32,
            view.cells[cell] == Seen::Flag,
            cost(cell),
        )
    };
    let cell = (0..chances.len()).min_by_key(rank).unwrap_or_default();
    // Among estimates, another cell may be safer, or even safe.
    let exact = chances.iter().all(|chance| chance.exact);
    (
        cell,
        Chance {
            exact,
            ..chances[cell]
        },
    )
}

struct Teacher {
    view: View,
    known: Deducer,
    pace: Pace,
}

impl Teacher {
    async fn teach(mut self) -> Hint {
        if let Some(start) = self.view.pending_start() {
            return self.hint(start, false, Reason::Start, &[]);
        }
        let chances = weigh(self.known.clone(), true, &mut self.pace).await;
        let is_flag = |cell: usize| self.view.cells[cell] == Seen::Flag;
        let mut wanted = self.known.unknowns();
        wanted.retain(|&cell| chances[cell].is_certain());
        let is_wrong_flag = |&cell: &usize| is_flag(cell) && chances[cell].mine == 0.0;
        let any_wrong_flag = wanted.iter().any(is_wrong_flag);
        for &cell in &wanted {
            // The plainest proof against a flag may rest on mines that are not flagged yet.
            if chances[cell].mine == 1.0 && (is_flag(cell) || any_wrong_flag) {
                self.known.settle(cell, true);
            }
        }
        wanted.retain(|cell| {
            self.known.facts[*cell] == Fact::Unknown && any_wrong_flag == is_wrong_flag(cell)
        });
        if wanted.is_empty() {
            return self.guess(&chances);
        }
        match self.by_eye(&wanted) {
            Some(hint) => hint,
            None => self.by_cases(wanted, &chances).await,
        }
    }

    /// One number, else the total alone, else two numbers; a safe cell before a mine.
    fn by_eye(&self, wanted: &[usize]) -> Option<Hint> {
        let known = &self.known;
        let mut is_wanted = vec![false; known.facts.len()];
        wanted.iter().for_each(|&cell| is_wanted[cell] = true);
        let search = |rule: fn(&Deducer, usize) -> Option<Deduction>| {
            let mut first_mine = None;
            for clue in known.live_clues() {
                let Some(found) = rule(known, clue) else {
                    continue;
                };
                if let Some(cell) = found.safe.clone().find(|&cell| is_wanted[cell]) {
                    return Some(self.explain(cell, false, &found));
                }
                if first_mine.is_none() {
                    let cell = found.mines.clone().find(|&cell| is_wanted[cell]);
                    first_mine = cell.map(|cell| self.explain(cell, true, &found));
                }
            }
            first_mine
        };
        let by_total = || {
            let left = known.mines_left;
            let mut hint = self.hint(wanted[0], left > 0, Reason::Total { left }, &[]);
            hint.proof = known.cells_where(|cell| known.facts[cell] == Fact::Mine);
            known.total_decides().then_some(hint)
        };
        search(Deducer::single)
            .or_else(by_total)
            .or_else(|| search(Deducer::pair))
    }

    fn explain(&self, cell: usize, mine: bool, found: &Deduction) -> Hint {
        let [high, low] = [found.high, found.low].map(|cell| Clue {
            cell,
            number: self.number(cell),
        });
        let shared = self.known.need(found.low);
        let reason = match (found.high == found.low, mine) {
            (true, false) => Reason::Satisfied { number: low.number },
            (true, true) => Reason::Cornered {
                number: high.number,
            },
            (false, _) => Reason::Pair { high, low, shared },
        };
        self.hint(cell, mine, reason, &[found.high, found.low])
    }

    /// Looks for a proof ever farther from a cell, then drops each number that it can do without.
    async fn by_cases(&mut self, mut wanted: Vec<usize>, chances: &[Chance]) -> Hint {
        let local = weigh(self.known.clone(), false, &mut self.pace).await;
        let use_total = !wanted.iter().any(|&cell| local[cell].is_certain());
        wanted.retain(|&cell| use_total || local[cell].is_certain());
        wanted.truncate(MOST_CANDIDATES);
        let (mut cell, mut clues) = (wanted[0], self.known.live_clues());
        'search: for reach in [2, 3, 5, 8] {
            for &candidate in &wanted {
                let mut near = clues.clone();
                near.retain(|&clue| self.view.shape.distance(clue, candidate) <= reach);
                if near.len() <= MOST_TRIMMED && self.proves(&near, candidate, use_total).await {
                    (cell, clues) = (candidate, near);
                    break 'search;
                }
            }
        }
        if clues.len() <= MOST_TRIMMED {
            for index in (0..clues.len()).rev() {
                let dropped = clues.swap_remove(index);
                if !self.proves(&clues, cell, use_total).await {
                    clues.push(dropped);
                }
            }
        }
        let left = self.known.mines_left;
        let reason = match use_total {
            true => Reason::NumbersAndTotal { left },
            false => Reason::Numbers,
        };
        self.hint(cell, chances[cell].mine == 1.0, reason, &clues)
    }

    async fn proves(&mut self, clues: &[usize], cell: usize, use_total: bool) -> bool {
        let known = self.known.with_only(clues);
        weigh(known, use_total, &mut self.pace).await[cell].is_certain()
    }

    fn guess(&self, chances: &[Chance]) -> Hint {
        for clue in self.known.live_clues() {
            let number = self.number(clue);
            if self.view.flags_around(clue) > number {
                let mut hint = self.hint(clue, false, Reason::TooManyFlags { number }, &[clue]);
                hint.proof.retain(|&cell| !self.view.cells[cell].can_open());
                hint.proof.push(clue);
                return hint;
            }
        }
        // The fewer neighbours a cell has, the likelier it is to open an area.
        let neighbours = |cell| self.view.shape.neighbours(cell).count();
        let (cell, chance) = safest(&self.view, chances, neighbours);
        Hint {
            wrong_flag: false,
            ..self.hint(cell, false, Reason::Guess(chance), &[])
        }
    }

    fn number(&self, clue: usize) -> u8 {
        match self.view.cells[clue] {
            Seen::Open(number) => number,
            _ => 0,
        }
    }

    fn hint(&self, cell: usize, mine: bool, reason: Reason, clues: &[usize]) -> Hint {
        let mut in_proof = vec![false; self.view.cells.len()];
        for &clue in clues {
            in_proof[clue] = true;
            for other in self.view.shape.neighbours(clue) {
                in_proof[other] |= self.view.cells[other].is_covered();
            }
        }
        in_proof[cell] = false;
        Hint {
            cell,
            mine,
            wrong_flag: !mine && self.view.cells[cell] == Seen::Flag,
            reason,
            proof: self.known.cells_where(|other| in_proof[other]),
        }
    }
}
