//! Puts the last misplaced cells right and disturbs no others. It always reaches its target.
//!
//! Sliding a lane, then a belt across it, then both back, exchanges just three cells: their
//! corner, one of the lane and one of the belt. Exchanges on one belt share its trip.

use super::{
    conveyor::Belt,
    route::{Route, distance},
};
use crate::{
    engine::job::Job,
    games::grid::{Axis, Board},
};

/// The lane's cell goes to the corner, the corner's along the belt, and the belt's to the lane.
#[derive(Clone, Copy)]
struct Exchange {
    lane: usize,
    /// How far forward the lane slides.
    depth: usize,
    /// How far forward the belt has turned when the lane slides back.
    turn: usize,
}

/// Exchanges on one belt that have no cell or lane in common.
struct Batch {
    belt: Belt,
    exchanges: Vec<Exchange>,
    mended: usize,
    shifts: usize,
}

pub struct Mend {
    route: Route,
    target: Board,
    /// Each step weighs one line as the belt; after the last, the best batch is played.
    weighed: usize,
    best: Option<Batch>,
}

impl Mend {
    pub fn new(route: Route, target: Board) -> Self {
        Self {
            route,
            target,
            weighed: 0,
            best: None,
        }
    }

    /// Every exchange on a belt that mends something, with how many cells it mends.
    fn exchanges(&self, belt: Belt) -> Vec<(Exchange, usize)> {
        let board = &self.route.board;
        let (size, has, wants) = (board.size, &board.cells[..], &self.target.cells[..]);
        let fits = |from: usize, to: usize| usize::from(has[from] == wants[to]);
        let (first, stride) = board.line(belt.axis, belt.line);
        let mut found = Vec::new();
        for lane in 0..size {
            let corner = first + lane * stride;
            let (lane_first, lane_stride) = board.line(belt.axis.across(), lane);
            // A deeper cell of the same colour and target would only cost more.
            let mut kinds_tried = 0u16;
            for nth in 2..=size {
                let depth = if nth % 2 == 0 {
                    nth / 2
                } else {
                    size - nth / 2
                };
                let deep = lane_first + (belt.line + size - depth) % size * lane_stride;
                let kind = 1 << (has[deep] * 4 + wants[deep]);
                let right = fits(corner, corner) + fits(deep, deep);
                if right == 2 || kinds_tried & kind != 0 {
                    continue;
                }
                kinds_tried |= kind;
                for turn in 1..size {
                    let far = first + (lane + size - turn) % size * stride;
                    let after = fits(deep, corner) + fits(corner, far) + fits(far, deep);
                    let mended = after.saturating_sub(right + fits(far, far));
                    if mended > 0 {
                        found.push((Exchange { lane, depth, turn }, mended));
                    }
                }
            }
        }
        found
    }

    /// Adds the exchange that mends most per shift until none is left, and keeps the best prefix.
    fn weigh(&mut self, belt: Belt) {
        let size = self.target.size;
        let options = self.exchanges(belt);
        let (mut exchanges, mut used) = (Vec::new(), 0u32);
        let (mut mended, mut lane_shifts, mut reach) = (0, 0, (0, 0));
        loop {
            let mut pick = None;
            let mut rate = (0, 1);
            for &(exchange, gain) in &options {
                let Exchange { lane, depth, turn } = exchange;
                let cells = 1 << lane | 1 << ((lane + size - turn) % size);
                if used & cells != 0 {
                    continue;
                }
                let wider = widened(reach, turn, size);
                let cost = 2 * distance(depth, size) + trip(wider, size) - trip(reach, size);
                if gain * rate.1 > rate.0 * cost {
                    (rate, pick) = ((gain, cost), Some((exchange, cells, wider)));
                }
            }
            let Some((exchange, cells, wider)) = pick else {
                return;
            };
            exchanges.push(exchange);
            (used, reach) = (used | cells, wider);
            mended += rate.0;
            lane_shifts += 2 * distance(exchange.depth, size);
            let shifts = lane_shifts + trip(reach, size);
            // The belt's trip is paid again by each batch, so a larger one is worth a worse rate.
            let worth = |mended: usize| mended * (mended + size / 4);
            let beats = |best: &Batch| worth(mended) * best.shifts > worth(best.mended) * shifts;
            if self.best.as_ref().is_none_or(beats) {
                self.best = Some(Batch {
                    belt,
                    exchanges: exchanges.clone(),
                    mended,
                    shifts,
                });
            }
        }
    }

    fn play(&mut self, belt: Belt, exchanges: &[Exchange]) {
        let (size, across) = (self.target.size, belt.axis.across());
        for exchange in exchanges {
            self.route.slide(across, exchange.lane, exchange.depth);
        }
        let mut turned = 0;
        for turn in 1..size {
            for exchange in exchanges.iter().filter(|exchange| exchange.turn == turn) {
                self.route.slide(belt.axis, belt.line, turn - turned);
                self.route
                    .slide(across, exchange.lane, size - exchange.depth);
                turned = turn;
            }
        }
        self.route.slide(belt.axis, belt.line, size - turned);
    }

    /// When no exchange gains, this one mends a cell and spoils the corner, whose colour is then
    /// in line with it. Each row and column of a target repeats its colours, so the next one gains.
    fn bring_into_line(&mut self) {
        let (size, has, wants) = (
            self.target.size,
            &self.route.board.cells,
            &self.target.cells,
        );
        let misplaced = || (0..has.len()).filter(|&cell| has[cell] != wants[cell]);
        let mut best = None;
        for deep in misplaced() {
            for far in misplaced().filter(|&far| has[far] == wants[deep]) {
                let depth = (far / size + size - deep / size) % size;
                let turn = (deep % size + size - far % size) % size;
                let cost = distance(depth, size) + distance(turn, size);
                if best.is_none_or(|(least, _, _)| cost < least) {
                    let lane = deep % size;
                    best = Some((cost, far / size, Exchange { lane, depth, turn }));
                }
            }
        }
        if let Some((_, line, exchange)) = best {
            let axis = Axis::Row;
            self.play(Belt { axis, line }, &[exchange]);
        }
    }
}

impl Job for Mend {
    type Output = Route;

    fn step(&mut self) -> Option<Route> {
        if self.route.board == self.target {
            return Some(self.route.clone());
        }
        let (axis, line) = (Axis::BOTH[self.weighed % 2], self.weighed / 2);
        self.weigh(Belt { axis, line });
        self.weighed = (self.weighed + 1) % (2 * self.target.size);
        if self.weighed == 0 {
            match self.best.take() {
                Some(batch) => self.play(batch.belt, &batch.exchanges),
                None => self.bring_into_line(),
            }
        }
        None
    }
}

/// How far the belt must go forward and backward, once it must also stop at `turn`.
fn widened((forward, backward): (usize, usize), turn: usize, size: usize) -> (usize, usize) {
    if 2 * turn <= size {
        (forward.max(turn), backward)
    } else {
        (forward, backward.max(size - turn))
    }
}

/// There and back each way, or once round.
fn trip((forward, backward): (usize, usize), size: usize) -> usize {
    (2 * (forward + backward)).min(size)
}
