//! The Tower of Hanoi's screens: the game, and the lesson on its recursion.

mod board;
mod coach;
mod count_select;
mod discs;
mod gestures;
mod input;
mod lesson;
mod levels;
mod par;
mod review;
mod screen;
mod words;

pub use self::{lesson::LessonScreen, screen::TowerScreen};
use super::{
    app::{About, App, Kind, Manual},
    play::Game,
    route::Route,
};
use crate::{
    games::tower::Tower,
    i18n::{play, tower as t},
};

type TowerGame = Game<Tower>;

const GAME: Route = Route::at("/tower");
const LESSON: Route = Route::at("/tower/lesson");

pub static APP: App = App {
    name: "tower",
    title: t::TITLE,
    home: GAME,
    kind: Kind::Game(About {
        blurb: t::BLURB,
        variant: words::variant,
        plays: &[("tower", GAME)],
    }),
};

pub static MANUAL: Manual = Manual {
    app: &APP,
    help: &[t::HELP_GOAL, t::HELP_MOVES, t::HELP_COACH, t::HELP_CLASS],
    keys: &[
        (t::KEY_DIGITS, t::KEY_DIGITS_DO),
        (t::KEY_ARROWS, t::KEY_ARROWS_DO),
        (t::KEY_WASD, t::KEY_ARROWS_DO),
        (t::KEY_ESCAPE, t::KEY_ESCAPE_DO),
        (play::KEY_NEW_GAME, play::NEW_GAME),
        (t::KEY_CLICKER, t::KEY_CLICKER_DO),
    ],
};
