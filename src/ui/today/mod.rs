//! The daily puzzles on the home screen. They are a file of their own, fetched when it shows.

mod calendar;
mod cards;

use leptos::prelude::*;

use super::{app::App, extras::wasm_split, route::Route, widgets::LatePanel};
use crate::i18n::{Text, challenge as t};

#[derive(Clone, Copy)]
struct Daily {
    /// `Rules::NAME`.
    game: &'static str,
    title: Text,
    app: &'static App,
    screen: &'static Route,
}

fn dailies() -> impl Iterator<Item = Daily> {
    let titled = [
        ("grid", None),
        ("minefield", None),
        ("tower", None),
        ("spares", Some(t::SPARES)),
    ];
    titled.into_iter().filter_map(|(game, title)| {
        let (app, screen) = App::playing(game)?;
        Some(Daily {
            game,
            title: title.unwrap_or(app.title),
            app,
            screen,
        })
    })
}

#[wasm_split(today, fallible)]
pub fn panel() -> LatePanel<()> {
    Ok(|()| view! { <cards::TodayCards /> }.into_any())
}
