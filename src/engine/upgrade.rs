//! Takes in the games of release 1: at the first start, from its backups, and whenever a tab that
//! still runs it writes more. Its saves are still ours; its results move to the archive. Nothing
//! leaves the disk until the archive has it, and filing twice changes nothing, so it may stop anywhere.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Entries, Genre, Id, Outcome, Rules, Score, Source, Store, Stored,
    day::Day,
    finished::{FinishedGame, Summary},
    id,
    notes::{Notes, Standing},
    profile, recent_games,
    saved_game::{self, SavedGame},
};

pub const RECORD_PREFIX: &str = "record.";

/// Release 1's result for one player, under `record.<game's id>.<seat>`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub game: String,
    pub variant: String,
    pub profile: Option<Id>,
    pub outcome: Outcome,
    pub elapsed_ms: u32,
    pub moves: u32,
    pub points: Option<u16>,
    pub assisted: bool,
    pub daily: Option<Day>,
    pub finished_at: u64,
}

impl Stored for Record {}

/// Whether the disk holds a result or a save that only release 1 knows of.
pub fn is_due(store: &Store) -> bool {
    let saves = store.keys(saved_game::PREFIX);
    let lacks_notes = |key: &String| {
        key.strip_suffix("head")
            .is_some_and(|prefix| saves.binary_search(&format!("{prefix}notes")).is_err())
    };
    saves.iter().any(lacks_notes) || !store.keys(RECORD_PREFIX).is_empty()
}

/// The results on the disk, by game.
pub struct Records {
    by_game: BTreeMap<Id, Vec<Record>>,
    entries: Entries,
}

impl Records {
    pub fn read(store: &Store) -> Self {
        let mut by_game: BTreeMap<Id, Vec<Record>> = BTreeMap::new();
        let mut entries = store.entries(RECORD_PREFIX);
        entries.retain(|(key, _)| {
            let record = id::after(RECORD_PREFIX, key).zip(store.load(key));
            record
                .map(|(id, record)| by_game.entry(id).or_default().push(record))
                .is_some()
        });
        Self { by_game, entries }
    }

    /// Call once the archive has them. One that an old tab has written again since stays.
    pub fn remove(self, store: &Store) {
        for (key, text) in self.entries {
            if store.read(&key) == Some(text) {
                store.remove(&key);
            }
        }
    }
}

/// One kind of game's share of an upgrade.
pub struct Upgrade {
    pub finished: Vec<FinishedGame>,
    /// Call once the archive has `finished`.
    pub conclude: Box<dyn FnOnce(&Store)>,
}

pub fn prepare<R: Rules>(store: &Store, records: &Records) -> Upgrade {
    let mut records: BTreeMap<Id, &[Record]> = (records.by_game.iter())
        .filter(|(_, records)| records[0].game == R::NAME)
        .map(|(id, records)| (*id, records.as_slice()))
        .collect();
    let (mut finished, mut settled) = (Vec::new(), Vec::new());
    for save in saved_game::list(store, R::NAME) {
        let is_unfiled = save.head.over && save.notes.standing == Standing::Open;
        if !(save.lacks_notes || is_unfiled || records.contains_key(&save.id)) {
            continue;
        }
        if let Some(mut game) = SavedGame::<R>::read(store, save.id) {
            let recorded = records.remove(&save.id).unwrap_or_default();
            finished.extend(settle(&mut game, recorded, profile::signed_in(store)));
            settled.push((save.id, game.notes));
        }
    }
    let without_save = records.into_iter().map(|(id, records)| FinishedGame {
        summary: summary_of::<R>(id, records),
        recording: None,
    });
    finished.extend(without_save);
    Upgrade {
        finished,
        conclude: Box::new(move |store| conclude::<R>(store, settled)),
    }
}

