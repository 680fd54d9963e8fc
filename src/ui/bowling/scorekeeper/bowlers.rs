//! Fills in a sheet's bowlers from the profiles and past games that this browser knows.

use super::state::ScorekeeperState;
use crate::{
    games::bowling::{
        scorekeeper::{Bowler, Setup, same_name},
        stats::Stats,
    },
    i18n::bowling as t,
    ui::account::Account,
};

/// A name brings its profile and its average along, where this browser knows them.
pub fn named(account: Account, name: &str, totals: &[Stats]) -> Bowler {
    let roster = account.roster();
    let profile = roster
        .profiles()
        .find(|profile| same_name(&profile.name, name))
        .map(|profile| profile.id);
    let known = totals.iter().find(|stats| same_name(&stats.name, name));
    Bowler {
        name: name.into(),
        profile,
        stated_average: None,
        known_average: known.and_then(|stats| stats.average()),
    }
}

/// A sheet for the signed-in profile, or for an unnamed player.
pub fn first_setup(account: Account, totals: &[Stats]) -> Setup {
    let name = account
        .current()
        .map_or_else(|| t::PLAYER_N.with(&[&1]), |profile| profile.name);
    Setup {
        bowlers: vec![named(account, &name, totals)],
        ..Setup::default()
    }
}

/// The same people in a new series, with averages that take in the game just played.
pub fn next_setup(state: ScorekeeperState) -> Setup {
    let (mut setup, totals) = (state.setup(), state.totals());
    setup.earlier.clear();
    for bowler in &mut setup.bowlers {
        *bowler = Bowler {
            stated_average: bowler.stated_average,
            ..named(state.account, &bowler.name, &totals)
        };
    }
    setup
}
