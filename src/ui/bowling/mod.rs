use leptos::prelude::*;

use super::{
    app::{About, App, Kind},
    route::Route,
};
use crate::i18n::bowling as t;

pub const APP: App = App {
    name: "bowling",
    title: t::TITLE,
    screens: &[(Route::at("/bowling"), || ().into_any())],
    kind: Kind::Game(About {
        help: &[],
        keys: &[],
        variant: str::to_owned,
    }),
};
