use leptos::prelude::*;

use super::{
    app::{About, App, Kind},
    route::Route,
};
use crate::i18n::trunfo as t;

pub const APP: App = App {
    name: "trunfo",
    title: t::TITLE,
    screens: &[(Route::at("/trunfo"), || ().into_any())],
    kind: Kind::Game(About {
        help: &[],
        keys: &[],
        variant: str::to_owned,
    }),
};
