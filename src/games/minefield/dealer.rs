//! Deals a board around the first click.
//!
//! A no-guess board is played by logic as it is dealt. Where logic gets stuck, mines move among
//! the cells that are still unknown. That keeps each earlier deduction true: one from a single
//! number left it no unknown cell, and one from two numbers rests on their difference, which
//! their shared cells cannot alter. Only when a known cell has to change does play start over.

use super::{
    Deal, Level, Setup,
    deduce::{Deducer, Fact},
    task::{Pace, Task},
};
use crate::engine::{Rng, day::Day};

/// Past this much work, or this many fresh starts, the density is out of reach.
const MOST_WORK: usize = 60_000_000;
const MOST_PASSES: usize = 2_000;

/// `start` is always safe. The deal says whether it is the no-guess board that was asked for.
pub fn deal(setup: Setup, start: usize, no_guess: bool, mut rng: Rng) -> Task<Deal> {
    Task::new(async move {
        let mut repaired = None;
        if no_guess {
            repaired = Dealer::new(setup, start, &mut rng).run().await;
        }
        let no_guess = repaired.is_some();
        let layout = repaired.unwrap_or_else(|| scatter(setup, &[start], &mut rng));
        let mut deal = Deal::new(setup.shape, &layout);
        (deal.start, deal.no_guess) = (Some(start), no_guess);
        deal
    })
}

/// The same Médio board for everyone on a date. Golden tests pin it.
pub fn daily(day: Day) -> Task<Deal> {
    let (setup, mut rng) = (Level::Medium.setup(), day.rng());
    deal(setup, rng.below(setup.shape.cells()), true, rng)
}

fn scatter(setup: Setup, clear: &[usize], rng: &mut Rng) -> Vec<bool> {
    let mut layout = vec![false; setup.shape.cells()];
    let mut free: Vec<usize> = (0..layout.len()).collect();
    free.retain(|cell| !clear.contains(cell));
    for _ in 0..setup.mines {
        layout[draw(&mut free, rng)] = true;
    }
    layout
}

fn draw(cells: &mut Vec<usize>, rng: &mut Rng) -> usize {
    cells.swap_remove(rng.below(cells.len()))
}

enum Repair {
    /// Only unknown cells changed, so play goes on.
    Local,
    StartOver,
}

struct Dealer<'a> {
    setup: Setup,
    start: usize,
    /// Never mined: the first cell, with its neighbours where the mines leave room.
    clear: Vec<usize>,
    layout: Vec<bool>,
    known: Deducer,
    rng: &'a mut Rng,
}

impl<'a> Dealer<'a> {
    fn new(setup: Setup, start: usize, rng: &'a mut Rng) -> Self {
        let mut clear = vec![start];
        clear.extend(setup.shape.neighbours(start));
        if setup.mines + clear.len() > setup.shape.cells() {
            clear.truncate(1);
        }
        Self {
            setup,
            start,
            layout: scatter(setup, &clear, rng),
            clear,
            known: Deducer::new(setup),
            rng,
        }
    }

    async fn run(mut self) -> Option<Vec<bool>> {
        let mut pace = Pace::default();
        for _ in 0..MOST_PASSES {
            self.open(self.start);
            loop {
                while let Some(found) = self.known.next_deduction() {
                    found.mines.for_each(|cell| self.known.settle(cell, true));
                    found.safe.for_each(|cell| self.open(cell));
                    pace.spend(40).await;
                }
                if self.known.total_decides() {
                    return Some(self.layout);
                }
                pace.spend(2 * self.layout.len()).await;
                match self.repair() {
                    _ if pace.spent > MOST_WORK => return None,
                    Repair::Local => {}
                    Repair::StartOver => break,
                }
            }
            self.known = Deducer::new(self.setup);
        }
        None
    }

    fn open(&mut self, cell: usize) {
        let neighbours = self.setup.shape.neighbours(cell);
        let number = neighbours.filter(|&other| self.layout[other]).count();
        self.known.open(cell, number as u8);
    }

    fn repair(&mut self) -> Repair {
        let mut clues = self.known.live_clues();
        if clues.is_empty() {
            return self.breach();
        }
        // Of a few stuck numbers, mend the one that moves the fewest mines.
        let mut best = (usize::MAX, 0, false);
        for _ in 0..clues.len().min(3) {
            let clue = draw(&mut clues, self.rng);
            let mines = self.known.need(clue);
            let gaps = self.known.room(clue) - mines;
            let fill = gaps < mines || gaps == mines && self.is_crowded_ahead();
            best = best.min((mines.min(gaps), clue, fill));
        }
        self.make_uniform(best.1, best.2)
    }

    /// Always clearing would sweep the mines ahead, into a heap in the last corner.
    fn is_crowded_ahead(&self) -> bool {
        self.known.mines_left * self.layout.len() > self.setup.mines * self.known.unknown_cells
    }

    /// Makes the unknown cells around a number all mines, or all safe, by trading with others.
    fn make_uniform(&mut self, clue: usize, fill: bool) -> Repair {
        let mut outcome = Repair::Local;
        let mut partners = Vec::new();
        let ours: Vec<usize> = self.known.unknown_around(clue).collect();
        for &cell in &ours {
            if self.layout[cell] == fill {
                continue;
            }
            let fits = |other| self.layout[other] == fill && !ours.contains(&other);
            if partners.is_empty() {
                let is_unknown = |other: usize| self.known.facts[other] == Fact::Unknown;
                partners = self
                    .known
                    .cells_where(|other| is_unknown(other) && fits(other));
            }
            if partners.is_empty() {
                outcome = Repair::StartOver;
                partners = self
                    .known
                    .cells_where(|other| fits(other) && !self.clear.contains(&other));
            }
            if partners.is_empty() {
                return Repair::StartOver;
            }
            let partner = draw(&mut partners, self.rng);
            self.flip(cell);
            self.flip(partner);
        }
        outcome
    }

    /// Known mines wall off the unknown cells: moves one of them anywhere else.
    fn breach(&mut self) -> Repair {
        let known = &self.known;
        let mut wall =
            known.cells_where(|cell| known.facts[cell] == Fact::Mine && known.room(cell) > 0);
        let mut free = known.cells_where(|cell| !self.layout[cell] && !self.clear.contains(&cell));
        self.layout[draw(&mut wall, self.rng)] = false;
        self.layout[draw(&mut free, self.rng)] = true;
        Repair::StartOver
    }

    fn flip(&mut self, cell: usize) {
        self.layout[cell] ^= true;
        let by = if self.layout[cell] { 1 } else { -1 };
        for other in self.setup.shape.neighbours(cell) {
            if self.known.facts[other] == Fact::Clue {
                self.known.renumber(other, by);
            }
        }
    }
}
