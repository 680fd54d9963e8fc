//! The next step and its proof, simplest first. A flag counts only where the numbers prove it.

use super::{Seen, View, odds::Chance, pattern::Sighting, proof::Prover, task::Task};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clue {
    pub cell: usize,
    pub number: u8,
    /// How many of its mines the proof takes as found.
    pub found: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The board marks the cell to open first.
    Start,
    /// This number already touches all its mines.
    Satisfied(Clue),
    /// This number has only as many other covered neighbours as it needs mines.
    Cornered(Clue),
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

/// Mines with no flag, on which a proof rests.
#[derive(Clone, Debug, PartialEq)]
pub struct Lemma {
    pub mines: Vec<usize>,
    /// The number that has no other covered neighbours; `None` where it takes several numbers.
    pub cornered: Option<Clue>,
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
    pub pattern: Option<Sighting>,
    pub lemmas: Vec<Lemma>,
    /// Other flags that the reason would count, if the numbers proved them.
    pub doubted_flags: Vec<usize>,
}

impl Hint {
    /// A safe cell, with no proof yet.
    pub(super) fn bare(cell: usize, reason: Reason) -> Self {
        Self {
            cell,
            mine: false,
            wrong_flag: false,
            reason,
            proof: Vec::new(),
            pattern: None,
            lemmas: Vec::new(),
            doubted_flags: Vec::new(),
        }
    }
}

/// For a game that is not over.
pub fn hint(view: &View) -> Task<Hint> {
    let view = view.clone();
    Task::new(async move {
        if let Some(start) = view.pending_start() {
            return Hint::bare(start, Reason::Start);
        }
        let prover = Prover::of(&view).await;
        let (wrong_flags, unflagged): (Vec<usize>, Vec<usize>) =
            (prover.unsettled().into_iter()).partition(|&cell| view.cells[cell] == Seen::Flag);
        match [wrong_flags, unflagged]
            .into_iter()
            .find(|cells| !cells.is_empty())
        {
            Some(wanted) => prover.prove(wanted, None).await,
            None => too_many_flags(&view).unwrap_or_else(|| guess(&view, &prover.chances)),
        }
    })
}

fn too_many_flags(view: &View) -> Option<Hint> {
    (0..view.cells.len()).find_map(|cell| match view.cells[cell] {
        Seen::Open(number) if view.flags_around(cell) > number => {
            let flags = view
                .shape
                .neighbours(cell)
                .filter(|&other| view.cells[other] == Seen::Flag);
            Some(Hint {
                proof: flags.chain([cell]).collect(),
                ..Hint::bare(cell, Reason::TooManyFlags { number })
            })
        }
        _ => None,
    })
}

fn guess(view: &View, chances: &[Chance]) -> Hint {
    // The fewer neighbours a cell has, the likelier it is to open an area.
    let (cell, chance) = safest(view, chances, |cell| view.shape.neighbours(cell).count());
    Hint::bare(cell, Reason::Guess(chance))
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
