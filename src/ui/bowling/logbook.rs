//! Every game that the scorekeeper has scored. Autosaves are pruned; averages need them all.

use crate::{
    engine::{Id, Session},
    games::bowling::{
        keeper::{Entry, Keeper, Setup},
        sheet::Sheet,
    },
    platform::{chance, storage},
};

pub const PREFIX: &str = "bowled.";

/// Whether a game goes into statistics: not a link's, nor one with a throw taken back. A seed
/// marks every game as assisted, so under one the mark says nothing.
pub fn counts(is_assisted: bool) -> bool {
    !is_assisted || chance::is_seeded()
}

fn key(id: Id) -> String {
    format!("{PREFIX}{id:016x}")
}

pub fn write(id: Id, keeper: &Keeper) {
    if keeper.sheet.has_started() {
        storage::save(&key(id), &(id, keeper.summary()));
    } else {
        storage::with_vault(|vault| vault.remove(&key(id)));
    }
}

/// Oldest first.
pub fn read() -> Vec<(Id, Sheet)> {
    let games: Vec<(Id, (Setup, Vec<Entry>))> = storage::load_all(PREFIX);
    let sheet = |(id, (setup, entries))| {
        Some((
            id,
            Session::<Keeper>::replayed(id, setup, entries)
                .ok()?
                .state()
                .sheet
                .clone(),
        ))
    };
    games.into_iter().filter_map(sheet).collect()
}
