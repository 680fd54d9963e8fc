//! The player's own result at a challenge, and the name that it goes by.

use leptos::prelude::*;

use crate::{
    engine::{
        Occasion, Store, archive,
        challenge::{
            Run,
            table::{self, Arrival, Own},
        },
        finished::Summary,
        profile::{self, Profile},
    },
    games::challenges,
    i18n::records,
    platform::{clock, storage},
    ui::{filing::filed_store, play::Controls, reactive::remembered},
};

/// The last one that this player signed with here, or else in this table, or else the profile's.
pub fn name(game: Controls, occasion: Occasion) -> RwSignal<String> {
    let known = name_in_table(game, occasion).or_else(|| profile_name(&storage::store()));
    remembered("challenge.name", known.unwrap_or_default())
}

pub fn name_in_table(game: Controls, occasion: Occasion) -> Option<String> {
    let player = profile::signed_in(&storage::store());
    let mut rows = untrack(|| super::rows(game, occasion)).into_iter();
    rows.find(|row| row.is_of(player))
        .map(|row| row.run.link.name)
}

fn profile_name(store: &Store) -> Option<String> {
    let signed_in = profile::signed_in(store)?;
    let mut profiles = store.load_all::<Profile>(profile::PREFIX).into_iter();
    profiles
        .find(|profile| profile.id == signed_in)
        .map(|profile| profile.name)
}

pub fn name_on_sheet(store: &Store) -> String {
    profile_name(store).unwrap_or_else(|| untrack(|| records::PLAYER.with(&[&1])))
}

/// As it was filed, whatever was practised since. `None` where the game can't be a challenge.
pub async fn find(game: Summary) -> Option<(Run, Own)> {
    let store = filed_store().await;
    let own = Own {
        player: profile::signed_in(&store),
        game: game.id,
    };
    let run = match archive::game(&store, game.id).await.ok()? {
        Some(filed) => challenges::verify(challenges::link_of(&filed, own.player)?).ok()?,
        None => {
            let rows = table::rows(
                &store,
                challenges::kind(&game.game)?,
                Occasion::of(game.id, game.source),
            );
            rows.into_iter().find(|row| row.own == Some(own))?.run
        }
    };
    Some((run, own))
}

/// Puts it in its table, under a name.
pub fn enter(game: Controls, (run, own): &(Run, Own), name: &str) {
    let signed = run.signed(name);
    table::add(
        &storage::store(),
        &signed,
        Arrival::Played(*own),
        clock::now(),
    );
    game.panels.standings.notify();
}
