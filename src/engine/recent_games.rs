//! Which of a game's saves each player has in front, and how many of the others stay on the disk.

use serde::{Deserialize, Serialize};

use super::{
    Genre, Id, Rules, Store, Stored, id,
    notes::{Notes, Standing},
    saved_game::{self, Listed},
};

pub const FRONT_PREFIX: &str = "front.";
/// Each player's newest saves are kept whatever their state, and those in progress for longer.
pub const KEEP_ANY: usize = 10;
const KEEP_IN_PROGRESS: usize = 30;
/// Characters of deals per game: a Trunfo match copies its deck, which may be large.
const KEEP_CHARACTERS: usize = 600_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Front {
    /// `None` on an empty form, or before a minefield's first click.
    pub current: Option<Id>,
    pub previous: Option<Id>,
    /// What the address asked for, so that reloading it resumes instead of dealing again.
    pub origin: String,
}

impl Stored for Front {}

pub fn front_key<R: Rules>(player: Option<Id>) -> String {
    match player {
        Some(profile) => format!("{FRONT_PREFIX}{}.{profile:016x}", R::NAME),
        None => format!("{FRONT_PREFIX}{}", R::NAME),
    }
}

/// A profile that has yet to play this game starts from the guest's.
pub fn front<R: Rules>(store: &Store, player: Option<Id>) -> Front {
    (store.load(&front_key::<R>(player)))
        .or_else(|| store.load(&front_key::<R>(None)))
        .unwrap_or_default()
}

/// The games that someone has in front, or one undo behind it.
pub fn in_front<R: Rules>(store: &Store) -> Vec<Id> {
    let fronts: Vec<Front> = store.load_all(&front_key::<R>(None));
    fronts
        .iter()
        .flat_map(|front| [front.current, front.previous])
        .flatten()
        .collect()
}

/// A match of a list may have several players, so its own screen decides.
pub fn is_open_to<R: Rules>(notes: &Notes, player: Option<Id>) -> bool {
    R::GENRE == Genre::ListedMatch || notes.is_open_to(player)
}

/// The saves that a player may open, newest first.
pub fn list<R: Rules>(store: &Store, player: Option<Id>) -> Vec<Listed> {
    let mut saves = saved_game::list(store, R::NAME);
    saves.retain(|save| is_open_to::<R>(&save.notes, player));
    saves
}

/// Drops old saves. It spares what is `in_front`, a result that is yet
/// to be filed, an unfinished sheet or attempt, and a save with a part that could not be read.
pub fn prune<R: Rules>(store: &Store) {
    let fronts = in_front::<R>(store);
    let faults = store.unreadable();
    // The owner of each newer save, and whether it is in progress.
    let mut seen: Vec<(Option<Id>, bool)> = Vec::new();
    let (mut characters, mut dropped) = (0, Vec::new());
    for save in saved_game::list(store, R::NAME) {
        let prefix = saved_game::prefix(R::NAME, save.id);
        let in_progress = save.head.cursor > 0 && !save.head.over;
        seen.push((save.notes.owner, in_progress));
        let own = || seen.iter().filter(|(owner, _)| *owner == save.notes.owner);
        let unfinished = own().filter(|(_, in_progress)| *in_progress).count();
        let is_recent =
            own().count() <= KEEP_ANY || (in_progress && unfinished <= KEEP_IN_PROGRESS);
        if is_recent {
            characters += store
                .read(&format!("{prefix}deal"))
                .map_or(0, |deal| deal.len());
        }
        let kept = (is_recent && characters <= KEEP_CHARACTERS)
            || must_stay::<R>(&save)
            || fronts.contains(&save.id)
            || faults.iter().any(|(key, _)| key.starts_with(&prefix));
        if !kept {
            dropped.push(save.id);
        }
    }
    remove(store, R::NAME, &dropped);
}

fn must_stay<R: Rules>(save: &Listed) -> bool {
    let is_only_copy = match R::GENRE {
        Genre::ListedMatch => true,
        Genre::RealGame => save.head.cursor > 0,
        // Dealing it again would give a second first attempt.
        Genre::Puzzle | Genre::Contest if save.notes.source.occasion().is_some() => {
            save.head.over || save.head.cursor > 0 || save.notes.helped
        }
        Genre::Puzzle | Genre::Contest => save.head.over,
    };
    save.lacks_notes || (save.notes.standing == Standing::Open && is_only_copy)
}

pub fn remove(store: &Store, game: &str, saves: &[Id]) {
    if saves.is_empty() {
        return;
    }
    let start = saved_game::game_prefix(game);
    let mut keys = store.keys(&start);
    keys.retain(|key| id::after(&start, key).is_some_and(|id| saves.contains(&id)));
    // Without its head, the rest of a save is not taken for a damaged one.
    keys.sort_by_key(|key| !key.ends_with(".head"));
    keys.iter().for_each(|key| store.remove(key));
}
