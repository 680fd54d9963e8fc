//! Which of a game's saves is in front, and the ones that it displaced.

use serde::{Deserialize, Serialize};

use super::{Id, save, vault::Vault};

/// The newest saves are kept whatever their state; unfinished ones with moves are kept for longer.
const KEEP_ANY: usize = 10;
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

pub fn front_key(game: &str) -> String {
    format!("front.{game}")
}

/// The game that an address asking for `origin` resumes, and whether it must be dealt instead.
pub fn front_for(vault: &mut Vault, game: &str, origin: &str) -> (Front, bool) {
    let mut front: Front = vault.load(&front_key(game)).unwrap_or_default();
    let mut is_new = !origin.is_empty() && front.origin != origin;
    if is_new {
        let saves = save::list(vault, game);
        if let Some((id, _)) = saves.iter().find(|(_, head)| head.origin == origin) {
            if front.current != Some(*id) {
                front.previous = front.current.replace(*id).or(front.previous);
            }
            is_new = false;
        }
    }
    (front, is_new)
}

/// Drops old saves, but never `spared`, nor one with a part that could not be read. Where games
/// are `real`, as a scorekeeper's, only those without a move go.
pub fn prune(vault: &mut Vault, game: &str, spared: Option<Id>, real: bool) {
    let (mut in_progress, mut characters) = (0, 0);
    for (age, (id, head)) in save::list(vault, game).into_iter().enumerate() {
        let has_progress = head.cursor > 0 && !head.over;
        in_progress += usize::from(has_progress);
        let prefix = save::prefix(game, id);
        characters += vault
            .read(&format!("{prefix}deal"))
            .map_or(0, |deal| deal.len());
        let is_recent = age < KEEP_ANY || (has_progress && in_progress <= KEEP_IN_PROGRESS);
        let kept = age == 0
            || (is_recent && characters <= KEEP_CHARACTERS)
            || (real && head.cursor > 0)
            || spared == Some(id)
            || vault
                .unreadable()
                .iter()
                .any(|(key, _)| key.starts_with(&prefix));
        if !kept {
            vault.take(&prefix);
        }
    }
}

/// The save that undo brings back: `wanted`, or the next older one where it was pruned.
pub fn nearest(vault: &mut Vault, game: &str, wanted: Id) -> Option<Id> {
    save::list(vault, game)
        .into_iter()
        .map(|(id, _)| id)
        .find(|id| *id <= wanted)
}
