//! Bowling's screens: the list of matches, a new match, a match, and the scorekeeper.

mod alley;
mod awake;
mod export;
mod home;
mod keypad;
mod lane;
mod lineup;
mod logbook;
mod match_screen;
mod new_match;
mod scene;
mod scoreboard;
mod scorekeeper;
mod statistics;
mod words;

use leptos::prelude::*;

use super::{
    account::SignedIn,
    app::{About, App, Kind},
    extras::later,
    language::Label,
    reactive::live,
    route::{Link, Route},
    widgets::focus,
};
use crate::{
    engine::Id,
    i18n::{Text, bowling as t},
    platform::{address, task},
};

const HOME: Route = Route::at("/bowling");
const NEW_MATCH: Route = Route::at("/bowling/new");
const MATCH: Route = Route::at("/bowling/match");
const SCOREKEEPER: Route = Route::at("/bowling/scorekeeper");

pub const APP: App = App {
    name: "bowling",
    title: t::TITLE,
    screens: &[
        (HOME, || guarded(home::screen)),
        (NEW_MATCH, || guarded(new_match::screen)),
        (MATCH, || view! { <BowlingScoreboard /> }.into_any()),
        (SCOREKEEPER, || later(scorekeeper::screen())),
    ],
    kind: Kind::Game(About {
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
        variant: words::variant,
    }),
};

/// One match: the signed-in profile's to play, or a link's, which anyone may read.
#[component]
fn BowlingScoreboard() -> impl IntoView {
    let fragment = address::fragment();
    if fragment.is_empty() {
        guarded(match_screen::screen)
    } else {
        later(match_screen::shared(fragment))
    }
}

fn guarded(screen: fn() -> AnyView) -> AnyView {
    view! { <SignedIn>{screen()}</SignedIn> }.into_any()
}

fn match_route(id: Id) -> Route {
    MATCH.with("id", &id.to_string())
}

fn link(to: Route, id: &'static str, class: &'static str, label: Text) -> AnyView {
    view! { <Link to id class>{label}</Link> }.into_any()
}

/// The sign-in screen offers it too, since the scorekeeper needs no profile.
pub fn scorekeeper_link() -> AnyView {
    link(SCOREKEEPER, "scorekeeper-link", "button", t::SCOREKEEPER)
}

/// A `<div>` of some parts. Markup is compiled anew for each shape, so plain boxes share this one.
fn group(class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{parts}</div> }.into_any()
}

fn heading(text: Text) -> AnyView {
    view! { <h3>{text}</h3> }.into_any()
}

fn note(text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    fn line(text: Label) -> AnyView {
        view! { <p class="bowling-note">{text}</p> }.into_any()
    }
    line(text.into())
}

/// Moves the focus once the screen has caught up, where the control that held it is gone.
fn focus_soon(selector: &'static str) {
    task::detach(async move {
        task::sleep(0).await;
        let is_lost = document()
            .active_element()
            .is_none_or(|held| held.matches("body,:disabled").unwrap_or(false));
        if is_lost {
            focus(selector);
        }
    });
}
