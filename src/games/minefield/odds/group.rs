//! Counts the layouts of one group: unknown cells that numbers tie together.
//!
//! Cells are decided one at a time. Layouts that have given the same number of mines to each
//! half-finished number have the same future, so they merge into one node of a trellis.

use std::collections::HashMap;

use super::{
    trellis::{Edge, Trellis},
    weight::Weight,
};
use crate::games::minefield::{
    deduce::{Deducer, Fact},
    task::Pace,
};

/// The mines given to each half-finished number, four bits to a slot.
type Tally = u128;
const SLOTS: u32 = Tally::BITS / 4;

/// Splits the frontier into groups, each in an order that keeps few numbers half-finished.
pub fn split(known: &Deducer) -> Vec<Vec<usize>> {
    let mut placed = vec![false; known.facts.len()];
    let mut taken = vec![0; known.facts.len()];
    let mut groups = Vec::new();
    for first in known.live_clues() {
        if taken[first] > 0 {
            continue;
        }
        let (mut cells, mut started) = (Vec::new(), vec![first]);
        while let Some(&nearest) = started
            .iter()
            .min_by_key(|&&clue| known.room(clue) - taken[clue])
        {
            for cell in known.unknown_around(nearest) {
                if std::mem::replace(&mut placed[cell], true) {
                    continue;
                }
                cells.push(cell);
                for clue in clues_around(known, cell) {
                    if taken[clue] == 0 && clue != first {
                        started.push(clue);
                    }
                    taken[clue] += 1;
                }
            }
            started.retain(|&clue| taken[clue] < known.room(clue));
        }
        groups.push(cells);
    }
    groups
}

fn clues_around(known: &Deducer, cell: usize) -> Vec<usize> {
    let neighbours = known.shape.neighbours(cell);
    neighbours
        .filter(|&other| known.facts[other] == Fact::Clue)
        .collect()
}

/// A half-finished number, as one of its cells is decided.
#[derive(Clone, Copy)]
struct Started {
    clue: usize,
    slot: u32,
    need: usize,
    cells_left: usize,
}

pub enum Uncounted {
    TooLarge,
    /// No layout meets this number and those before it. A real game has none such.
    Unmet(usize),
}

/// A trellis with a layer per cell, and its size, which may not pass `most`.
pub async fn count(
    known: &Deducer,
    cells: &[usize],
    most: usize,
    pace: &mut Pace,
) -> Result<(Trellis, usize), Uncounted> {
    let (mut trellis, mut size) = (Trellis::new(), 0);
    let mut tallies = vec![0];
    let mut started: Vec<Started> = Vec::new();
    for &cell in cells {
        let mut touched = Vec::new();
        for clue in clues_around(known, cell) {
            let index = started.iter().position(|other| other.clue == clue);
            let index = index.unwrap_or(started.len());
            if index == started.len() {
                started.push(Started {
                    clue,
                    slot: (0..SLOTS)
                        .find(|&slot| started.iter().all(|s| s.slot != slot))
                        .ok_or(Uncounted::TooLarge)?,
                    need: known.need(clue),
                    cells_left: known.room(clue),
                });
            }
            started[index].cells_left -= 1;
            touched.push(started[index]);
        }
        started.retain(|number| number.cells_left > 0);
        let edges = decide(&mut tallies, &touched);
        if let Some(last) = touched
            .iter()
            .min_by_key(|number| number.cells_left)
            .filter(|_| edges.is_empty())
        {
            return Err(Uncounted::Unmet(last.clue));
        }
        let grown = trellis.grow(edges, tallies.len());
        size += grown;
        if size > most {
            return Err(Uncounted::TooLarge);
        }
        pace.spend(20 + 3 * grown).await;
    }
    Ok((trellis, size))
}

/// Tries one cell both ways after each tally, and replaces the tallies with those that follow.
fn decide(tallies: &mut Vec<Tally>, touched: &[Started]) -> Vec<Edge> {
    let before = std::mem::take(tallies);
    let mut edges = Vec::with_capacity(2 * before.len());
    let mut index_of = HashMap::with_capacity(2 * before.len());
    for (from, &tally) in before.iter().enumerate() {
        for mines in 0..2 {
            let Some(tally) = advance(tally, touched, mines) else {
                continue;
            };
            let to = *index_of.entry(tally).or_insert_with(|| {
                tallies.push(tally);
                tallies.len() - 1
            });
            edges.push(Edge {
                from,
                to,
                mines,
                weight: Weight::ONE,
            });
        }
    }
    edges
}

fn advance(mut tally: Tally, touched: &[Started], mines: usize) -> Option<Tally> {
    for number in touched {
        let shift = 4 * number.slot;
        let given = ((tally >> shift) as usize & 15) + mines;
        if given > number.need || given + number.cells_left < number.need {
            return None;
        }
        tally &= !(15 << shift);
        if number.cells_left > 0 {
            tally |= (given as Tally) << shift;
        }
    }
    Some(tally)
}
