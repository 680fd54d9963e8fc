//! Every kind of game, for the work that goes through all that is stored.

use super::{
    bowling::{
        contest,
        duel::Duel,
        logbook,
        scorekeeper::Scorekeeper,
        spares::{Practice, Spares},
    },
    grid::Grid,
    minefield::Minefield,
    tower::Tower,
    trunfo::{self, store::photos},
};
use crate::engine::{
    Id, Rules, Store,
    archive::{self, Filing},
    database::Refused,
    finished::FinishedGame,
    merge::{self, Change, Copy},
    upgrade::{self, Records, Upgrade},
};

pub struct Kind {
    pub name: &'static str,
    prepare_upgrade: fn(&Store, &Records) -> Upgrade,
    pub merge: fn(Id, Copy, Copy) -> Vec<Change>,
}

impl Kind {
    const fn of<R: Rules>() -> Self {
        Self {
            name: R::NAME,
            prepare_upgrade: upgrade::prepare::<R>,
            merge: merge::game::<R>,
        }
    }
}

pub const KINDS: [Kind; 9] = [
    Kind::of::<Grid>(),
    Kind::of::<Tower>(),
    Kind::of::<Minefield>(),
    Kind::of::<contest::Match>(),
    Kind::of::<Scorekeeper>(),
    Kind::of::<Duel>(),
    Kind::of::<Spares>(),
    Kind::of::<Practice>(),
    Kind::of::<trunfo::matches::Match>(),
];

/// Whether the disk holds games that only release 1 knows of.
pub fn is_upgrade_due(store: &Store) -> bool {
    upgrade::is_due(store) || !store.keys(logbook::release1::PREFIX).is_empty()
}

/// The finished games of release 1, and what to call once they are safe elsewhere.
pub fn prepare_upgrade(store: &Store) -> (Vec<FinishedGame>, impl FnOnce(&Store) + use<>) {
    logbook::release1::take_in(store);
    let records = Records::read(store);
    let (mut finished, mut conclusions) = (Vec::new(), Vec::new());
    for kind in &KINDS {
        let mut upgrade = (kind.prepare_upgrade)(store, &records);
        finished.append(&mut upgrade.finished);
        conclusions.push(upgrade.conclude);
    }
    let conclude = |store: &Store| {
        records.remove(store);
        conclusions.into_iter().for_each(|conclude| conclude(store));
    };
    (finished, conclude)
}

pub async fn upgrade(store: &Store) -> Result<(), Refused> {
    photos::stop_release_1_sweep(store);
    let (finished, conclude) = prepare_upgrade(store);
    archive::commit(
        store,
        finished.into_iter().map(Filing::File).collect(),
        Vec::new(),
    )
    .await?;
    if store.database().is_durable() {
        conclude(store);
    }
    Ok(())
}
