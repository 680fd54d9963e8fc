//! The method that the course teaches. It builds four quarters cell by cell, in reading order, and
//! every errand leaves what is built as it found it.

use super::{
    Axis, Board, COLOURS, Shift,
    goal::{Layout, Order},
    reason::Aim,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    /// One line alone does it.
    Slide,
    /// In the first row: slide a cell under its place, and raise the column.
    Raise,
    /// Lower the place's column to a cell's row, slide the cell into it, and raise it again.
    Insert,
    /// The colour is left only in the row being built, so a cell is first dropped out of it.
    Free,
    /// In the last row: three cells trade places, two of them alike.
    Exchange,
}

/// The next move of an errand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub shift: Shift,
    pub technique: Technique,
    pub aim: Aim,
}

/// Gives advice, and keeps to one errand for as long as the player does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Method {
    /// The colour of each quarter, where that is not left to the board.
    order: Option<Order>,
    /// What remains of the errand, last move first.
    errand: Vec<Advice>,
}

impl Method {
    pub(super) fn towards(order: Option<Order>) -> Self {
        Self {
            order,
            errand: Vec::new(),
        }
    }

    /// `None` once the quarters are built.
    pub fn advice(&mut self, board: &Board) -> Option<Advice> {
        if self.errand.is_empty() {
            self.errand = self.next_errand(board)?.advice(board);
            self.errand.reverse();
        }
        self.errand.last().copied()
    }

    /// Call after each change of the board, with the shift where it was one.
    pub fn note(&mut self, played: Option<Shift>) {
        if self.errand.pop().map(|advice| advice.shift) != played {
            self.errand.clear();
        }
    }

    /// The colour of a quarter is the first one met from its corner on that no earlier quarter has.
    pub(super) fn order_for(&self, board: &Board) -> Order {
        self.order.unwrap_or_else(|| {
            let (mut order, half) = ([0; COLOURS], board.size / 2);
            for quarter in 0..COLOURS {
                let corner = quarter / 2 * half * board.size + quarter % 2 * half;
                let mut met = board.cells[corner..].iter().chain(&board.cells);
                let unused = met.find(|colour| !order[..quarter].contains(colour));
                order[quarter] = unused.copied().unwrap_or_default();
            }
            order
        })
    }

    /// The first cell that is not built, and the colour that it needs.
    fn first_gap(&self, board: &Board) -> Option<(usize, u8)> {
        let (order, size) = (self.order_for(board), board.size);
        let wanted = |cell| order[Layout::Quarters.part(size, cell / size, cell % size)];
        let gap = (0..board.cells.len()).find(|&cell| board.cells[cell] != wanted(cell))?;
        Some((gap, wanted(gap)))
    }

    /// How many cells are right, from the first on.
    pub(super) fn built(&self, board: &Board) -> usize {
        self.first_gap(board)
            .map_or(board.cells.len(), |(gap, _)| gap)
    }

    fn next_errand(&self, board: &Board) -> Option<Errand> {
        let ((place, colour), size) = (self.first_gap(board)?, board.size);
        let holding = |from: usize| (from..size * size).filter(|&cell| board.cells[cell] == colour);
        let next_row = (place / size + 1) * size;
        self.slide(board, place).or_else(|| {
            if next_row == size * size {
                let other_half = holding(next_row - size / 2);
                shortest(other_half.map(|cell| Errand::exchange(size, cell, place)))
            } else {
                shortest(holding(next_row).map(|cell| Errand::bring(size, cell, place)))
                    .or_else(|| holding(place).map(|cell| Errand::free(size, cell)).next())
            }
        })
    }

