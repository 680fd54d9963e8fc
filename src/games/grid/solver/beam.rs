//! Beam search: try every shift on the most promising positions, and keep the best results.
//!
//! One shift is judged by what it does for all the cells of its line. That gives the shortest
//! solutions on small boards and near the goal, and stalls on large shuffled ones.

use super::route::{Route, distance};
use crate::{
    engine::job::Job,
    games::grid::{Board, COLOURS, Shift, board::Groups},
};

/// Work is counted in cells looked at, so that a solution does not depend on the device's speed.
const WORK: usize = 60_000_000;
const WORK_PER_STEP: usize = 150_000;
/// A search that could only afford a narrower beam would stall, so it is not begun.
const MIN_WIDTH: usize = 4;
const MAX_WIDTH: usize = 2000;
/// The layers without a new best position after which the search gives up.
const PATIENCE: usize = 16;
const SEEN_BITS: u32 = 22;

/// What the search drives to zero.
enum Measure {
    /// The groups beyond one per colour, and the cells in them.
    Groups,
    /// For each cell and colour, how far that colour is there from its place in a target.
    Distances(Vec<u16>),
}

struct Node {
    board: Board,
    cost: usize,
    /// The end of this node's path in `trail`.
    step: Option<u32>,
}

pub struct Beam {
    start: Route,
    measure: Measure,
    width: usize,
    work_per_node: usize,
    work_left: usize,
    layer: Vec<Node>,
    expanded: usize,
    /// For each cost, the nodes of `layer` and the shifts that lead to it.
    candidates: Vec<Vec<(u32, Shift)>>,
    /// Each shift that was kept, after the step that it follows.
    trail: Vec<(Option<u32>, Shift)>,
    /// A bit for each hash of a position. A collision only loses a candidate.
    seen: Vec<u8>,
    best: (usize, Option<u32>),
    layers_since_best: usize,
    links: Vec<i16>,
}

impl Beam {
    /// Goes on from a route and joins the colours in any shape.
    pub fn to_groups(start: Route) -> Self {
        let (board, groups) = (&start.board, start.board.groups());
        let depth = (groups.count - COLOURS) / 2;
        let (cost, work_per_node) = (scatter(&groups, board), 16 * board.size.pow(3));
        Self::new(start, Measure::Groups, cost, depth, work_per_node)
    }

    pub fn to_target(board: &Board, target: &Board) -> Self {
        let distances = distances(target);
        let mut cost = 0;
        for (cell, &colour) in board.cells.iter().enumerate() {
            cost += usize::from(distances[cell * COLOURS + usize::from(colour)]);
        }
        let work_per_node = 4 * board.size * (board.size + 8);
        let (start, measure) = (Route::new(board), Measure::Distances(distances));
        Self::new(
            start,
            measure,
            cost,
            board.differences(target),
            work_per_node,
        )
    }

    /// `depth` guesses the length of the solution, to share the work among its layers.
    fn new(start: Route, measure: Measure, cost: usize, depth: usize, per_node: usize) -> Self {
        let width = (WORK / per_node / (depth + PATIENCE)).min(MAX_WIDTH);
        Self {
            measure,
            width,
            work_per_node: per_node,
            work_left: if width < MIN_WIDTH { 0 } else { 2 * WORK },
            layer: vec![Node {
                board: start.board.clone(),
                cost,
                step: None,
            }],
            expanded: 0,
            candidates: Vec::new(),
            trail: Vec::new(),
            seen: vec![0; 1 << (SEEN_BITS - 3)],
            best: (cost, None),
            layers_since_best: 0,
            links: Vec::new(),
            start,
        }
    }

    fn expand(&mut self, parent: usize) {
        let Node { board, cost, .. } = &mut self.layer[parent];
        for shift in Shift::all(board.size) {
            let cost = match &self.measure {
                Measure::Groups => {
                    board.shift(shift);
                    let groups = board.groups_in(&mut self.links);
                    board.shift(shift.reversed());
                    scatter(&groups, board)
                }
                Measure::Distances(distances) => cost_after(board, *cost, shift, distances),
            };
            if cost >= self.candidates.len() {
                self.candidates.resize_with(cost + 1, Vec::new);
            }
            self.candidates[cost].push((parent as u32, shift));
        }
    }

