//! The Minefield screen, and those that teach it.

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
mod review;
mod scoreboard;
mod screen;
mod study;
mod words;

pub use self::{
    screen::MinefieldScreen,
    study::{AnalysisScreen, DrillsScreen, PatternsScreen},
};
use super::{
    app::{About, App, Kind, Manual},
    route::Route,
};
use crate::i18n::{Text, minefield as t, play};

const HOME: Route = Route::at("/minefield");
const DRILLS: Route = Route::at("/minefield/drills");
const PATTERNS: Route = Route::at("/minefield/patterns");
const ANALYSIS: Route = Route::at("/minefield/analysis");
/// The screens that teach, each with its link's id and its name.
const STUDIES: [(Route, &str, Text); 3] = [
    (DRILLS, "mine-drills-link", t::DRILLS),
    (PATTERNS, "mine-patterns-link", t::PATTERNS),
    (ANALYSIS, "mine-analysis-link", t::ANALYSIS),
];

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
    help: &[t::HELP_GOAL, t::HELP_MARKS, t::HELP_STATS, t::HELP_STUDY],
    keys: &[
        (t::KEYS_MOVE, t::DOES_MOVE),
        (t::KEYS_OPEN, t::DOES_OPEN),
        (t::KEYS_FLAG, t::DOES_FLAG),
        (t::KEYS_HINT, play::HINT),
        (t::KEYS_PAUSE, play::PAUSE),
        (t::KEYS_NEW, play::NEW_GAME),
    ],
};