/// Gives a save its owner and its standing, and returns the result that it holds.
fn settle<R: Rules>(
    game: &mut SavedGame<R>,
    records: &[Record],
    signed_in: Option<Id>,
) -> Option<FinishedGame> {
    let is_over = game.session.is_over();
    let record = records.first();
    let notes = &mut game.notes;
    let daily_owner = notes.source.day().and(signed_in);
    // A real game's record names someone who bowled in it, and not who kept it.
    let player = record.filter(|_| R::GENRE != Genre::RealGame);
    notes.owner = (notes.owner).or(player.map_or(daily_owner, |record| record.profile));
    notes.finished_at = notes
        .finished_at
        .or(record.map(|record| record.finished_at));
    notes.changed_at = notes.changed_at.max(notes.finished_at);
    match record {
        // Release 1 let a sheet and its record drift apart. The sheet is the truth.
        Some(_) if R::GENRE.is_correctable() => {}
        Some(_) => {
            notes.standing = if is_over {
                Standing::Filed
            } else {
                Standing::Practice
            };
            return Some(first_result(game, records));
        }
        None if is_over && !game.origin.is_empty() && game.session.elapsed_ms == 0 => {
            (notes.standing, notes.source) = (Standing::Uncounted, Source::Link);
            notes.is_senders = game.session.cursor() > 0;
            return None;
        }
        None => {}
    }
    notes.standing = if is_over {
        Standing::Filed
    } else {
        Standing::Open
    };
    is_over.then(|| FinishedGame::of(game))
}

/// The recorded result, with the saved moves where they still lead to it.
fn first_result<R: Rules>(game: &SavedGame<R>, records: &[Record]) -> FinishedGame {
    let (mut original, record) = (game.clone(), &records[0]);
    original.session.seek(record.moves as usize);
    original.session.elapsed_ms = record.elapsed_ms;
    let recorded = summary_of::<R>(game.id(), records);
    let outcome = original
        .session
        .state()
        .scores()
        .first()
        .map(|score| score.outcome);
    if original.session.cursor() != record.moves as usize || outcome != Some(record.outcome) {
        return FinishedGame {
            summary: recorded,
            recording: None,
        };
    }
    original.notes.standing = Standing::Filed;
    original.notes.helped &= record.assisted;
    let whole = FinishedGame::of(&original);
    FinishedGame {
        summary: Summary {
            assisted: recorded.assisted,
            scores: recorded.scores,
            ..whole.summary
        },
        ..whole
    }
}

fn summary_of<R: Rules>(id: Id, records: &[Record]) -> Summary {
    let first = &records[0];
    let mut scores: Vec<Score> = Vec::new();
    for &Record {
        profile,
        outcome,
        points,
        ..
    } in records
    {
        if scores.iter().all(|earlier| earlier.profile != profile) {
            scores.push(Score {
                profile,
                outcome,
                points,
            });
        }
    }
    Summary {
        id,
        game: R::NAME.to_owned(),
        genre: R::GENRE,
        variant: first.variant.clone(),
        source: first.daily.map_or(Source::Dealt, Source::Daily),
        assisted: first.assisted,
        elapsed_ms: R::GENRE.is_timed().then_some(first.elapsed_ms),
        moves: first.moves,
        difficulty: None,
        effort: None,
        seats: Vec::new(),
        scores,
        finished_at: first.finished_at,
        changed_at: first.finished_at,
        is_replayable: false,
    }
}

/// Newest first. Old finished saves go before any notes are added, in case the disk is full.
fn conclude<R: Rules>(store: &Store, mut settled: Vec<(Id, Notes)>) {
    let fronts = recent_games::in_front::<R>(store);
    let filed = settled
        .iter()
        .filter(|(_, notes)| notes.standing == Standing::Filed);
    let old = filed.map(|(id, _)| *id).skip(recent_games::KEEP_ANY);
    let dropped: Vec<Id> = old.filter(|id| !fronts.contains(id)).collect();
    recent_games::remove(store, R::NAME, &dropped);
    settled.retain(|(id, _)| !dropped.contains(id));
    for (id, notes) in settled {
        // It is read again because another tab may have played on meanwhile.
        if let Some(mut game) = SavedGame::<R>::read(store, id) {
            let is_unfiled = notes.standing == Standing::Open;
            game.notes = Notes {
                helped: game.notes.helped,
                ..notes
            };
            if !(is_unfiled && game.session.is_over()) {
                game.write(store);
            }
        }
    }
}
