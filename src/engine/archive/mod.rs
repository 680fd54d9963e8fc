//! Finished games, kept for good in the database. Records, streaks and lists are queries over them.

mod attempts;
mod comparison;
mod digest;
mod keys;
pub mod outbox;
mod queries;

use std::collections::BTreeMap;

pub use attempts::{Attempt, attempt, daily_outcomes, daily_streak};
pub use comparison::{Comparison, compare};
pub use digest::digest;
pub use keys::{Filter, Order, RESULT_PREFIX};
pub use queries::{export_page, game, games, games_of, page, recordings, records, summaries};

use super::{
    Entries, Genre, Id, Store, codec,
    database::{Access, Refused, Table, Transaction, Write},
    finished::{FinishedGame, Recording, Summary},
    saved_game,
    stats::Stats,
};

/// One change to the archive.
#[derive(Clone, Debug)]
pub enum Filing {
    /// A result that stands is left alone; a sheet takes the place of an older copy of itself.
    File(FinishedGame),
    Replace(FinishedGame),
    Withdraw(Id),
}

impl Filing {
    fn id(&self) -> Id {
        match self {
            Self::File(game) | Self::Replace(game) => game.summary.id,
            Self::Withdraw(id) => *id,
        }
    }
}

/// Applies the filings, and any other writes, as one transaction. Each game may appear once.
pub async fn commit(
    store: &Store,
    mut filings: Vec<Filing>,
    mut writes: Vec<Write>,
) -> Result<(), Refused> {
    let transaction = store.database().begin(Access::Write).await?;
    // In the order that they ended, so that each can be added to its running figures.
    filings.sort_by_key(|filing| match filing {
        Filing::File(game) | Filing::Replace(game) => (game.summary.finished_at, game.summary.id),
        Filing::Withdraw(id) => (0, *id),
    });
    let keys = filings.iter().map(|filing| keys::result(filing.id()));
    let stored = transaction.get(Table::Items, keys.collect()).await?;
    let mut changes = Vec::new();
    for (filing, stored) in filings.into_iter().zip(stored) {
        let old: Option<Summary> =
            match stored.map(|bytes| store.unpack(&keys::result(filing.id()), &bytes)) {
                // What can't be read is never overwritten.
                Some(None) => continue,
                old => old.flatten(),
            };
        let new = match filing {
            Filing::File(game)
                if old
                    .as_ref()
                    .is_some_and(|old| !supersedes(&game.summary, old)) =>
            {
                continue;
            }
            Filing::File(mut game) if game.summary.genre.is_correctable() => {
                let id = game.summary.id;
                (game.summary.scores).retain(|score| !has_left(store, id, score.profile));
                Some(game)
            }
            Filing::File(game) | Filing::Replace(game) => Some(game),
            Filing::Withdraw(_) => None,
        };
        writes.extend(rows(old.as_ref(), new.as_ref()));
        changes.push((old, new.map(|game| game.summary)));
    }
    let changed = changes
        .iter()
        .filter_map(|(old, new)| new.as_ref().or(old.as_ref()));
    writes.extend(digest::marks(changed));
    writes.extend(tallies(&*transaction, &changes).await?);
    transaction.commit(writes).await
}

fn supersedes(new: &Summary, old: &Summary) -> bool {
    new.genre.is_correctable() && new.is_replayable && new.changed_at >= old.changed_at
}

fn rows(old: Option<&Summary>, new: Option<&FinishedGame>) -> Vec<Write> {
    let Some(summary) = new.map(|game| &game.summary).or(old) else {
        return Vec::new();
    };
    let result = Write {
        tags: keys::tags(summary),
        ..Write::item(keys::result(summary.id), new.map(|game| &game.summary))
    };
    let recording: Option<&Recording> = new.and_then(|game| game.recording.as_ref());
    vec![
        result,
        Write::item(keys::recording(&summary.game, summary.id), recording),
    ]
}

