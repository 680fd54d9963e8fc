//! A game on the disk, as named records under one prefix. A move rewrites only the small ones,
//! however long the game has grown.

use serde::{Deserialize, Serialize};

use super::{
    Id, Rules, Session, Source, Store, Stored,
    codec::{self, Unreadable},
    day::Day,
    id,
    notes::{Notes, Standing},
};

pub const PREFIX: &str = "save.";
/// Entries per sealed chunk. The last 1 to `CHUNK` stay in a record that each move rewrites, so a
/// new move never touches a chunk that the disk counts on.
const CHUNK: usize = 64;

/// Release 1 reads and writes this record too, and none of `Sidecar`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Head {
    /// The game that this one displaced.
    pub previous: Option<Id>,
    /// What the address asked for when this game was played; empty for an ordinary game.
    pub origin: String,
    daily: Option<Day>,
    pub over: bool,
    pub cursor: usize,
    assisted: bool,
    chunks: usize,
    tail: Vec<u8>,
}

impl Stored for Head {}

/// The record named `notes`.
#[derive(Serialize, Deserialize)]
struct Sidecar {
    #[serde(with = "codec::nested")]
    notes: Notes,
    /// The version of the moves in `Head::tail`.
    tail_version: u32,
    time_chunks: usize,
    time_tail: Vec<u32>,
}

impl Stored for Sidecar {}

/// What can be told of a save without replaying it.
pub struct Listed {
    pub id: Id,
    pub head: Head,
    pub notes: Notes,
    /// Only release 1 has written it.
    pub lacks_notes: bool,
}

#[derive(Clone)]
pub struct SavedGame<R: Rules> {
    pub session: Session<R>,
    pub notes: Notes,
    pub previous: Option<Id>,
    pub origin: String,
    written: Written,
}

/// What this tab last saw on the disk.
#[derive(Clone, Default)]
struct Written {
    /// The text of the head and of the notes.
    records: [Option<String>; 2],
    move_chunks: usize,
    time_chunks: usize,
    elapsed_ms: Option<u32>,
}

/// The start of every key of one game's saves.
pub fn game_prefix(game: &str) -> String {
    format!("{PREFIX}{game}.")
}

/// The start of every key of one save.
pub fn prefix(game: &str, id: Id) -> String {
    format!("{PREFIX}{game}.{id:016x}.")
}

/// A game's saves, newest first.
pub fn list(store: &Store, game: &str) -> Vec<Listed> {
    let start = game_prefix(game);
    let keys = store.keys(&start);
    let heads = keys.iter().rev().filter(|key| key.ends_with(".head"));
    heads
        .filter_map(|key| describe(store, game, id::after(&start, key)?))
        .collect()
}

pub fn describe(store: &Store, game: &str, id: Id) -> Option<Listed> {
    let (head, sidecar) = load_records(store, &prefix(game, id))?;
    Some(Listed {
        id,
        lacks_notes: sidecar.is_none(),
        notes: notes_of(&head, sidecar.map(|sidecar| sidecar.notes)),
        head,
    })
}

/// An unreadable head takes its whole save with it, so the download has the deal and the moves too.
fn load_records(store: &Store, prefix: &str) -> Option<(Head, Option<Sidecar>)> {
    let key = format!("{prefix}head");
    let head = store.load(&key);
    if let (None, Some(cause)) = (&head, store.fault_at(&key)) {
        store.report(prefix, cause);
    }
    Some((head?, store.load(&format!("{prefix}notes"))))
}

/// A tab of release 1 may have made the game, or played on in it, and it writes the head alone.
fn notes_of(head: &Head, stored: Option<Notes>) -> Notes {
    let mut notes = stored.unwrap_or_else(|| Notes {
        source: match head.daily {
            Some(day) => Source::Daily(day),
            None if head.origin.is_empty() => Source::Dealt,
            None => Source::Chosen,
        },
        standing: if head.over {
            Standing::Filed
        } else {
            Standing::Open
        },
        ..Notes::default()
    });
    notes.helped |= head.assisted && !notes.is_assisted();
    notes
}

fn sealed_chunks(entries: usize) -> usize {
    entries.saturating_sub(1) / CHUNK
}

impl<R: Rules> SavedGame<R> {
    pub fn new(session: Session<R>, notes: Notes) -> Self {
        Self {
            session,
            notes,
            previous: None,
            origin: String::new(),
            written: Written::default(),
        }
    }

    pub fn id(&self) -> Id {
        self.session.id
    }

    fn key(&self, record: &str) -> String {
        prefix(R::NAME, self.id()) + record
    }

    fn stored_records(store: &Store, id: Id) -> [Option<String>; 2] {
        ["head", "notes"].map(|record| store.read(&(prefix(R::NAME, id) + record)))
    }

    /// Whether another tab has changed or removed this save.
    pub fn is_stale(&self, store: &Store) -> bool {
        Self::stored_records(store, self.id()) != self.written.records
    }

    /// Replaces the moves ahead of the cursor, which the chunks that hold them must learn.
    pub fn foresee(&mut self, store: &Store, moves: Vec<R::Move>) {
        self.session.foresee(Vec::new());
        self.write(store);
        self.session.foresee(moves);
    }

