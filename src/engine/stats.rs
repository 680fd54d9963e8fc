//! What one person's records add up to, per game and variant.

use super::{Id, Outcome, record::Record};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub game: String,
    pub variant: String,
    /// Assisted runs count here and in `assisted_won`, and in nothing else.
    pub assisted: u32,
    pub assisted_won: u32,
    pub played: u32,
    pub won: u32,
    /// Wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
    pub fewest_moves: Option<u32>,
    /// Whether `results` are points, where more is better, or times.
    pub by_points: bool,
    /// Oldest first: the points of every game, or else the milliseconds of every win.
    pub results: Vec<u32>,
}

impl Stats {
    pub fn best(&self) -> Option<u32> {
        let results = self.results.iter().copied();
        if self.by_points {
            results.max()
        } else {
            results.min()
        }
    }

    /// The mean of the latest results, once there are that many.
    pub fn mean_of_last(&self, count: usize) -> Option<f64> {
        let latest = &self.results[self.results.len().checked_sub(count)?..];
        let sum: f64 = latest.iter().map(|&result| f64::from(result)).sum();
        (count > 0).then(|| sum / count as f64)
    }

    pub fn mean(&self) -> Option<f64> {
        self.mean_of_last(self.results.len())
    }

    fn add(&mut self, record: &Record) {
        let won = record.outcome == Outcome::Won;
        self.by_points |= record.points.is_some();
        if record.assisted {
            self.assisted += 1;
            self.assisted_won += u32::from(won);
            return;
        }
        self.played += 1;
        self.won += u32::from(won);
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if let Some(points) = record.points {
            self.results.push(points.into());
        } else if won {
            self.results.push(record.elapsed_ms);
            self.fewest_moves = Some(record.moves.min(self.fewest_moves.unwrap_or(u32::MAX)));
        }
    }
}

/// The statistics of a profile, or of the guest, with the variant played last in front.
pub fn summarise(records: &[Record], profile: Option<Id>) -> Vec<Stats> {
    // Records come in the order that games began, and a streak follows the order that they ended.
    let mut own: Vec<&Record> = Vec::new();
    for record in records.iter().filter(|record| record.profile == profile) {
        let at = own.partition_point(|other| other.finished_at <= record.finished_at);
        own.insert(at, record);
    }
    let mut all: Vec<Stats> = Vec::new();
    for record in own {
        let same = |stats: &Stats| stats.game == record.game && stats.variant == record.variant;
        let mut stats = match all.iter().position(same) {
            Some(at) => all.remove(at),
            None => Stats {
                game: record.game.clone(),
                variant: record.variant.clone(),
                ..Stats::default()
            },
        };
        stats.add(record);
        all.insert(0, stats);
    }
    all
}

#[cfg(test)]
mod tests {
    use super::{Outcome::*, *};

    fn record(finished_at: u64, outcome: Outcome, elapsed_ms: u32) -> Record {
        Record {
            game: "tower".into(),
            variant: "3/3".into(),
            profile: None,
            outcome,
            elapsed_ms,
            moves: elapsed_ms / 100,
            points: None,
            assisted: false,
            daily: None,
            finished_at,
        }
    }

    #[test]
    fn streaks_follow_the_order_that_games_ended() {
        let ends = [(6, Won), (4, Lost), (1, Won), (2, Won), (3, Won), (5, Won)];
        let records = ends.map(|(at, outcome)| record(at, outcome, 0));
        let stats = &summarise(&records, None)[0];
        assert_eq!((stats.played, stats.won), (6, 5));
        assert_eq!((stats.streak, stats.best_streak), (2, 3));
    }

    #[test]
    fn times_and_moves_come_from_wins_alone() {
        let times = [9000, 1000, 2000, 3000, 4000, 5500];
        let mut records = times.map(|ms| record(1, Won, ms)).to_vec();
        records.push(record(2, Lost, 100));
        let stats = &summarise(&records, None)[0];
        assert_eq!((stats.best(), stats.fewest_moves), (Some(1000), Some(10)));
        assert_eq!(stats.mean_of_last(5), Some(3100.0));
        assert_eq!(stats.mean_of_last(12), None);
    }

    #[test]
    fn points_count_in_lost_games_too() {
        let records = [(Won, 100), (Lost, 151)].map(|(outcome, points)| Record {
            points: Some(points),
            ..record(1, outcome, 5)
        });
        let stats = &summarise(&records, None)[0];
        assert_eq!((stats.best(), stats.mean()), (Some(151), Some(125.5)));
        assert_eq!(stats.fewest_moves, None);
    }

    #[test]
    fn assisted_runs_stand_apart() {
        let mut records = [record(1, Won, 900), record(2, Won, 1), record(3, Lost, 1)];
        let alone = summarise(&records[..1], None).remove(0);
        records[1].assisted = true;
        records[2].assisted = true;
        let expected = Stats {
            assisted: 2,
            assisted_won: 1,
            ..alone
        };
        assert_eq!(summarise(&records, None), [expected]);
        assert_eq!(summarise(&records[1..], None)[0].mean(), None);
    }

    #[test]
    fn profiles_games_and_variants_do_not_mix() {
        let mut records = [1, 2, 3, 4].map(|at| record(at, Won, 1));
        records[1].variant = "4/3".into();
        records[2].game = "grid".into();
        records[3].profile = Some(7);
        let rows = |profile| -> Vec<_> {
            let row = |s: Stats| format!("{} {} {}", s.game, s.variant, s.played);
            summarise(&records, profile).into_iter().map(row).collect()
        };
        assert_eq!(rows(None), ["grid 3/3 1", "tower 4/3 1", "tower 3/3 1"]);
        assert_eq!(rows(Some(7)), ["tower 3/3 1"]);
    }
}
