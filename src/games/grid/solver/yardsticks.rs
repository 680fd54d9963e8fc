//! What solutions are measured against: a cell-by-cell method above, and a proven bound below.

use super::route::{Route, distance};
use crate::games::grid::{
    Axis, Board, COLOURS, Goal, Shift,
    goal::{Layout, ORDERS, order},
};

/// Builds the nearest quarters in reading order. Each wrong cell gets the cheapest exchange of
/// three cells that brings its colour from anywhere and spoils no earlier cell.
pub fn cell_by_cell(board: &Board, goal: Goal) -> Vec<Shift> {
    let target = Layout::Quarters.painted(board.size, Layout::Quarters.nearest(board).0);
    let mut route = Route::new(board);
    for cell in 0..board.cells.len() {
        if route.board.cells[cell] != target.cells[cell] {
            place(&mut route, &target, cell);
        }
    }
    let mut position = board.clone();
    let until_won = route.shifts.into_iter().take_while(|&shift| {
        let playing = !goal.is_met(&position);
        position.shift(shift);
        playing
    });
    until_won.collect()
}

fn place(route: &mut Route, target: &Board, cell: usize) {
    let size = target.size;
    let mut best = None;
    for axis in Axis::BOTH {
        let (line, lane) = match axis {
            Axis::Row => (cell / size, cell % size),
            Axis::Column => (cell % size, cell / size),
        };
        let index = |line: usize, lane: usize| {
            let (first, stride) = target.line(axis, line % size);
            first + lane % size * stride
        };
        for (depth, turn) in (1..size).flat_map(|depth| (1..size).map(move |turn| (depth, turn))) {
            let cost = distance(depth, size) + distance(turn, size);
            if best.is_some_and(|(least, _)| least <= cost) {
                continue;
            }
            // The cell may be the corner of the three, or either end.
            for (line, lane) in [(line, lane), (line + depth, lane), (line, lane + turn)] {
                let corner = index(line, lane);
                let deep = index(line + size - depth, lane);
                let far = index(line, lane + size - turn);
                let harmless = |(from, to): (usize, usize)| {
                    to > cell || route.board.cells[from] == target.cells[to]
                };
                if [(deep, corner), (corner, far), (far, deep)]
                    .into_iter()
                    .all(harmless)
                {
                    best = Some((cost, (axis, line % size, lane % size, depth, turn)));
                }
            }
        }
    }
    let (_, (axis, line, lane, depth, turn)) = best.expect("a later cell has the colour");
    route.slide(axis.across(), lane, depth);
    route.slide(axis, line, turn);
    route.slide(axis.across(), lane, size - depth);
    route.slide(axis, line, size - turn);
}

/// No solution is shorter than this.
pub fn lower_bound(board: &Board, goal: Goal) -> usize {
    let size = board.size;
    match goal {
        // A shift makes at most 2N + 1 new contacts, and each joins at most two groups.
        Goal::Groups => (board.groups().count - COLOURS).div_ceil(2 * size + 1),
        // A column shift takes one cell out of the top half, and a row shift one out of the left.
        Goal::Squares => {
            let leavers = |[_, top_right, bottom_left, bottom_right]: [u8; COLOURS]| {
                let crossings = board.cells.iter().enumerate().map(|(cell, colour)| {
                    let down =
                        cell / size < size / 2 && [bottom_left, bottom_right].contains(colour);
                    let across =
                        cell % size < size / 2 && [top_right, bottom_right].contains(colour);
                    usize::from(down) + usize::from(across)
                });
                crossings.sum()
            };
            (0..ORDERS).map(order).map(leavers).min().unwrap_or(0)
        }
    }
}
