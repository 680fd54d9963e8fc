//! Taking a sheet away: as a CSV file, or on paper.

use leptos::prelude::*;

use crate::{
    games::bowling::{export, sheet::Sheet},
    i18n::{Text, bowling as t},
    platform::{files, task::Task},
    ui::{
        extras::{self, wasm_split},
        play::Controls,
        widgets::Button,
    },
};

#[wasm_split(extras)]
fn download(games: Vec<Sheet>) {
    let headings = [t::GAME, t::PLAYER, t::LINE, t::SCORE, t::HANDICAP, t::TOTAL].map(Text::get);
    files::download(
        t::FILE_NAME.get(),
        "text/csv",
        export::csv(&games, headings).as_bytes(),
    );
}

pub fn buttons(game: Controls, games: impl Fn() -> Vec<Sheet> + Send + Sync + 'static) -> AnyView {
    let task = Task::new();
    let export = move || extras::run(task, game.error(), download(games()));
    view! {
        <Button id="bowling-export-csv" label=t::EXPORT icon="download" class="compact" menu=true on_press=export />
        <Button id="bowling-print" label=t::PRINT icon="print" class="compact" menu=true on_press=|| drop(window().print()) />
    }
    .into_any()
}
