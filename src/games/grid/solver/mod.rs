//! Solves any position: exactly at 4×4, and above that by the shortest of a few methods.

mod beam;
mod conveyor;
mod exact;
mod mend;
mod plan;
mod route;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "bench"))]
pub mod yardsticks;

pub use exact::Exact;
pub use plan::Plan;

use self::{
    beam::Beam,
    conveyor::{Belt, SHIFTS_PER_MISS},
    mend::Mend,
    route::Route,
};
use super::{
    Axis, Board, COLOURS, Goal, Shift,
    goal::{Layout, ORDERS, order},
};
use crate::engine::{Rng, job::Job};

const CONVEYOR_RUNS: usize = 40;
const MENDED_DRAFTS: usize = 4;

/// Whether solutions of this size are proven shortest.
pub fn is_exact(size: usize) -> bool {
    size == exact::SIZE
}

/// A 4×4 board takes the first stage alone, and a larger one the others in order.
enum Stage {
    Exact(Exact),
    Descending(Beam),
    /// For `groups` only: a shortcut to a win of any shape.
    Gathering(Beam),
    /// Weighing every target and belt by how much is sorted already.
    Surveying,
    Conveying,
    Mending(Mend),
    /// Playing the best route, since it may meet the goal on the way to its target.
    Checking(Route),
}

struct Setup {
    load: usize,
    target_rank: usize,
    belt: Belt,
}

/// A route that ends near its target.
struct Draft {
    route: Route,
    target: Board,
}

pub struct Solver {
    start: Board,
    goal: Goal,
    stage: Stage,
    /// How many steps this stage has taken.
    steps: usize,
    setups: Vec<Setup>,
    drafts: Vec<Draft>,
    mended: usize,
    best: Option<Vec<Shift>>,
}

impl Solver {
    pub fn new(board: &Board, goal: Goal) -> Self {
        let stage = if goal.is_met(board) {
            Stage::Checking(Route::new(board))
        } else if is_exact(board.size) {
            Stage::Exact(Exact::new(board, goal))
        } else {
            Stage::Descending(Beam::to_target(board, &nearest_target(board, goal)))
        };
        Self {
            start: board.clone(),
            goal,
            stage,
            steps: 0,
            setups: Vec::new(),
            drafts: Vec::new(),
            mended: 0,
            best: None,
        }
    }

    fn could_beat_best(&self, length: usize) -> bool {
        self.best.as_ref().is_none_or(|best| length < best.len())
    }

    fn offer(&mut self, route: Route) {
        if self.goal.is_met(&route.board) && self.could_beat_best(route.shifts.len()) {
            self.best = Some(route.shifts);
        }
    }

    fn after_descent(&mut self, route: Route) -> Stage {
        let next = if self.goal == Goal::Groups {
            // A player who is nearly there may have shapes of their own, which a descent would undo.
            let nearly = self.start.groups().count <= COLOURS + self.start.size;
            let kept = if nearly {
                0
            } else {
                route.shifts.len() * 2 / 3
            };
            Stage::Gathering(Beam::to_groups(route.cut(kept)))
        } else {
            Stage::Surveying
        };
        let target = nearest_target(&route.board, self.goal);
        self.offer(route.clone());
        self.drafts.push(Draft { route, target });
        next
    }

    fn target(&self, rank: usize) -> Board {
        self.goal.layouts()[rank / ORDERS].painted(self.start.size, order(rank % ORDERS))
    }

    /// The best belts lie along a border of the target, and cross as many colours as they can.
    fn survey(&mut self, target_rank: usize) {
        let (size, target) = (self.start.size, self.target(target_rank));
        let axes: &[Axis] = match self.goal.layouts()[target_rank / ORDERS] {
            Layout::Quarters => &Axis::BOTH,
            Layout::Bands => &[Axis::Column],
            Layout::Stripes => &[Axis::Row],
        };
        for &axis in axes {
            for line in [0, size / 2 - 1, size / 2, size - 1] {
                let belt = Belt { axis, line };
                self.setups.push(Setup {
                    load: belt.load(&self.start, &target),
                    target_rank,
                    belt,
                });
            }
        }
    }

    /// Sorts with the lightest setup that is left.
    fn convey(&mut self) {
        let lightest = least(self.setups.len(), |at| self.setups[at].load);
        let setup = self.setups.swap_remove(lightest);
        if self.could_beat_best(setup.load) {
            let (target, rng) = (self.target(setup.target_rank), &mut Rng::new(0));
            let route = setup.belt.sort(&self.start, &target, rng);
            self.drafts.push(Draft { route, target });
        }
    }

    /// Mends the most promising draft next, if it stands a chance.
    fn next_mend(&mut self) -> Stage {
        if self.mended < MENDED_DRAFTS && !self.drafts.is_empty() {
            self.mended += 1;
            let likeliest = least(self.drafts.len(), |at| {
                let Draft { route, target } = &self.drafts[at];
                route.shifts.len() + SHIFTS_PER_MISS * route.board.differences(target)
            });
            let Draft { route, target } = self.drafts.swap_remove(likeliest);
            if self.could_beat_best(route.shifts.len()) {
                return Stage::Mending(Mend::new(route, target));
            }
        }
        Stage::Checking(Route::new(&self.start))
    }
}

impl Job for Solver {
    type Output = Vec<Shift>;

    fn step(&mut self) -> Option<Vec<Shift>> {
        self.steps += 1;
        self.stage = match &mut self.stage {
            Stage::Exact(search) => return search.step(),
            Stage::Descending(beam) => {
                let route = beam.step()?;
                self.after_descent(route)
            }
            Stage::Gathering(beam) => {
                let route = beam.step()?;
                self.offer(route);
                Stage::Surveying
            }
            Stage::Surveying => {
                self.survey(self.steps - 1);
                (self.steps == ORDERS * self.goal.layouts().len()).then_some(Stage::Conveying)?
            }
            Stage::Conveying => {
                self.convey();
                (self.steps == CONVEYOR_RUNS).then(|| self.next_mend())?
            }
            Stage::Mending(mend) => {
                let route = mend.step()?;
                self.offer(route);
                self.next_mend()
            }
            Stage::Checking(route) => {
                if self.goal.is_met(&route.board) {
                    return Some(std::mem::take(&mut route.shifts));
                }
                let shift = self.best.as_ref()?[self.steps - 1];
                route.board.shift(shift);
                route.shifts.push(shift);
                return None;
            }
        };
        self.steps = 0;
        None
    }
}

/// The first number below `count` with the least cost.
fn least(count: usize, cost: impl Fn(usize) -> usize) -> usize {
    (0..count).min_by_key(|&at| cost(at)).unwrap_or(0)
}

/// Quarters are the quickest to reach, unless the board is half way to another layout.
fn nearest_target(board: &Board, goal: Goal) -> Board {
    let (mut best, mut most) = (Layout::Quarters, board.cells.len() / 2);
    for &layout in goal.layouts() {
        let agreed = layout.nearest(board).1;
        if agreed > most {
            (best, most) = (layout, agreed);
        }
    }
    best.painted(board.size, best.nearest(board).0)
}
