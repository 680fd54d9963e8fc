//! Judges each click of a game by what the player could know when making it.

use super::{
    Action, Deal, Minefield, Move, Seen, View,
    deduce::Deducer,
    hint::{Hint, Reason, safest},
    odds::{Chance, weigh},
    proof::Prover,
    task::{Pace, Task},
};
use crate::engine::Rules;

const LONG_PAUSES: usize = 3;
/// A long pause lasts this long, and this many times the game's median one.
const LEAST_LONG_MS: u32 = 1000;
const LEAST_LONG_RATIO: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The first dig, which is never judged.
    Start,
    /// A mark was placed or removed.
    Flag,
    Proven,
    /// A guess, with no safe cell anywhere.
    Forced,
    /// A guess, though a safe cell existed.
    Needless,
    /// The cell was certainly a mine.
    Blunder,
    /// The click changed nothing.
    Wasted,
}

impl Verdict {
    pub fn key(self) -> &'static str {
        [
            "start", "flag", "proven", "forced", "needless", "blunder", "wasted",
        ][self as usize]
    }

    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Needless | Self::Blunder)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Click {
    pub verdict: Verdict,
    /// The moves that were played before it. A wasted click is no move of the game.
    pub cursor: usize,
    /// Since the move before. A wasted click has no time of its own.
    pub pause_ms: u32,
    /// One of the game's few longest.
    pub is_long_pause: bool,
    /// It put a flag on a cell with no mine.
    pub is_wrong_flag: bool,
}

/// Every click of a game, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review(pub Vec<Click>);

impl Review {
    pub fn count(&self, verdict: Verdict) -> usize {
        self.0
            .iter()
            .filter(|click| click.verdict == verdict)
            .count()
    }

    /// The share of judged digs that were proven or forced.
    pub fn accuracy(&self) -> Option<f64> {
        let sound = self.count(Verdict::Proven) + self.count(Verdict::Forced);
        let judged = sound + self.count(Verdict::Needless) + self.count(Verdict::Blunder);
        (judged > 0).then(|| sound as f64 / judged as f64)
    }

    /// The time that went before some of the clicks.
    pub fn time_before(&self, is_counted: impl Fn(&Click) -> bool) -> u32 {
        let counted = self.0.iter().filter(|click| is_counted(click));
        counted.fold(0, |sum, click| click.pause_ms.saturating_add(sum))
    }

    fn mark_long_pauses(&mut self) {
        let mut timed: Vec<&mut Click> = self
            .0
            .iter_mut()
            .filter(|click| click.pause_ms > 0)
            .collect();
        timed.sort_by_key(|click| click.pause_ms);
        let median = timed
            .get(timed.len().saturating_sub(1) / 2)
            .map_or(0, |click| click.pause_ms);
        let least = LEAST_LONG_MS.max(median.saturating_mul(LEAST_LONG_RATIO));
        // With so few, the median may be the long one.
        let least = if timed.len() <= LONG_PAUSES {
            LEAST_LONG_MS
        } else {
            least
        };
        for click in timed.into_iter().rev().take(LONG_PAUSES) {
            click.is_long_pause = click.pause_ms >= least;
        }
    }
}

/// `times` says when each move was made. It stops at a move that the rules refuse.
pub fn review(deal: Deal, moves: Vec<Move>, times: Vec<u32>) -> Task<Review> {
    Task::new(async move {
        let (mut review, mut pace) = (Review::default(), Pace::default());
        let Ok(mut game) = Minefield::start(&deal) else {
            return review;
        };
        let mut chances = Vec::new();
        for (cursor, step) in moves.into_iter().enumerate() {
            let Ok(targets) = game.view().targets(step) else {
                break;
            };
            let verdict = match step.action {
                Action::Flag | Action::Question | Action::Unmark => Verdict::Flag,
                _ if game.first_opened.is_none() => Verdict::Start,
                _ => judge(game.view(), &targets, &mut chances, &mut pace).await,
            };
            let time_of = |cursor: usize| times.get(cursor).copied().unwrap_or(0);
            let click = |verdict, pause_ms| Click {
                verdict,
                cursor,
                pause_ms,
                is_long_pause: false,
                is_wrong_flag: verdict == Verdict::Flag
                    && step.action == Action::Flag
                    && !deal.is_mine(step.cell),
            };
            review
                .0
                .extend((0..step.wasted).map(|_| click(Verdict::Wasted, 0)));
            let pause_ms = time_of(cursor).saturating_sub(time_of(cursor.saturating_sub(1)));
            review.0.push(click(verdict, pause_ms));
            pace.spend(10 * game.play(step).map_or(0, |changed| changed.len()))
                .await;
        }
        review.mark_long_pauses();
        review
    })
}

