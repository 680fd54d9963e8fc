//! Sorts a large board in little more than one shift per cell.
//!
//! One line is a belt. Each line across it is a lane, which is refilled in order: when the belt
//! brings the colour that the lane needs next, one shift takes that cell in and puts an unsorted
//! one on the belt. One turn of the belt serves every lane at once.

use super::{
    least,
    route::{Route, distance},
};
use crate::{
    engine::Rng,
    games::grid::{Axis, Board, Shift},
};

/// About what mending one misplaced cell costs afterwards.
pub const SHIFTS_PER_MISS: usize = 4;

/// The extra shifts that a lane may take in order to run against its neighbours.
const SLACK: usize = 3;

#[derive(Clone, Copy)]
pub struct Belt {
    pub axis: Axis,
    pub line: usize,
}

struct Lane {
    shift: Shift,
    /// The colours still to take in, the next one last.
    needs: Vec<u8>,
}

impl Belt {
    /// The shifts of lanes that sorting would take.
    pub fn load(self, board: &Board, target: &Board) -> usize {
        let least = |lane| {
            let [back, forth] = self.lanes(board, target, lane);
            back.needs.len().min(forth.needs.len())
        };
        (0..board.size).map(least).sum()
    }

    /// Leaves the belt's own cells out of order, and now and then a few beside it.
    pub fn sort(self, board: &Board, target: &Board, rng: &mut Rng) -> Route {
        let size = board.size;
        let mut route = Route::new(board);
        let mut lanes = Vec::new();
        for lane in 0..size {
            let [back, forth] = self.lanes(board, target, lane);
            // Lanes that run opposite ways need different colours, which keeps the belt from clogging.
            let leaning = if lane % 2 == 0 { 0 } else { 2 * SLACK };
            let (back_cost, forth_cost) = (back.needs.len() + SLACK, forth.needs.len() + leaning);
            let backward =
                back.needs.is_empty() || !forth.needs.is_empty() && back_cost < forth_cost;
            lanes.push(if backward { back } else { forth });
        }
        let (first, stride) = board.line(self.axis, self.line);
        while let Some(unfinished) = lanes.iter().position(|lane| !lane.needs.is_empty()) {
            let belt = self.colours(&route.board);
            if let Some(turn) = best_turn(&belt, &lanes, rng) {
                route.slide(self.axis, self.line, turn);
            } else {
                // The colours that are needed are all still inside lanes: take a wrong cell.
                route.push(lanes[unfinished].shift);
                lanes[unfinished].needs.pop();
            }
            for (at, lane) in lanes.iter_mut().enumerate() {
                while lane.needs.last() == Some(&route.board.cells[first + at * stride]) {
                    route.push(lane.shift);
                    lane.needs.pop();
                }
            }
        }
        let (belt, wanted) = (self.colours(&route.board), self.colours(target));
        let turn = least(size, |turn| {
            let misses = (0..size).filter(|&at| belt[at + size - turn] != wanted[at]);
            distance(turn, size) + SHIFTS_PER_MISS * misses.count()
        });
        route.slide(self.axis, self.line, turn);
        route
    }

    /// The belt's cells twice over, so that any turn of it is a slice.
    fn colours(self, board: &Board) -> Vec<u8> {
        let (first, stride) = board.line(self.axis, self.line);
        let colour = |at| board.cells[first + at % board.size * stride];
        (0..2 * board.size).map(colour).collect()
    }

    /// A lane run backward and forward. Cells that will land in their places are not replaced,
    /// so a half-sorted board is taken up where it was left.
    fn lanes(self, board: &Board, target: &Board, lane: usize) -> [Lane; 2] {
        let size = board.size;
        let (first, stride) = board.line(self.axis.across(), lane);
        [false, true].map(|forward| {
            let step = if forward { 1 } else { size - 1 };
            let cell = |away: usize| first + (self.line + away * step) % size * stride;
            let fits = |&taken: &usize| {
                (1..size - taken)
                    .all(|away| board.cells[cell(away)] == target.cells[cell(away + taken)])
            };
            let taken = (0..size).find(fits).unwrap_or(0);
            Lane {
                shift: Shift::new(self.axis.across(), lane, forward),
                needs: (1..=taken).map(|away| target.cells[cell(away)]).collect(),
            }
        })
    }
}

/// The turn of the belt that serves most lanes per shift, the lanes that lag counting most.
fn best_turn(belt: &[u8], lanes: &[Lane], rng: &mut Rng) -> Option<usize> {
    let size = lanes.len();
    let mut served = vec![0; size];
    for (at, lane) in lanes.iter().enumerate() {
        if let Some(&need) = lane.needs.last() {
            let weight = lane.needs.len() + rng.below(size / 4);
            for (turn, served) in served.iter_mut().enumerate() {
                if belt[at + size - turn] == need {
                    *served += weight;
                }
            }
        }
    }
    let mut best = (0, None);
    for (turn, served) in served.into_iter().enumerate() {
        let worth = served * size / distance(turn, size).max(1);
        if worth > best.0 {
            best = (worth, Some(turn));
        }
    }
    best.1
}