/// A tally caches one player's `Stats` for one variant, so that the records page reads no games.
/// It changes in the transaction that changes its games: a game that ends after the others is added
/// to it, and anything else empties it, for `records` to derive again.
async fn tallies(
    transaction: &dyn Transaction,
    changes: &[(Option<Summary>, Option<Summary>)],
) -> Result<Vec<Write>, Refused> {
    let games = changes.iter().flat_map(|(old, new)| old.iter().chain(new));
    let mut tallies: BTreeMap<String, Option<Stats>> = games
        .flat_map(|game| {
            game.scores
                .iter()
                .map(|score| (keys::tally(game, score), None))
        })
        .collect();
    let stored = transaction
        .get(Table::Items, tallies.keys().cloned().collect())
        .await?;
    for (tally, stored) in tallies.values_mut().zip(stored) {
        *tally = stored.map_or(Some(Stats::default()), |bytes| {
            codec::unpack(&bytes).ok().flatten()
        });
    }
    for (old, new) in changes {
        for (game, is_new) in old.iter().zip([false]).chain(new.iter().zip([true])) {
            for score in &game.scores {
                match tallies.entry(keys::tally(game, score)).or_default() {
                    Some(stats) if is_new && stats.last_played_at < game.finished_at => {
                        stats.add(game, score)
                    }
                    tally => *tally = None,
                }
            }
        }
    }
    let write = |(key, tally): (String, Option<Stats>)| Write::item(key, Some(&tally));
    Ok(tallies.into_iter().map(write).collect())
}

/// Whether a player deleted a sheet that others keep, so that it gives them no result again.
pub fn has_left(store: &Store, id: Id, player: Option<Id>) -> bool {
    store.read(&keys::left(id, player)).is_some()
}

pub fn set_left(store: &Store, id: Id, player: Option<Id>, has_left: bool) {
    match has_left {
        true => store.save(&keys::left(id, player), &true),
        false => store.remove(&keys::left(id, player)),
    }
}

/// What `delete` took away.
#[derive(Clone)]
pub struct Deleted {
    finished: Option<FinishedGame>,
    save: Entries,
    player: Option<Id>,
}

/// Takes a game, finished or not, away from one player. Others who played in it keep their
/// result, and whoever kept a real game keeps its sheet.
pub async fn delete(
    store: &Store,
    name: &str,
    id: Id,
    player: Option<Id>,
) -> Result<Deleted, Refused> {
    outbox::flush(store).await?;
    let finished = game(store, id).await?;
    let mut is_gone = true;
    if let Some(mut rest) = finished.clone() {
        rest.summary.scores.retain(|score| score.profile != player);
        let keeper = rest.recording.as_ref().and_then(Recording::owner);
        let is_anothers_sheet =
            rest.summary.genre == Genre::RealGame && keeper.is_some() && keeper != player;
        is_gone = rest.summary.scores.is_empty() && !is_anothers_sheet;
        let filing = if is_gone {
            Filing::Withdraw(id)
        } else {
            Filing::Replace(rest)
        };
        commit(store, vec![filing], Vec::new()).await?;
    }
    if let Some(occasion) = finished
        .as_ref()
        .and_then(|game| game.summary.source.occasion())
    {
        store.save(&keys::deleted_attempt(player, name, occasion), &true);
    }
    let save = if is_gone {
        store.take(&saved_game::prefix(name, id))
    } else {
        set_left(store, id, player, true);
        Vec::new()
    };
    Ok(Deleted {
        finished,
        save,
        player,
    })
}

impl Deleted {
    pub async fn undo(self, store: &Store) -> Result<(), Refused> {
        store.write_all(self.save);
        if let Some(game) = &self.finished {
            set_left(store, game.summary.id, self.player, false);
        }
        let filings = self.finished.into_iter().map(Filing::Replace);
        commit(store, filings.collect(), Vec::new()).await
    }
}
