//! The deductions that people make by eye: from one number, or from two that share cells.

use super::{
    Seen, Setup, Shape, View,
    shape::{Around, Neighbours},
    task::Pace,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    Unknown,
    Mine,
    Safe,
    /// Safe, and its number is known.
    Clue,
}

/// `mines` lie around `high` and `safe` around `low`. With one number, both are the same cell.
pub struct Deduction {
    pub high: usize,
    pub low: usize,
    pub mines: Neighbours,
    pub safe: Neighbours,
}

/// What is known of a board. It never sees a hidden mine, and looks again only at the numbers
/// whose surroundings have changed.
#[derive(Clone)]
pub struct Deducer {
    pub shape: Shape,
    pub facts: Vec<Fact>,
    pub unknown_cells: usize,
    pub mines_left: usize,
    unknown: Vec<Around>,
    /// A clue's number, less the known mines around it.
    need: Vec<i8>,
    singles: Vec<usize>,
    pairs: Vec<usize>,
    in_pairs: Vec<bool>,
}

impl Deducer {
    pub fn new(Setup { shape, mines }: Setup) -> Self {
        let cells = shape.cells();
        Self {
            shape,
            facts: vec![Fact::Unknown; cells],
            unknown_cells: cells,
            mines_left: mines,
            unknown: (0..cells).map(|cell| shape.neighbours(cell).set).collect(),
            need: vec![0; cells],
            singles: Vec::new(),
            pairs: Vec::new(),
            in_pairs: vec![false; cells],
        }
    }

    /// Takes the open numbers and nothing else: flags may be wrong.
    pub fn of(view: &View) -> Self {
        let mut known = Self::new(view.setup());
        for (cell, &seen) in view.cells.iter().enumerate() {
            if let Seen::Open(number) = seen {
                known.open(cell, number);
            }
        }
        known
    }

    /// The same knowledge, with every other number unread.
    pub fn with_only(&self, clues: &[usize]) -> Self {
        let mut known = self.clone();
        for clue in self.live_clues() {
            if !clues.contains(&clue) {
                known.facts[clue] = Fact::Safe;
            }
        }
        known
    }

    pub fn need(&self, clue: usize) -> usize {
        self.need[clue] as usize
    }

    pub fn unknown_around(&self, cell: usize) -> Neighbours {
        self.shape.around(cell, self.unknown[cell])
    }

    pub fn room(&self, clue: usize) -> usize {
        self.unknown[clue].count_ones() as usize
    }

    /// A number that still touches unknown cells.
    pub fn is_live(&self, cell: usize) -> bool {
        self.facts[cell] == Fact::Clue && self.unknown[cell] != 0
    }

    /// A number with too many mines around it, or too few cells left for them.
    pub fn is_unmet(&self, cell: usize) -> bool {
        self.facts[cell] == Fact::Clue && !(0..=self.room(cell) as i8).contains(&self.need[cell])
    }

    pub fn cells_where(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.facts.len()).filter(|&cell| wanted(cell)).collect()
    }

    pub fn live_clues(&self) -> Vec<usize> {
        self.cells_where(|cell| self.is_live(cell))
    }

    pub fn unknowns(&self) -> Vec<usize> {
        self.cells_where(|cell| self.facts[cell] == Fact::Unknown)
    }

    /// The total alone decides: the unknown cells are all safe, or all mines.
    pub fn total_decides(&self) -> bool {
        self.mines_left == 0 || self.mines_left == self.unknown_cells
    }

    pub fn open(&mut self, cell: usize, number: u8) {
        self.settle(cell, false);
        self.facts[cell] = Fact::Clue;
        self.renumber(cell, number as i8);
    }

    pub fn renumber(&mut self, clue: usize, by: i8) {
        self.need[clue] += by;
        self.revisit(clue);
    }

    pub fn settle(&mut self, cell: usize, mine: bool) {
        self.facts[cell] = if mine { Fact::Mine } else { Fact::Safe };
        self.unknown_cells -= 1;
        self.mines_left -= usize::from(mine);
        let mut neighbours = self.shape.neighbours(cell);
        while let Some((other, bit)) = neighbours.next_facing() {
            self.unknown[other] &= !bit;
            self.renumber(other, -i8::from(mine));
        }
    }

    fn revisit(&mut self, cell: usize) {
        if !self.is_live(cell) {
            return;
        }
        if self.need(cell) == 0 || self.need(cell) == self.room(cell) {
            self.singles.push(cell);
        } else if !self.in_pairs[cell] {
            self.in_pairs[cell] = true;
            self.pairs.push(cell);
        }
    }

    /// The caller settles all the cells of a deduction before it asks for the next.
    pub fn next_deduction(&mut self) -> Option<Deduction> {
        while let Some(clue) = self.singles.pop() {
            if let Some(found) = self.single(clue) {
                return Some(found);
            }
        }
        while let Some(&clue) = self.pairs.last() {
            if let Some(found) = self.pair(clue) {
                return Some(found);
            }
            self.in_pairs[clue] = false;
            self.pairs.pop();
        }
        None
    }

    /// Settles all that follows without opening a cell.
    pub async fn exhaust(&mut self, pace: &mut Pace) {
        while let Some(found) = self.next_deduction() {
            found.mines.for_each(|cell| self.settle(cell, true));
            found.safe.for_each(|cell| self.settle(cell, false));
            pace.spend(40).await;
        }
    }

    pub fn single(&self, clue: usize) -> Option<Deduction> {
        let cells = self.unknown[clue];
        match self.need(clue) {
            _ if !self.is_live(clue) => None,
            0 => Some(self.deduction(clue, clue, 0, cells)),
            need if need == self.room(clue) => Some(self.deduction(clue, clue, cells, 0)),
            _ => None,
        }
    }

    /// When one number needs as many more mines than another as it has cells of its own, those
    /// cells are mines, and the other's own cells are safe.
    pub fn pair(&self, clue: usize) -> Option<Deduction> {
        const CENTRE: usize = 2 * 8 + 2;
        if !self.is_live(clue) {
            return None;
        }
        let (row, col) = self.shape.row_col(clue);
        let ours = u64::from(self.unknown[clue]) << CENTRE;
        for other_row in row.saturating_sub(2)..self.shape.rows.min(row + 3) {
            for other_col in col.saturating_sub(2)..self.shape.cols.min(col + 3) {
                let other = other_row * self.shape.cols + other_col;
                let shift = (other_row + 2 - row) * 8 + other_col + 2 - col;
                let theirs = u64::from(self.unknown[other]) << shift;
                if self.facts[other] != Fact::Clue || ours & theirs == 0 || ours == theirs {
                    continue;
                }
                let only_ours = ((ours & !theirs) >> CENTRE) as Around;
                let only_theirs = ((theirs & !ours) >> shift) as Around;
                let excess = self.need[clue] - self.need[other];
                if excess == only_ours.count_ones() as i8 {
                    return Some(self.deduction(clue, other, only_ours, only_theirs));
                }
                if -excess == only_theirs.count_ones() as i8 {
                    return Some(self.deduction(other, clue, only_theirs, only_ours));
                }
            }
        }
        None
    }

    fn deduction(&self, high: usize, low: usize, mines: Around, safe: Around) -> Deduction {
        Deduction {
            high,
            low,
            mines: self.shape.around(high, mines),
            safe: self.shape.around(low, safe),
        }
    }
}
