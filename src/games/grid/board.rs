//! A square of coloured cells.

use super::{Axis, Shift};

pub const COLOURS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: usize,
    /// Colours, row after row.
    pub(super) cells: Vec<u8>,
}

/// How a board's cells are joined side to side.
#[derive(Default)]
pub(super) struct Groups {
    pub count: usize,
    /// The size of each colour's largest group.
    pub largest: [usize; COLOURS],
}

impl Board {
    pub(super) fn from_fn(size: usize, colour: impl Fn(usize, usize) -> u8) -> Self {
        let cells = (0..size * size).map(|cell| colour(cell / size, cell % size));
        Self {
            size,
            cells: cells.collect(),
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The index of a line's first cell, and the distance from each of its cells to the next.
    pub fn line(&self, axis: Axis, line: usize) -> (usize, usize) {
        match axis {
            Axis::Row => (line * self.size, 1),
            Axis::Column => (line, self.size),
        }
    }

    /// The same, for a walk along the line in the direction of the shift. Steps back wrap.
    pub(super) fn walk(&self, shift: Shift) -> (usize, usize) {
        let (first, stride) = self.line(shift.axis(), shift.line());
        if shift.is_forward() {
            (first, stride)
        } else {
            (first + (self.size - 1) * stride, stride.wrapping_neg())
        }
    }

    pub(super) fn shift(&mut self, shift: Shift) {
        let (first, stride) = self.walk(shift);
        let cells = self.cells.as_mut_slice();
        let (mut cell, mut carried) = (first, cells[first]);
        for _ in 1..self.size {
            cell = cell.wrapping_add(stride);
            (cells[cell], carried) = (carried, cells[cell]);
        }
        cells[first] = carried;
    }

    /// Where a shift takes what stands in a cell.
    pub(super) fn follow(&self, cell: usize, shift: Shift) -> usize {
        let mut place = [cell % self.size, cell / self.size];
        if place[shift.axis().across() as usize] == shift.line() {
            let along = &mut place[shift.axis() as usize];
            *along = (*along + if shift.is_forward() { 1 } else { self.size - 1 }) % self.size;
        }
        place[1] * self.size + place[0]
    }

    /// For each cell, whether it is in its colour's largest group. Of equal groups, the first counts.
    pub(super) fn in_largest_groups(&self) -> Vec<bool> {
        let mut links = Vec::new();
        let largest = self.groups_in(&mut links).largest;
        let mut roots = [None; COLOURS];
        let is_in_largest = |(mut root, &colour): (usize, &u8)| {
            while links[root] >= 0 {
                root = links[root] as usize;
            }
            let colour = usize::from(colour);
            -links[root] as usize == largest[colour] && *roots[colour].get_or_insert(root) == root
        };
        self.cells.iter().enumerate().map(is_in_largest).collect()
    }

    /// How many cells differ from another board's.
    pub(super) fn differences(&self, other: &Self) -> usize {
        let pairs = self.cells.iter().zip(&other.cells);
        pairs.filter(|(ours, theirs)| ours != theirs).count()
    }

    pub(super) fn groups(&self) -> Groups {
        self.groups_in(&mut Vec::new())
    }

    /// Union-find in one pass. The solver calls this in its inner loop, so it brings the memory.
    pub(super) fn groups_in(&self, links: &mut Vec<i16>) -> Groups {
        let (size, cells) = (self.size, self.cells.as_slice());
        // A cell links to another of its group, but for one, which holds minus the group's size.
        links.resize(cells.len(), 0);
        let links = links.as_mut_slice();
        let mut groups = Groups::default();
        let (mut cell, mut column, mut root) = (0, 0, 0);
        while cell < cells.len() {
            let colour = cells[cell];
            if column > 0 && cells[cell - 1] == colour {
                links[cell] = root as i16;
                links[root] -= 1;
            } else {
                (root, links[cell]) = (cell, -1);
                groups.count += 1;
            }
            if cell >= size && cells[cell - size] == colour {
                let mut above = cell - size;
                while links[above] >= 0 {
                    above = links[above] as usize;
                }
                if above != root {
                    links[above] += links[root];
                    (links[root], root) = (above as i16, above);
                    groups.count -= 1;
                }
            }
            let joined = -links[root] as usize;
            if joined > groups.largest[colour as usize] {
                groups.largest[colour as usize] = joined;
            }
            cell += 1;
            column = if column + 1 == size { 0 } else { column + 1 };
        }
        groups
    }
}
