//! The Tower of Hanoi's screens: the game, and the lesson on its recursion.

mod board;
mod call_tree;
mod coach;
mod discs;
mod hand;
mod input;
mod lesson;
mod screen;

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::{
    app::{About, App, Kind},
    extras::later,
    route::Route,
    widgets::{Options, Select},
};
use crate::i18n::{Text, tower as t};

const GAME: Route = Route::at("/tower");
const LESSON: Route = Route::at("/tower/lesson");

pub const APP: App = App {
    name: "tower",
    title: t::TITLE,
    screens: &[
        (GAME, || screen::Tower().into_any()),
        (LESSON, || later(lesson::screen())),
    ],
    kind: Kind::Game(About {
        help: &[t::HELP_GOAL, t::HELP_MOVES, t::HELP_COACH],
        keys: &[
            (t::KEY_DIGITS, t::KEY_DIGITS_DO),
            (t::KEY_ARROWS, t::KEY_ARROWS_DO),
            (t::KEY_ESCAPE, t::KEY_ESCAPE_DO),
        ],
        variant,
    }),
};

fn variant(variant: &str) -> String {
    let (discs, rest) = variant.split_once('/').unwrap_or_default();
    match rest.split_once('/') {
        Some((pegs, _)) => t::VARIANT_SCRAMBLED.with(&[&discs, &pegs]),
        None => t::VARIANT.with(&[&discs, &rest]),
    }
}

fn count_select(
    id: &'static str,
    label: Text,
    counts: RangeInclusive<u8>,
    count: impl Fn() -> u8 + Send + Sync + 'static,
    choose: impl Fn(u8) + Send + Sync + 'static,
) -> AnyView {
    select(
        id,
        label,
        counts,
        Signal::derive(move || count().to_string()),
        Box::new(choose),
    )
}

/// Not generic, so that its three uses share their code.
fn select(
    id: &'static str,
    label: Text,
    counts: RangeInclusive<u8>,
    value: Signal<String>,
    choose: Box<dyn Fn(u8) + Send + Sync>,
) -> AnyView {
    // Otherwise every move would write the same value to the select again.
    let value = Memo::new(move |_| value.get());
    let option = |count: u8| (count.to_string(), count.to_string().into());
    let options: Options = counts.map(option).collect();
    let on_change = move |value: String| choose(value.parse::<usize>().unwrap_or(0) as u8);
    view! { <Select id label options value on_change /> }.into_any()
}