    /// The slide of one line that builds the most. It also mends a column that was left lowered.
    fn slide(&self, board: &Board, gap: usize) -> Option<Errand> {
        let (size, row, column) = (board.size, gap / board.size, gap % board.size);
        let mut lines = vec![(Axis::Row, row), (Axis::Column, column)];
        // A lowered column changes the colour in a quarter's corner, and the gap then shows beside it.
        lines.extend(column.checked_sub(1).map(|left| (Axis::Column, left)));
        let (mut best, mut most) = (None, gap);
        for (axis, line) in lines {
            let mut slid = board.clone();
            for by in 1..size {
                slid.shift(Shift::new(axis, line, true));
                let built = self.built(&slid);
                if built > most {
                    (best, most) = (Some((axis, line, by)), built);
                }
            }
        }
        let (axis, line, by) = best?;
        let (place, cell) = match axis {
            Axis::Row => (gap, row * size + (column + size - by) % size),
            Axis::Column => (row * size + line, (row + size - by) % size * size + line),
        };
        Some(Errand {
            technique: Technique::Slide,
            cell,
            place,
            shifts: carry(size, axis, line, 0, by),
        })
    }
}

fn shortest(errands: impl Iterator<Item = Errand>) -> Option<Errand> {
    errands.min_by_key(|errand| errand.shifts.len())
}

/// Slides a line, the shorter way round, so that what stands at `from` stands at `to`.
fn carry(size: usize, axis: Axis, line: usize, from: usize, to: usize) -> Vec<Shift> {
    let ahead = (to + size - from) % size;
    // Half way round, the way that doesn't wrap is the easier to follow.
    let is_forward = 2 * ahead < size || (2 * ahead == size && to > from);
    vec![Shift::new(axis, line, is_forward); ahead.min(size - ahead)]
}

/// A few moves that take one cell to one place.
struct Errand {
    technique: Technique,
    cell: usize,
    place: usize,
    shifts: Vec<Shift>,
}

impl Errand {
    /// From a row below the place's.
    fn bring(size: usize, cell: usize, place: usize) -> Self {
        let (row, column, low) = (place / size, place % size, cell / size);
        let raise = carry(size, Axis::Column, column, low, row);
        let slide = |from, to| carry(size, Axis::Row, low, from, to);
        let (technique, shifts) = if row == 0 {
            (
                Technique::Raise,
                [slide(cell % size, column), raise].concat(),
            )
        } else {
            // A cell right under the place steps aside, or the column would take it along.
            let aside = match cell % size {
                under if under == column => (under + 1) % size,
                other => other,
            };
            let lower = raise.iter().map(|shift| shift.reversed()).collect();
            let parts = [
                slide(cell % size, aside),
                lower,
                slide(aside, column),
                raise,
            ];
            (Technique::Insert, parts.concat())
        };
        Self {
            technique,
            cell,
            place,
            shifts,
        }
    }

    fn free(size: usize, cell: usize) -> Self {
        let (below, column) = (cell / size + 1, cell % size);
        let lower = Shift::new(Axis::Column, column, true);
        Self {
            technique: Technique::Free,
            cell,
            place: below * size + (column + 1) % size,
            shifts: vec![lower, Shift::new(Axis::Row, below, true), lower.reversed()],
        }
    }

    /// The cell ends above the place, and the one that stood there, of its colour, in the place.
    fn exchange(size: usize, cell: usize, place: usize) -> Self {
        let lower = Shift::new(Axis::Column, place % size, true);
        let there = carry(size, Axis::Row, size - 1, cell % size, place % size);
        let back = there.iter().map(|shift| shift.reversed()).collect();
        Self {
            technique: Technique::Exchange,
            cell,
            place,
            shifts: [vec![lower], there, vec![lower.reversed()], back].concat(),
        }
    }

    fn advice(&self, board: &Board) -> Vec<Advice> {
        let mut aim = Aim {
            colour: board.cells[self.cell],
            cell: self.cell,
            place: self.place,
            moves: self.shifts.len(),
        };
        let advise = |&shift| {
            let advice = Advice {
                shift,
                technique: self.technique,
                aim,
            };
            (aim.cell, aim.moves) = (board.follow(aim.cell, shift), aim.moves - 1);
            advice
        };
        self.shifts.iter().map(advise).collect()
    }
}
