//! The fifteen bots as a ladder: each win opens the next rival, and some bring a prize.

use super::{
    bots::{BOTS, Level},
    conditions::{Cover, Oil},
    contest::{Lineup, Match, Player},
};
use crate::engine::{Id, Outcome, Store, notes::Notes};

pub const PREFIX: &str = "career.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Ball(Cover),
    /// For matches outside the career.
    Pattern(Oil),
}

/// Each rival's oil and prize, in the order of `BOTS`.
pub const LADDER: [(Oil, Option<Prize>); BOTS.len()] = [
    (Oil::House, Some(Prize::Ball(Cover::Plastic))),
    (Oil::House, None),
    (Oil::House, None),
    (Oil::House, Some(Prize::Ball(Cover::Urethane))),
    (Oil::Long, Some(Prize::Pattern(Oil::Long))),
    (Oil::Short, Some(Prize::Pattern(Oil::Short))),
    (Oil::Dry, None),
    (Oil::Flooded, Some(Prize::Pattern(Oil::Flooded))),
    (Oil::Dry, Some(Prize::Ball(Cover::Reactive))),
    (Oil::Long, None),
    (Oil::Short, None),
    (Oil::Dry, Some(Prize::Pattern(Oil::Dry))),
    (Oil::Short, None),
    (Oil::Long, None),
    (Oil::Flooded, None),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rung {
    Locked,
    Open,
    Beaten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Career {
    /// How many rivals, from the first.
    pub beaten: u8,
}

/// Each win has a key of its own, so that a restored backup adds to the wins that are here.
fn key(player: Option<Id>, rival: u8) -> String {
    format!("{PREFIX}{:x}.{rival}", player.unwrap_or(0))
}

impl Career {
    pub fn load(store: &Store, player: Option<Id>) -> Self {
        let is_beaten = |&rival: &u8| store.read(&key(player, rival)).is_some();
        Self {
            beaten: (0..BOTS.len() as u8).take_while(is_beaten).count() as u8,
        }
    }

    pub fn rung(self, rival: u8) -> Rung {
        match rival.cmp(&self.beaten) {
            std::cmp::Ordering::Less => Rung::Beaten,
            std::cmp::Ordering::Equal => Rung::Open,
            std::cmp::Ordering::Greater => Rung::Locked,
        }
    }

    pub fn has(self, prize: Prize) -> bool {
        let unearned = &LADDER[usize::from(self.beaten)..];
        unearned.iter().all(|&(_, other)| other != Some(prize))
    }

    pub fn covers(self) -> Vec<Cover> {
        let earned = |&cover: &Cover| self.has(Prize::Ball(cover));
        Cover::ALL.into_iter().filter(earned).collect()
    }

    /// The level's own comes first.
    pub fn oils(self, level: Level) -> Vec<Oil> {
        let earned = |&oil: &Oil| oil != level.oil() && self.has(Prize::Pattern(oil));
        let others = Oil::ALL.into_iter().filter(earned);
        [level.oil()].into_iter().chain(others).collect()
    }
}

pub fn lineup(player: Player, rival: u8) -> Lineup {
    Lineup {
        level: Level::of_bot(rival),
        players: vec![player, Player::Bot(rival)],
        oil: LADDER[usize::from(rival)].0,
        is_career: true,
    }
}

/// The rival that a career match has beaten. A tie, or a win with a throw undone, beats nobody.
pub fn beaten_in(game: &Match, notes: &Notes) -> Option<u8> {
    let is_won = game.sheet.outcome_for(0) == Some(Outcome::Won) && notes.is_own_effort();
    game.career_rival().filter(|_| is_won)
}

pub fn record_win(store: &Store, player: Option<Id>, rival: u8) {
    store.save(&key(player, rival), &true);
}

/// For someone who played as the guest before making a profile.
pub fn take_over_guests(store: &Store, profile: Id) {
    for rival in 0..BOTS.len() as u8 {
        if store.read(&key(None, rival)).is_some() {
            record_win(store, Some(profile), rival);
            store.remove(&key(None, rival));
        }
    }
}
