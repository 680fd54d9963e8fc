//! A solution under construction.

use crate::games::grid::{Axis, Board, Shift};

#[derive(Clone)]
pub struct Route {
    /// The position after `shifts`.
    pub board: Board,
    pub shifts: Vec<Shift>,
}

impl Route {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            shifts: Vec::new(),
        }
    }

    /// This route with only its first `length` shifts.
    pub fn cut(&self, length: usize) -> Self {
        let mut route = self.clone();
        for &shift in self.shifts[length..].iter().rev() {
            route.board.shift(shift.reversed());
        }
        route.shifts.truncate(length);
        route
    }

    /// Parallel shifts commute, so a shift cancels its reverse anywhere since the last corner.
    pub fn push(&mut self, shift: Shift) {
        self.board.shift(shift);
        for earlier in (0..self.shifts.len()).rev() {
            if self.shifts[earlier].axis() != shift.axis() {
                break;
            }
            if self.shifts[earlier] == shift.reversed() {
                self.shifts.remove(earlier);
                return;
            }
        }
        self.shifts.push(shift);
    }

    /// Moves a line `by` cells forward, the shorter way round.
    pub fn slide(&mut self, axis: Axis, line: usize, by: usize) {
        let size = self.board.size;
        let by = by % size;
        for _ in 0..distance(by, size) {
            self.push(Shift::new(axis, line, 2 * by <= size));
        }
    }
}

/// The shifts that move a line `by` cells forward, for `by` up to `size`.
pub fn distance(by: usize, size: usize) -> usize {
    if 2 * by <= size { by } else { size - by }
}
