//! What one person's finished games add up to, for one game and variant.

use serde::{Deserialize, Serialize};

use super::{Outcome, Score, Stored, finished::Summary};

/// How many of the latest results a chart shows.
const CHARTED: usize = 30;
/// The lengths of the trimmed averages, as speed solvers use them.
pub const TRIMMED: [usize; 3] = [5, 12, 100];

/// What ranks two games of a kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// Only who won.
    #[default]
    Outcome,
    /// Milliseconds, over wins: less is better.
    Time,
    /// Over all games: more is better.
    Points,
}

impl Measure {
    pub fn of(game: &Summary, score: &Score) -> Self {
        match (score.points, game.elapsed_ms) {
            (Some(_), _) => Self::Points,
            (None, Some(_)) => Self::Time,
            (None, None) => Self::Outcome,
        }
    }

    /// Any result beats none, and a tie beats nothing.
    pub fn beats(self, result: u32, other: Option<u32>) -> bool {
        other.is_none_or(|other| match self {
            Self::Time => result < other,
            Self::Points | Self::Outcome => result > other,
        })
    }
}

/// The figure by which a game is ranked: its points, or the time of a win.
pub fn result_of(game: &Summary, score: &Score) -> Option<u32> {
    let time = game.elapsed_ms.filter(|_| score.outcome == Outcome::Won);
    let result = score.points.map(u32::from).or(time);
    result.filter(|_| game.source.sets_bests())
}

/// A figure of each win, in hundredths, of which more is better.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trend {
    pub best: Option<u32>,
    /// Oldest first.
    pub latest: Vec<u32>,
}

impl Trend {
    fn add(&mut self, figure: f64) {
        let hundredths = (100.0 * figure).round() as u32;
        self.best = self.best.max(Some(hundredths));
        keep_latest(&mut self.latest, hundredths, CHARTED);
    }
}

fn mean_of(results: &[u32]) -> Option<f64> {
    let sum: f64 = results.iter().map(|&result| f64::from(result)).sum();
    (!results.is_empty()).then(|| sum / results.len() as f64)
}

fn keep_latest(latest: &mut Vec<u32>, result: u32, kept: usize) {
    if latest.len() == kept {
        latest.remove(0);
    }
    latest.push(result);
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    pub game: String,
    pub variant: String,
    pub measure: Measure,
    /// Assisted runs count here and in `assisted_won`, and in nothing else.
    pub assisted: u32,
    pub assisted_won: u32,
    pub played: u32,
    pub won: u32,
    /// Wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
    pub fewest_moves: Option<u32>,
    pub best: Option<u32>,
    /// The latest results by `measure`, oldest first.
    pub latest: Vec<u32>,
    sum: u64,
    count: u32,
    pub last_played_at: u64,
    /// These three are of games that have an `Effort`.
    pub speed: Trend,
    pub efficiency: Trend,
    pub won_without_flags: u32,
}

/// It is only a cache, so an earlier version is derived again.
impl Stored for Stats {
    const VERSION: u32 = 4;
}

impl Stats {
    pub fn of<'a>(games: impl IntoIterator<Item = (&'a Summary, &'a Score)>) -> Self {
        let mut games: Vec<_> = games.into_iter().collect();
        games.sort_by_key(|(game, _)| (game.finished_at, game.id));
        let mut stats = Self::default();
        games
            .into_iter()
            .for_each(|(game, score)| stats.add(game, score));
        stats
    }

    pub fn is_empty(&self) -> bool {
        self.played + self.assisted == 0
    }

    pub fn charted(&self) -> &[u32] {
        self.last(CHARTED).unwrap_or(&self.latest)
    }

    fn last(&self, count: usize) -> Option<&[u32]> {
        self.latest.get(self.latest.len().checked_sub(count)?..)
    }

    /// The mean of the latest results, once there are that many.
    pub fn mean_of_last(&self, count: usize) -> Option<f64> {
        mean_of(self.last(count)?)
    }

    /// For each of `TRIMMED`, that mean without the best and the worst twentieth, rounded up.
    pub fn trimmed_means(&self) -> [Option<f64>; 3] {
        TRIMMED.map(|count| {
            let (mut results, cut) = (self.last(count)?.to_vec(), count.div_ceil(20));
            results.sort_unstable();
            mean_of(&results[cut..count - cut])
        })
    }

    pub fn mean(&self) -> Option<f64> {
        self.mean_without(None)
    }

    /// The mean as it would be without one of the results that were added.
    pub fn mean_without(&self, result: Option<u32>) -> Option<f64> {
        let count = self.count.saturating_sub(result.is_some().into());
        let sum = self.sum.saturating_sub(result.unwrap_or(0).into());
        (count > 0).then(|| sum as f64 / f64::from(count))
    }

    /// Streaks need the games in the order that they ended.
    pub fn add(&mut self, game: &Summary, score: &Score) {
        let won = score.outcome == Outcome::Won && !game.is_unopposed();
        self.game.clone_from(&game.game);
        self.variant.clone_from(&game.variant);
        self.last_played_at = game.finished_at;
        self.measure = Measure::of(game, score);
        if game.assisted {
            self.assisted += 1;
            self.assisted_won += u32::from(won);
            return;
        }
        self.played += 1;
        self.won += u32::from(won);
        if !game.is_unopposed() {
            self.streak = if won { self.streak + 1 } else { 0 };
        }
        self.best_streak = self.best_streak.max(self.streak);
        self.won_without_flags +=
            u32::from(won && game.effort.is_some_and(|effort| !effort.has_flags));
        if let Some(result) = result_of(game, score) {
            self.add_result(result);
            if let Some(effort) = game.effort {
                self.efficiency.add(effort.efficiency());
                (effort.per_second(result).into_iter()).for_each(|speed| self.speed.add(speed));
            }
            if self.measure == Measure::Time {
                self.fewest_moves = Some(game.moves.min(self.fewest_moves.unwrap_or(u32::MAX)));
            }
        }
    }

    fn add_result(&mut self, result: u32) {
        if self.measure.beats(result, self.best) {
            self.best = Some(result);
        }
        self.sum += u64::from(result);
        self.count += 1;
        keep_latest(&mut self.latest, result, TRIMMED[2]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(results: impl IntoIterator<Item = u32>) -> Stats {
        let mut stats = Stats::default();
        (results.into_iter()).for_each(|result| stats.add_result(result));
        stats
    }

    #[test]
    fn a_trimmed_mean_drops_the_extremes_of_the_latest_results() {
        assert_eq!(after([10, 20, 30, 40]).trimmed_means(), [None; 3]);
        let stats = after([1, 900, 10, 3, 20, 60]);
        assert_eq!(stats.trimmed_means(), [Some(30.0), None, None]);
        assert_eq!(stats.mean_of_last(5), Some(198.6));
    }

    #[test]
    fn the_mean_of_100_drops_five_at_each_end() {
        let extremes = [[1; 5], [9000; 5]].concat();
        let stats = after([vec![7777; 40], extremes, vec![140], vec![50; 89]].concat());
        assert_eq!(stats.trimmed_means(), [50.0, 50.0, 51.0].map(Some));
        assert_eq!(stats.charted(), [50; 30]);
    }
}
