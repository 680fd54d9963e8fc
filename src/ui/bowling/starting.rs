//! Starting a match, from whichever screen.

use leptos::prelude::*;

use super::match_route;
use crate::{
    games::bowling::contest::{Lineup, Match, Player},
    i18n::bowling as t,
    ui::{
        account::Account,
        play::{Game, Source},
        route::Route,
    },
};

/// Saves a new match and gives its address. If the rules refuse the lineup, `game` shows why.
pub fn save_match(game: Game<Match>, lineup: Lineup) -> Option<Route> {
    if game.start(lineup, Source::Dealt) {
        game.facts().id.map(match_route)
    } else {
        None
    }
}

pub fn go_to_new_match(game: Game<Match>, lineup: Lineup) {
    save_match(game, lineup).iter().for_each(Route::go);
}

/// Whoever is signed in, or the guest.
pub fn first_player(account: Account) -> Player {
    untrack(|| match account.current() {
        Some(me) => Player::Person {
            profile: me.id,
            name: me.name,
        },
        None => Player::Guest {
            name: t::PLAYER_N.with(&[&1]),
        },
    })
}
