//! Bowling's screens: the list of matches, a new match, a match, a challenge, five spares, and
//! the scorekeeper.

mod duel_screen;
mod export;
mod fact;
mod focus;
mod lane;
mod lane_controls;
mod lane_screen;
mod match_list;
mod match_screen;
mod new_match;
mod opponent;
mod rack;
mod scene;
mod scoreboard;
mod scorekeeper;
mod shared_sheet;
mod sheet_picker;
mod spares_screen;
mod statistics;
mod throw_animation;
mod ways_out;
mod words;

use leptos::prelude::*;

pub use duel_screen::DuelScreen;
pub use match_list::MatchListScreen;
pub use match_screen::MatchScreen;
pub use new_match::NewMatchScreen;
pub use scorekeeper::ScorekeeperScreen;
pub use spares_screen::SparesScreen;

use super::{
    app::{About, App, Kind, Manual},
    play::MATCH_PARAM,
    route::Route,
};
use crate::{engine::Id, i18n::bowling as t};

const HOME: Route = Route::at("/bowling");
const NEW_MATCH: Route = Route::at("/bowling/new");
const MATCH: Route = Route::at("/bowling/match");
const DUEL: Route = Route::at("/bowling/challenge");
const SPARES: Route = Route::at("/bowling/spares");
const SCOREKEEPER: Route = Route::at("/bowling/scorekeeper");

pub static APP: App = App {
    name: "bowling",
    title: t::TITLE,
    home: HOME,
    kind: Kind::Game(About {
        blurb: t::BLURB,
        variant: words::variant,
        plays: &[
            ("bowling", MATCH),
            ("scorekeeper", SCOREKEEPER),
            ("duel", DUEL),
            ("spares", SPARES),
        ],
    }),
};

pub static MANUAL: Manual = Manual {
    app: &APP,
    help: &[t::HELP_SCORE, t::HELP_LANE, t::HELP_KEEPER],
    keys: &[
        (t::KEYS_POSITION, t::POSITION),
        (t::KEYS_DIRECTION, t::DIRECTION),
        (t::KEYS_POWER, t::POWER),
        (t::KEYS_SPIN, t::SPIN),
        (t::KEYS_THROW, t::THROW),
        (t::KEYS_SKIP, t::SKIP),
        (t::KEYS_MARKS, t::SCOREKEEPER),
    ],
};

fn match_route(id: Id) -> Route {
    MATCH.with(MATCH_PARAM, &id.to_string())
}

/// The sign-in screen offers it too, since the scorekeeper needs no profile.
pub fn scorekeeper_link() -> impl IntoView {
    view! { <ways_out::ScorekeeperLink /> }
}
