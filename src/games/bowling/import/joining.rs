//! How the games of a file join a logbook.

use std::collections::{BTreeMap, BTreeSet};

use super::protocol::Game;
use crate::{
    engine::{
        Id, Session, Source,
        day::Day,
        notes::{Notes, Standing},
    },
    games::bowling::{
        logbook::{Bowled, Kept, Logbook},
        scorekeeper::{Bowler, Entry, Setup},
    },
};

/// Those that the logbook lacks. A game is known by its day, player and score, and each one in the
/// logbook stands for one in the file, so that two equal scores on one day both come in.
pub fn new_games<'a>(games: &'a [Game], logbook: &Logbook) -> Vec<&'a Game> {
    let mut known: BTreeMap<(Option<Day>, u16, String), usize> = BTreeMap::new();
    for game in logbook.games() {
        let key = (
            Some(game.page.day()),
            game.score,
            game.stats.name.to_lowercase(),
        );
        *known.entry(key).or_default() += 1;
    }
    let is_new = |game: &&Game| {
        let key = (game.details.day, game.score, game.player.to_lowercase());
        let unmatched = known.get_mut(&key).filter(|count| **count > 0);
        unmatched.map(|count| *count -= 1).is_none()
    };
    games.iter().filter(is_new).collect()
}

/// A sheet for each game, under ids that run on from `first_id`, which keeps their order.
pub fn sheets(games: &[&Game], owner: Option<Id>, first_id: Id, now: u64) -> Vec<Kept> {
    let notes = Notes {
        standing: Standing::Filed,
        finished_at: Some(now),
        undo_floor: 1,
        ..Notes::new(owner, Source::Imported)
    };
    let sheet = |(id, game): (Id, &&Game)| {
        let setup = Setup {
            bowlers: vec![Bowler {
                name: game.player.clone(),
                ..Bowler::default()
            }],
            details: game.details.clone(),
            ..Setup::default()
        };
        let (seat, balls, total) = (0, game.balls.clone(), game.score);
        let entry = match balls.is_empty() {
            true => Entry::Total { seat, total },
            false => Entry::Line { seat, balls },
        };
        Some(Kept::new(
            Session::replayed(id, setup, vec![entry]).ok()?,
            notes,
        ))
    };
    (first_id..).zip(games).filter_map(sheet).collect()
}

/// How many of these games join a day on which their player has games already, as a corrected score would.
pub fn on_known_days(games: &[&Game], logbook: &Logbook) -> usize {
    let day_of = |game: Bowled| (Some(game.page.day()), game.stats.name.to_lowercase());
    let known: BTreeSet<_> = logbook.games().map(day_of).collect();
    let is_known = |game: &&&Game| known.contains(&(game.details.day, game.player.to_lowercase()));
    games.iter().filter(is_known).count()
}
