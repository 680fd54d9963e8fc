//! The Minefield screen.

mod advice;
mod blank_board;
mod board;
mod ending;
mod explain;
mod field;
mod files;
mod fling;
mod input;
mod layout;
mod odds;
mod options;
mod painter;
mod scoreboard;
mod screen;
mod words;

pub use self::screen::MinefieldScreen;
use super::{
    app::{About, App, Kind, Manual},
    route::Route,
};
use crate::i18n::{minefield as t, play};

const HOME: Route = Route::at("/minefield");

pub static APP: App = App {
    name: "minefield",
    title: t::TITLE,
    home: HOME,
    kind: Kind::Game(About {
        blurb: t::BLURB,
        variant: words::variant,
        plays: &[("minefield", HOME)],
    }),
};

pub static MANUAL: Manual = Manual {
    app: &APP,
    help: &[t::HELP_GOAL, t::HELP_MARKS, t::HELP_STATS],
    keys: &[
        (t::KEYS_MOVE, t::DOES_MOVE),
        (t::KEYS_OPEN, t::DOES_OPEN),
        (t::KEYS_FLAG, t::DOES_FLAG),
        (t::KEYS_HINT, play::HINT),
        (t::KEYS_PAUSE, play::PAUSE),
        (t::KEYS_NEW, play::NEW_GAME),
    ],
};
