//! One player's drills that are due, and how each pattern has gone.

use serde::{Deserialize, Serialize};

use super::{Drill, generate};
use crate::{
    engine::{Id, Rng, Stored},
    games::minefield::pattern::Pattern,
};

const MOST_DUE: usize = 60;
/// A drill is learnt after this many quick tries in a row.
const QUICK_TRIES: u8 = 2;
/// One that went wrong comes back after this many others.
const RETRY_AFTER: usize = 2;
/// A pattern's reduced forms come after this many right tries.
const RIGHT_BEFORE_REDUCED: u32 = 3;
/// The tries in a mean.
const SAMPLE: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub drill: Drill,
    /// It comes from one of the player's games.
    pub is_own: bool,
    quick_tries: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub tried: u32,
    pub right: u32,
    /// The times of the first and of the latest right tries.
    first_ms: Vec<u32>,
    latest_ms: Vec<u32>,
}

impl Score {
    pub fn latest_mean_ms(&self) -> Option<u32> {
        mean(&self.latest_ms)
    }

    /// `None` while the first tries are still the latest.
    pub fn first_mean_ms(&self) -> Option<u32> {
        mean(&self.first_ms).filter(|_| self.right as usize > SAMPLE)
    }

    fn add(&mut self, solved_in_ms: Option<u32>) {
        self.tried += 1;
        let Some(ms) = solved_in_ms else { return };
        self.right += 1;
        self.first_ms
            .extend((self.first_ms.len() < SAMPLE).then_some(ms));
        self.latest_ms.insert(0, ms);
        self.latest_ms.truncate(SAMPLE);
    }
}

fn mean(times: &[u32]) -> Option<u32> {
    let sum: u64 = times.iter().copied().map(u64::from).sum();
    sum.checked_div(times.len() as u64).map(|mean| mean as u32)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notebook {
    /// The games whose mistakes it has taken.
    pub read_games: Vec<Id>,
    due: Vec<Card>,
    last: Option<Drill>,
    /// By `Pattern`, and last the positions with none.
    scores: [Score; Pattern::ALL.len() + 1],
}

impl Stored for Notebook {}

fn slot(pattern: Option<Pattern>) -> usize {
    pattern.map_or(Pattern::ALL.len(), |pattern| pattern as usize)
}

impl Notebook {
    pub fn score(&self, pattern: Option<Pattern>) -> &Score {
        &self.scores[slot(pattern)]
    }

    pub fn due(&self) -> usize {
        self.due.len()
    }

    /// They come before those that were due.
    pub fn add_own(&mut self, drills: Vec<Drill>) {
        for drill in drills.into_iter().rev() {
            self.due.retain(|card| card.drill != drill);
            self.due.insert(
                0,
                Card {
                    drill,
                    is_own: true,
                    quick_tries: 0,
                },
            );
        }
        self.due.truncate(MOST_DUE);
    }

    /// The first that is due, but never the last one again; else a new one of the least practised pattern.
    pub fn next(&self, only: Option<Pattern>, rng: &mut Rng) -> Card {
        let may_come = |card: &&Card| {
            Some(&card.drill) != self.last.as_ref()
                && only.is_none_or(|only| card.drill.pattern == Some(only))
        };
        self.due.iter().find(may_come).cloned().unwrap_or_else(|| {
            let right = |pattern: &Pattern| self.score(Some(*pattern)).right;
            let pattern = only
                .or(Pattern::ALL.into_iter().min_by_key(right))
                .unwrap_or(Pattern::OneOne);
            let is_reduced = right(&pattern) >= RIGHT_BEFORE_REDUCED && rng.below(2) == 0;
            // A new one that goes quickly at its first try needs no second.
            Card {
                drill: generate(pattern, is_reduced, rng),
                is_own: false,
                quick_tries: QUICK_TRIES - 1,
            }
        })
    }

    /// `solved_in_ms` is `None` for a try that failed. True where the drill will come back.
    pub fn record(&mut self, mut card: Card, solved_in_ms: Option<u32>, quick_ms: u32) -> bool {
        self.scores[slot(card.drill.pattern)].add(solved_in_ms);
        self.due.retain(|due| due.drill != card.drill);
        self.last = Some(card.drill.clone());
        let is_quick = solved_in_ms.is_some_and(|ms| ms <= quick_ms);
        card.quick_tries = if is_quick { card.quick_tries + 1 } else { 0 };
        let comes_back = card.quick_tries < QUICK_TRIES;
        if comes_back {
            let place = solved_in_ms.map_or(RETRY_AFTER, |_| MOST_DUE - 1);
            self.due.insert(place.min(self.due.len()), card);
            self.due.truncate(MOST_DUE);
        }
        comes_back
    }
}
