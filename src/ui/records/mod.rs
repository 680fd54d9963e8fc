use leptos::prelude::*;

use super::{
    app::{App, Kind},
    route::Route,
};
use crate::i18n::records as t;

pub const APP: App = App {
    name: "records",
    title: t::TITLE,
    screens: &[(Route::at("/records"), || ().into_any())],
    kind: Kind::Tool,
};
