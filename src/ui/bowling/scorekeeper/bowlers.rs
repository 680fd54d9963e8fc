//! Fills in a sheet's bowlers from the profiles and past games that this browser knows.

use crate::{
    engine::profile::Profile,
    games::bowling::{
        scorekeeper::{Bowler, Setup, same_name},
        stats::Stats,
    },
    i18n::bowling as t,
    ui::account::Account,
};

pub fn profile_named(account: Account, name: &str) -> Option<Profile> {
    let roster = account.roster();
    let mut profiles = roster.profiles();
    profiles
        .find(|profile| same_name(&profile.name, name))
        .cloned()
}

pub fn known_average(name: &str, totals: &[Stats]) -> Option<u16> {
    totals
        .iter()
        .find(|stats| same_name(&stats.name, name))?
        .average()
}

/// A name brings its average along, and its profile where no password is owed.
pub fn named(account: Account, name: &str, totals: &[Stats]) -> Bowler {
    let profile = profile_named(account, name).map(|profile| profile.id);
    Bowler {
        name: name.into(),
        profile: profile.filter(|&profile| account.may_credit(profile)),
        stated_average: None,
        known_average: known_average(name, totals),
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
