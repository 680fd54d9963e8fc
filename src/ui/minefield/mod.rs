//! The Minefield screen.

mod advice;
mod board;
mod explain;
mod field;
mod files;
mod input;
mod layout;
mod options;
mod painter;
mod scoreboard;
mod summary;
mod words;

use leptos::prelude::*;

use super::{
    app::{About, App, Kind},
    play::{DailyButton, GameStatus, MoveCount, NewGameButton, Player, ShareButton, UndoButtons},
    route::Route,
    widgets::{Button, Checkbox, ErrorLine},
};
use crate::i18n::{minefield as t, play};
use field::Field;

pub const APP: App = App {
    name: "minefield",
    title: t::TITLE,
    screens: &[(Route::at("/minefield"), || Minefield().into_any())],
    kind: Kind::Game(About {
        help: &[t::HELP_GOAL, t::HELP_MARKS, t::HELP_STATS],
        keys: &[
            (t::KEYS_MOVE, t::DOES_MOVE),
            (t::KEYS_OPEN, t::DOES_OPEN),
            (t::KEYS_FLAG, t::DOES_FLAG),
            (t::KEYS_HINT, play::HINT),
            (t::KEYS_PAUSE, play::PAUSE),
            (t::KEYS_NEW, play::NEW_GAME),
        ],
        variant: words::variant,
    }),
};

#[component]
fn Minefield() -> impl IntoView {
    let field = Field::open();
    let game = field.game();
    let flag_mode = field.parts().flag_mode;
    view! {
        <div class="minefield">
            <div class="mine-stage">
                {scoreboard::scoreboard(field)}
                {board::board(field)}
            </div>
            <div class="mine-panel">
                <div class="mine-quick">
                    {options::level(field)}
                    <Checkbox id="mine-flag-mode" label=t::FLAG_MODE checked=flag_mode on_change=move |on| flag_mode.set(on) />
                    <Button id="hint-button" label=play::HINT icon="hint" class="compact" menu=true disabled=move || game.facts().is_over() on_press=move || advice::ask_hint(field) />
                    <Button id="mine-pause-button" label=play::PAUSE icon="pause" class="compact" menu=true disabled=move || !field.is_under_way() on_press=move || field.toggle_pause() />
                </div>
                <div class="mine-news">
                    <GameStatus game text=move || field.status().get() />
                    <ErrorLine error=game.error() />
                    {advice::advice(field)}
                    {summary::summary(field)}
                    <Player game />
                </div>
                <div class="toolbar">
                    <NewGameButton on_press=move || field.new_game() />
                    <DailyButton game on_deal=move |day| field.deal_daily(day) />
                    <UndoButtons history=game />
                    <ShareButton game />
                    <MoveCount game />
                </div>
                {options::switches(field)}
                {options::custom(field)}
                {files::files(field)}
            </div>
        </div>
    }
}
