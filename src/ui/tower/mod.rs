use leptos::prelude::*;

use super::{
    app::{About, App, Kind},
    route::Route,
};
use crate::i18n::tower as t;

pub const APP: App = App {
    name: "tower",
    title: t::TITLE,
    screens: &[(Route::at("/tower"), || ().into_any())],
    kind: Kind::Game(About {
        help: &[],
        keys: &[],
        variant: str::to_owned,
    }),
};
