//! The rows of numbers that players know by name.

use serde::{Deserialize, Serialize};

use super::{
    View,
    deduce::{Deducer, Deduction},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(
    clippy::enum_variant_names,
    reason = "they are the numbers that players say"
)]
pub enum Pattern {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
}

impl Pattern {
    pub const ALL: [Self; 4] = [
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
    ];

    pub fn name(self) -> &'static str {
        ["1-1", "1-2", "1-2-1", "1-2-2-1"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pattern| pattern.name() == name)
    }

    /// The mines that each of its numbers still needs.
    pub fn needs(self) -> &'static [usize] {
        [&[1, 1][..], &[1, 2], &[1, 2, 1], &[1, 2, 2, 1]][self as usize]
    }
}

/// A pattern on a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    pub pattern: Pattern,
    /// It shows only once the mines that are found are taken from its numbers.
    pub is_reduced: bool,
    /// Its cells, in the order of its name.
    pub numbers: Vec<usize>,
}

impl Sighting {
    /// The longest pattern that starts with the two numbers of a deduction.
    pub(super) fn of(view: &View, known: &Deducer, found: &Deduction) -> Option<Self> {
        let shape = view.shape;
        let (low, high) = (shape.row_col(found.low), shape.row_col(found.high));
        if low.0.abs_diff(high.0) + low.1.abs_diff(high.1) != 1 {
            return None;
        }
        let along =
            |from: usize, to: usize, steps: usize| (from + steps * to).checked_sub(steps * from);
        let number_at = |steps: usize| {
            let row = along(low.0, high.0, steps).filter(|&row| row < shape.rows)?;
            let col = along(low.1, high.1, steps).filter(|&col| col < shape.cols)?;
            Some(row * shape.cols + col).filter(|&cell| known.is_live(cell))
        };
        Pattern::ALL.into_iter().rev().find_map(|pattern| {
            let needs = pattern.needs();
            let numbers: Vec<usize> = (0..needs.len()).map(number_at).collect::<Option<_>>()?;
            let fits = numbers
                .iter()
                .map(|&cell| known.need(cell))
                .eq(needs.iter().copied());
            (fits && (needs.len() == 2 || face_a_wall(known, &numbers))).then(|| Self {
                pattern,
                is_reduced: (numbers.iter())
                    .any(|&cell| view.number(cell) != Some(known.need(cell) as u8)),
                numbers,
            })
        })
    }
}

/// Whether all the unknown cells around a row of numbers lie in one unbroken line beside it.
fn face_a_wall(known: &Deducer, numbers: &[usize]) -> bool {
    let is_in_a_row = numbers[0].abs_diff(numbers[1]) == 1;
    let line_of = |cell| {
        let (row, col) = known.shape.row_col(cell);
        if is_in_a_row { row } else { col }
    };
    let mut lines = numbers
        .iter()
        .flat_map(|&cell| known.unknown_around(cell))
        .map(line_of);
    let wall = lines.next();
    let inner = &numbers[1..numbers.len() - 1];
    lines.all(|line| Some(line) == wall) && inner.iter().all(|&cell| known.room(cell) == 3)
}
