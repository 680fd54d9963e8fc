//! Looking back on a won puzzle: what each move did for it, as far as that can be known.

use super::Rules;

/// By the fewest moves that remain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Closer,
    Level,
    Farther,
}

impl Verdict {
    pub const ALL: [Self; 3] = [Self::Closer, Self::Level, Self::Farther];

    pub fn key(self) -> &'static str {
        ["closer", "level", "farther"][self as usize]
    }

    pub fn of(before: usize, after: usize) -> Self {
        match after.cmp(&before) {
            std::cmp::Ordering::Less => Self::Closer,
            std::cmp::Ordering::Equal => Self::Level,
            std::cmp::Ordering::Greater => Self::Farther,
        }
    }
}

/// Each list of numbers has one for the deal, and one after each move.
#[derive(Clone, Debug, PartialEq)]
pub enum Retrospect<Move> {
    Exact {
        /// The fewest moves to a win.
        left: Vec<usize>,
        /// For each move, one that would have begun a shortest way.
        best: Vec<Move>,
    },
    Rough {
        /// Cells or discs in place. The last is all of them.
        placed: Vec<usize>,
        solver_moves: usize,
    },
}

/// A `Job`.
pub type Looking<Move> = Box<dyn FnMut() -> Option<Retrospect<Move>>>;

/// `shortest` is asked until it has the length of a position's shortest way, and its first move.
pub fn exact<R: Rules>(
    mut position: R,
    moves: Vec<R::Move>,
    mut shortest: impl FnMut(&R) -> Option<(usize, R::Move)> + 'static,
) -> Looking<R::Move> {
    let (mut left, mut best) = (Vec::new(), Vec::new());
    Box::new(move || {
        let Some(step) = moves.get(best.len()) else {
            return Some(Retrospect::Exact {
                left: [&left[..], &[0]].concat(),
                best: best.clone(),
            });
        };
        let (length, first) = shortest(&position)?;
        left.push(length);
        best.push(first);
        let _ = position.play(step.clone());
        None
    })
}

/// `solve` is asked until it has the length of the solver's way from the deal.
pub fn rough<R: Rules>(
    mut position: R,
    moves: Vec<R::Move>,
    count_placed: fn(&R) -> usize,
    mut solve: impl FnMut() -> Option<usize> + 'static,
) -> Looking<R::Move> {
    let mut placed = vec![count_placed(&position)];
    Box::new(move || {
        if let Some(step) = moves.get(placed.len() - 1) {
            let _ = position.play(step.clone());
            placed.push(count_placed(&position));
            return None;
        }
        Some(Retrospect::Rough {
            solver_moves: solve()?,
            placed: placed.clone(),
        })
    })
}