/// What was safe stays safe, so the `chances` of an earlier position serve until a dig leaves them.
async fn judge(
    view: &View,
    targets: &[usize],
    chances: &mut Vec<Chance>,
    pace: &mut Pace,
) -> Verdict {
    let are_safe = |chances: &[Chance]| {
        (targets.iter()).all(|&cell| chances.get(cell).is_some_and(|chance| chance.mine == 0.0))
    };
    if !are_safe(chances) {
        *chances = weigh(Deducer::of(view), true, pace).await;
        trust_start(view, chances);
    }
    let is_safe = |cell: usize| view.cells[cell].is_covered() && chances[cell].mine == 0.0;
    if are_safe(chances) {
        Verdict::Proven
    } else if targets.iter().any(|&cell| chances[cell].mine == 1.0) {
        Verdict::Blunder
    } else if (0..chances.len()).any(is_safe) {
        Verdict::Needless
    } else {
        Verdict::Forced
    }
}

fn trust_start(view: &View, chances: &mut [Chance]) {
    if let Some(start) = view.pending_start() {
        chances[start] = Chance {
            mine: 0.0,
            exact: true,
        };
    }
}

/// A dig beside the best one that the position had.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    pub taken: Chance,
    /// The best cell to open, nearest the one that was dug. If its chance of a mine is above 0, a guess was forced.
    pub safest: usize,
    pub least: Chance,
}

impl Risk {
    fn of(view: &View, mut chances: Vec<Chance>, dug: usize) -> Self {
        trust_start(view, &mut chances);
        let (safest, least) = safest(view, &chances, |cell| view.shape.distance(cell, dug));
        Self {
            taken: chances[dug],
            safest,
            least,
        }
    }

    pub fn had_better(self) -> bool {
        self.least.mine < self.taken.mine - 1e-9
    }
}

impl Minefield {
    /// `None` unless the game is lost.
    pub fn fatal_risk(&self) -> Option<Task<Risk>> {
        let (view, fatal) = self.fatal.clone()?;
        Some(Task::new(async move {
            let chances = weigh(Deducer::of(&view), true, &mut Pace::default()).await;
            Risk::of(&view, chances, fatal)
        }))
    }
}

/// Why a dig or a flag got its verdict.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The cell that the move acted on: of a chord's, the riskiest.
    pub cell: usize,
    pub risk: Risk,
    /// Of that cell, where it was certain.
    pub own_proof: Option<Hint>,
    /// Of a safe cell near it, where it was not safe itself.
    pub safe_proof: Option<Hint>,
}

/// `view` is the position before the move.
pub fn explain(view: &View, step: Move) -> Task<Explanation> {
    let view = view.clone();
    Task::new(async move {
        let prover = Prover::of(&view).await;
        let targets = view.targets(step).unwrap_or_default().into_iter();
        let chance = |cell: &usize| prover.chances[*cell].mine;
        let cell = targets
            .max_by(|a, b| chance(a).total_cmp(&chance(b)))
            .unwrap_or(step.cell);
        let risk = Risk::of(&view, prover.chances.clone(), cell);
        let start = view
            .pending_start()
            .map(|start| Hint::bare(start, Reason::Start));
        let own_proof = match prover.unsettled().contains(&cell) {
            true => Some(prover.clone().prove(vec![cell], Some(cell)).await),
            false => start.clone().filter(|start| start.cell == cell),
        };
        let mut safe = prover.safe_cells();
        if safe.iter().any(|&cell| view.cells[cell] != Seen::Flag) {
            safe.retain(|&cell| view.cells[cell] != Seen::Flag);
        }
        let safe_proof = match safe.is_empty() {
            _ if risk.taken.mine == 0.0 => None,
            true => start,
            false => Some(prover.prove(safe, Some(cell)).await),
        };
        Explanation {
            cell,
            risk,
            own_proof,
            safe_proof,
        }
    })
}
