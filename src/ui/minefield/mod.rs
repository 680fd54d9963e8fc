use leptos::prelude::*;

use super::{
    app::{About, App, Kind},
    route::Route,
};
use crate::i18n::minefield as t;

pub const APP: App = App {
    name: "minefield",
    title: t::TITLE,
    screens: &[(Route::at("/minefield"), || ().into_any())],
    kind: Kind::Game(About {
        help: &[],
        keys: &[],
        variant: str::to_owned,
    }),
};