    /// Replaces the layer with its cheapest children that were not seen before.
    fn descend(&mut self) {
        let mut next = Vec::new();
        self.layers_since_best += 1;
        for (cost, candidates) in self.candidates.iter_mut().enumerate() {
            for &(parent, shift) in candidates.iter() {
                if next.len() == self.width {
                    break;
                }
                let parent = &self.layer[parent as usize];
                let mut board = parent.board.clone();
                board.shift(shift);
                let hash = hash(&board);
                let (byte, bit) = (&mut self.seen[hash / 8], 1 << (hash % 8));
                if *byte & bit != 0 {
                    continue;
                }
                *byte |= bit;
                let step = Some(self.trail.len() as u32);
                self.trail.push((parent.step, shift));
                if cost < self.best.0 {
                    (self.best, self.layers_since_best) = ((cost, step), 0);
                }
                next.push(Node { board, cost, step });
            }
            candidates.clear();
        }
        (self.layer, self.expanded) = (next, 0);
    }

    fn best_route(&self) -> Route {
        let (mut shifts, mut step) = (Vec::new(), self.best.1);
        while let Some(last) = step {
            let (earlier, shift) = self.trail[last as usize];
            shifts.push(shift);
            step = earlier;
        }
        let mut route = self.start.clone();
        while let Some(shift) = shifts.pop() {
            route.push(shift);
        }
        route
    }
}

impl Job for Beam {
    /// The way to the best position found, which need not be won.
    type Output = Route;

    fn step(&mut self) -> Option<Route> {
        if self.expanded == self.layer.len() {
            self.descend();
            let stalled = self.layers_since_best > PATIENCE || self.work_left == 0;
            return (self.best.0 == 0 || stalled).then(|| self.best_route());
        }
        let end = self.expanded + WORK_PER_STEP.div_ceil(self.work_per_node);
        while self.expanded < end.min(self.layer.len()) {
            self.expand(self.expanded);
            self.expanded += 1;
            self.work_left = self.work_left.saturating_sub(self.work_per_node);
        }
        None
    }
}

/// Mixes eight cells at a time, down to `SEEN_BITS` bits.
fn hash(board: &Board) -> usize {
    let mut hash = 0u64;
    for &cells in board.cells.as_chunks().0 {
        hash = (hash ^ hash >> 29 ^ u64::from_le_bytes(cells)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    (hash >> (64 - SEEN_BITS)) as usize
}

fn scatter(groups: &Groups, board: &Board) -> usize {
    let [a, b, c, d] = groups.largest;
    4 * (groups.count - COLOURS) + board.cells.len() - (a + b + c + d)
}

fn cost_after(board: &Board, mut cost: usize, shift: Shift, distances: &[u16]) -> usize {
    let (first, stride) = board.walk(shift);
    let cells = board.cells.as_slice();
    let (mut cell, mut left) = (first, board.size);
    while left > 0 {
        left -= 1;
        let next = if left == 0 {
            first
        } else {
            cell.wrapping_add(stride)
        };
        let colour = cells[cell] as usize;
        cost += distances[next * COLOURS + colour] as usize;
        cost -= distances[cell * COLOURS + colour] as usize;
        cell = next;
    }
    cost
}

/// A target's colours fill rectangles, so the way to one is a part down and a part across.
fn distances(target: &Board) -> Vec<u16> {
    let size = target.size;
    let mut corners = [(usize::MAX, 0); COLOURS];
    for (cell, &colour) in target.cells.iter().enumerate() {
        let (first, last) = &mut corners[usize::from(colour)];
        (*first, *last) = (cell.min(*first), cell);
    }
    let part = |at: usize, first: usize, last: usize| {
        if (first..=last).contains(&at) {
            return 0;
        }
        let to = |edge: usize| distance(at.abs_diff(edge), size);
        // Cells far from home cost the most to fetch late, so they go first.
        let away = to(first).min(to(last));
        away * (away + 1) / 2
    };
    let mut distances = Vec::new();
    for cell in 0..size * size {
        for (first, last) in corners {
            let down = part(cell / size, first / size, last / size);
            distances.push((down + part(cell % size, first % size, last % size)) as u16);
        }
    }
    distances
}
