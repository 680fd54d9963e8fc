use leptos::prelude::*;

use super::{
    app::{App, Kind},
    route::Route,
};
use crate::i18n::account as t;

pub const APP: App = App {
    name: "account",
    title: t::TITLE,
    screens: &[(Route::at("/login"), || ().into_any())],
    kind: Kind::Hidden,
};
