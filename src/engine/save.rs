//! A session in the vault. A move rewrites only a small head, however long the game has grown.

use serde::{Deserialize, Serialize};

use super::{
    Id, Rules, Session,
    codec::{self, Unreadable},
    day::Day,
    vault::Vault,
};

/// Moves per sealed chunk. The last 1 to `CHUNK` moves stay in the head, so a new move never
/// touches a chunk that the stored head counts on.
const CHUNK: usize = 64;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Head {
    /// The game that this one displaced.
    pub previous: Option<Id>,
    /// What the address asked for when this game was played; empty for an ordinary game.
    pub origin: String,
    pub daily: Option<Day>,
    pub over: bool,
    pub cursor: usize,
    assisted: bool,
    chunks: usize,
    tail: Vec<u8>,
}

/// Where one session is stored, and what this tab last saw there.
#[derive(Clone)]
pub struct SaveFile {
    prefix: String,
    pub head: Head,
    seen: Option<String>,
    written_ms: Option<u32>,
}

/// The start of every key of one game's saves.
pub fn game_prefix(game: &str) -> String {
    format!("save.{game}.")
}

/// The start of every key of one save.
pub fn prefix(game: &str, id: Id) -> String {
    format!("save.{game}.{id:016x}.")
}

/// The heads of a game's saves, newest first.
pub fn list(vault: &mut Vault, game: &str) -> Vec<(Id, Head)> {
    let start = game_prefix(game);
    let keys = vault.keys(&start);
    let head = |key: &String| {
        let id = key[start.len()..].strip_suffix(".head")?;
        let id = Id::from_str_radix(id, 16).ok()?;
        Some((id, load_head(vault, &prefix(game, id))?))
    };
    keys.iter().rev().filter_map(head).collect()
}

/// An unreadable head takes its whole save with it, so the download has the deal and the moves too.
fn load_head(vault: &mut Vault, prefix: &str) -> Option<Head> {
    let key = format!("{prefix}head");
    let head = vault.load(&key);
    let fault = vault.unreadable().iter().find(|(known, _)| *known == key);
    if let (None, Some(&(_, cause))) = (&head, fault) {
        vault.report(prefix, cause);
    }
    head
}

impl SaveFile {
    pub fn new(game: &str, id: Id) -> Self {
        Self {
            prefix: prefix(game, id),
            head: Head::default(),
            seen: None,
            written_ms: None,
        }
    }

    fn key(&self, part: &str) -> String {
        format!("{}{part}", self.prefix)
    }

    /// Whether another tab has changed or removed this save.
    pub fn is_stale(&self, vault: &mut Vault) -> bool {
        vault.read(&self.key("head")) != self.seen
    }

    /// Call after every move: only then are the chunks already written still a prefix of the game.
    pub fn write<R: Rules>(&mut self, vault: &mut Vault, session: &Session<R>) {
        if self.seen.is_none() || self.is_stale(vault) {
            (self.head.chunks, self.written_ms) = (0, None);
            vault.save(&self.key("deal"), session.deal());
        }
        let moves = session.timeline();
        let chunks = moves.len().saturating_sub(1) / CHUNK;
        for chunk in self.head.chunks..chunks {
            vault.save(
                &self.key(&chunk.to_string()),
                &moves[chunk * CHUNK..][..CHUNK],
            );
        }
        self.head.chunks = chunks;
        self.head.tail = codec::to_bytes(&moves[chunks * CHUNK..]);
        self.head.cursor = session.cursor();
        self.head.assisted = session.is_assisted();
        self.head.daily = session.daily;
        self.head.over = session.state().status().is_over();
        self.write_head(vault, session.elapsed_ms);
    }

    fn write_head(&mut self, vault: &mut Vault, elapsed_ms: u32) {
        let text = codec::encode(&self.head);
        vault.write(&self.key("head"), text.clone());
        self.seen = Some(text);
        self.write_time(vault, elapsed_ms);
    }

    /// The time has a key of its own, so a ticking clock doesn't make other tabs reload the game.
    pub fn write_time(&mut self, vault: &mut Vault, elapsed_ms: u32) {
        if self.written_ms.replace(elapsed_ms) != Some(elapsed_ms) {
            vault.save(&self.key("time"), &elapsed_ms);
        }
    }

    /// `None` where there is no such save, or where it is unusable, which the vault then reports.
    pub fn read<R: Rules>(vault: &mut Vault, id: Id) -> Option<(Self, Session<R>)> {
        let mut file = Self::new(R::NAME, id);
        file.seen = vault.read(&file.key("head"));
        file.head = load_head(vault, &file.prefix)?;
        let Some(mut session) = file.replay::<R>(vault, id) else {
            vault.report(&file.prefix, Unreadable::Damaged);
            return None;
        };
        session.seek(file.head.cursor);
        session.daily = file.head.daily;
        session.elapsed_ms = vault.load(&file.key("time")).unwrap_or(0);
        if file.head.assisted {
            session.mark_assisted();
        }
        Some((file, session))
    }

    fn replay<R: Rules>(&self, vault: &mut Vault, id: Id) -> Option<Session<R>> {
        let mut moves: Vec<R::Move> = Vec::new();
        for chunk in 0..self.head.chunks {
            moves.append(&mut vault.load(&self.key(&chunk.to_string()))?);
        }
        moves.append(&mut codec::from_bytes(&self.head.tail).ok()?);
        Session::replayed(id, vault.load(&self.key("deal"))?, moves).ok()
    }
}
