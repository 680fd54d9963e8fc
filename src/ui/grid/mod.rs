use leptos::prelude::*;

use super::{
    app::{About, App, Kind},
    route::Route,
};
use crate::i18n::grid as t;

pub const APP: App = App {
    name: "grid",
    title: t::TITLE,
    screens: &[(Route::at("/grid"), || ().into_any())],
    kind: Kind::Game(About {
        help: &[],
        keys: &[],
        variant: str::to_owned,
    }),
};
