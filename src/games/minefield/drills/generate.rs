//! Makes a drill in which only a pattern shows what is safe.

use super::{Attempt, Cell, Drill};
use crate::{
    engine::Rng,
    games::minefield::{Shape, pattern::Pattern},
};

/// From the top: a covered row, the wall that the pattern faces, the pattern's row, and one behind it.
const ROWS: usize = 4;
const WALL: usize = 1;
const MINES_IN_100: usize = 40;

/// In a reduced one, a flagged mine behind the pattern raises its numbers.
pub fn generate(pattern: Pattern, is_reduced: bool, rng: &mut Rng) -> Drill {
    loop {
        let drill = draw(pattern, is_reduced, rng);
        if Attempt::new(&drill).is_some_and(|attempt| shows_only(&attempt, pattern, is_reduced)) {
            return drill;
        }
    }
}

/// The open cells are a notch in the bottom of the board, one wider than the pattern on each side.
fn draw(pattern: Pattern, is_reduced: bool, rng: &mut Rng) -> Drill {
    // The wall from one cell before the pattern to one after it. `k` is the key cell.
    let walls: &[&str] = match pattern {
        Pattern::OneOne => &["x.k", ".xk"],
        Pattern::OneTwo => &["kx.x", "k.xx"],
        Pattern::OneTwoOne => &["kx.x."],
        Pattern::OneTwoTwoOne => &["k.xx.."],
    };
    let wall = walls[rng.below(walls.len())];
    // A 1-1 starts at the board's edge.
    let first = usize::from(pattern != Pattern::OneOne);
    let notch = first..first + wall.len();
    let shape = Shape {
        rows: ROWS,
        cols: notch.end + 1,
    };
    let kind = |cell| match shape.row_col(cell) {
        (WALL, col) if notch.contains(&col) && wall.as_bytes()[col - first] == b'x' => Cell::Mine,
        (WALL, col) if notch.contains(&col) => Cell::Safe,
        (row, col) if row > WALL && notch.contains(&col) => Cell::Open,
        _ if rng.below(100) < MINES_IN_100 => Cell::Mine,
        _ => Cell::Safe,
    };
    let mut cells: Vec<Cell> = (0..shape.cells()).map(kind).collect();
    if is_reduced {
        cells[(ROWS - 1) * shape.cols + first + rng.below(wall.len())] = Cell::Flagged;
    }
    Drill {
        shape,
        cells,
        key: WALL * shape.cols + first + wall.find('k').unwrap_or(0),
        pattern: Some(pattern),
    }
}

/// Nothing plainer than the pattern gives a safe cell, and all the safe cells lie along it.
fn shows_only(attempt: &Attempt, pattern: Pattern, is_reduced: bool) -> bool {
    let shape = attempt.view().shape;
    [attempt.plainest_proof(), attempt.proof()]
        .into_iter()
        .all(|proof| {
            proof
                .filter(|proof| proof.lemmas.is_empty())
                .and_then(|proof| proof.pattern)
                .is_some_and(|seen| {
                    let is_along = |&cell: &usize| {
                        seen.numbers
                            .iter()
                            .any(|&number| shape.distance(cell, number) == 1)
                    };
                    (seen.pattern, seen.is_reduced) == (pattern, is_reduced)
                        && attempt.left().iter().all(is_along)
                })
        })
}