    /// Call after every change: only then are the chunks already written still a prefix of the game.
    pub fn write(&mut self, store: &Store) {
        if self.written.records[0].is_none() || self.is_stale(store) {
            self.written = Written::default();
            store.save(&self.key("deal"), self.session.deal());
        }
        let (moves, times) = (self.session.timeline(), self.session.times());
        let move_tail = self.write_chunks(store, "", moves, self.written.move_chunks);
        let time_tail = self.write_chunks(store, "t", times, self.written.time_chunks);
        let head = Head {
            previous: self.previous,
            origin: self.origin.clone(),
            daily: self.notes.source.day(),
            over: self.session.is_over(),
            cursor: self.session.cursor(),
            assisted: self.notes.is_assisted(),
            chunks: sealed_chunks(moves.len()),
            tail: codec::to_bytes(move_tail),
        };
        let sidecar = Sidecar {
            notes: self.notes,
            tail_version: R::Move::VERSION,
            time_chunks: sealed_chunks(times.len()),
            time_tail: time_tail.to_vec(),
        };
        let (head_text, notes_text) = (codec::to_text(&head), codec::to_text(&sidecar));
        // A head with no notes would pass for release 1's.
        store.write(&self.key("notes"), notes_text.clone());
        store.write(&self.key("head"), head_text.clone());
        self.written.records = [Some(head_text), Some(notes_text)];
        (self.written.move_chunks, self.written.time_chunks) = (head.chunks, sidecar.time_chunks);
        self.write_time(store);
    }

    /// Writes the sealed chunks from `first` on, and returns the entries after them.
    fn write_chunks<'a, T: Stored + Clone>(
        &self,
        store: &Store,
        series: &str,
        entries: &'a [T],
        first: usize,
    ) -> &'a [T] {
        let (sealed, tail) = entries.split_at(sealed_chunks(entries.len()) * CHUNK);
        for (number, chunk) in sealed.chunks(CHUNK).enumerate().skip(first) {
            store.save(&self.key(&format!("{series}{number}")), &chunk.to_vec());
        }
        tail
    }

    /// The time has a key of its own, so a ticking clock doesn't make other tabs reload the game.
    pub fn write_time(&mut self, store: &Store) {
        let elapsed_ms = self.session.elapsed_ms;
        if self.written.elapsed_ms.replace(elapsed_ms) != Some(elapsed_ms) {
            store.save(&self.key("time"), &elapsed_ms);
        }
    }

    /// Takes in the time that another tab added while this one was out of sight.
    pub fn catch_up_time(&mut self, store: &Store) {
        let stored = store.load(&self.key("time")).unwrap_or(0);
        self.session.elapsed_ms = self.session.elapsed_ms.max(stored);
    }

    /// `None` where there is no such save, or where it is unusable, which the store then reports.
    pub fn read(store: &Store, id: Id) -> Option<Self> {
        let prefix = prefix(R::NAME, id);
        let (head, sidecar) = load_records(store, &prefix)?;
        let Some(mut session) = replay::<R>(store, id, &head, sidecar.as_ref()) else {
            store.report(&prefix, Unreadable::Damaged);
            return None;
        };
        session.seek(head.cursor);
        let mut times = Vec::new();
        if let Some(sidecar) = &sidecar {
            times =
                read_chunks(store, &format!("{prefix}t"), sidecar.time_chunks).unwrap_or_default();
            times.extend(&sidecar.time_tail);
        }
        let written = Written {
            records: Self::stored_records(store, id),
            move_chunks: head.chunks,
            time_chunks: sealed_chunks(times.len().min(head.cursor)),
            elapsed_ms: store.load(&format!("{prefix}time")),
        };
        session.set_times(times);
        session.elapsed_ms = written.elapsed_ms.unwrap_or(0);
        Some(Self {
            session,
            notes: notes_of(&head, sidecar.map(|sidecar| sidecar.notes)),
            previous: head.previous,
            origin: head.origin,
            written,
        })
    }

    /// Whether the player would miss it: it has moves, and no end.
    pub fn is_in_progress(&self) -> bool {
        self.session.cursor() > 0 && !self.session.is_over()
    }
}

fn read_chunks<T: Stored>(store: &Store, series: &str, count: usize) -> Option<Vec<T>> {
    let mut entries = Vec::new();
    for number in 0..count {
        entries.append(&mut store.load(&format!("{series}{number}"))?);
    }
    Some(entries)
}

fn replay<R: Rules>(
    store: &Store,
    id: Id,
    head: &Head,
    sidecar: Option<&Sidecar>,
) -> Option<Session<R>> {
    let prefix = prefix(R::NAME, id);
    let mut moves: Vec<R::Move> = read_chunks(store, &prefix, head.chunks)?;
    let tail_version = sidecar.map_or(1, |sidecar| sidecar.tail_version);
    moves.append(&mut codec::from_version(tail_version, &head.tail).ok()?);
    Session::replayed(id, store.load(&format!("{prefix}deal"))?, moves).ok()
}
