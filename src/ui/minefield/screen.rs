//! The screen's layout: the board, and the panel of controls beside or below it.

use leptos::prelude::*;

use super::{
    advice::{self, AdviceLines},
    board::MineBoard,
    field::Field,
    files::BoardFiles,
    options::{CustomForm, LevelSelect, Switches},
    scoreboard::Scoreboard,
    summary::Summary,
};
use crate::{
    i18n::{minefield as t, play},
    ui::{
        play::{
            DailyButton, GameStatus, MoveCount, NewGameButton, Player, ShareButton, UndoButtons,
        },
        widgets::{Button, Checkbox, ErrorLine},
    },
};

#[component]
pub fn MinefieldScreen() -> impl IntoView {
    let field = Field::open();
    let (game, custom_form) = (field.game, NodeRef::new());
    view! {
        <div class="minefield">
            <div class="mine-stage">
                <Scoreboard field />
                <MineBoard field />
            </div>
            <div class="mine-panel">
                <div class="mine-quick">
                    <LevelSelect field custom_form />
                    <Checkbox
                        id="mine-flag-mode"
                        label=t::FLAG_MODE
                        checked=field.flag_mode
                        on_change=move |on| field.flag_mode.set(on)
                    />
                    <Button
                        id="hint-button"
                        label=play::HINT
                        icon="hint"
                        class="compact"
                        menu=true
                        disabled=move || game.facts().is_over()
                        on_press=move || advice::ask_hint(field)
                    />
                    <Button
                        id="mine-pause-button"
                        label=play::PAUSE
                        icon="pause"
                        class="compact"
                        menu=true
                        disabled=move || !field.is_under_way()
                        on_press=move || field.toggle_pause()
                    />
                </div>
                <div class="mine-news">
                    <GameStatus game text=move || field.status().get() />
                    <ErrorLine error=game.error() />
                    <AdviceLines field />
                    <Summary field />
                    <Player game />
                </div>
                <div class="toolbar">
                    <NewGameButton on_press=move || field.new_game() />
                    <DailyButton game on_deal=move |day, source| field.deal_daily(day, source) />
                    <UndoButtons history=game />
                    <ShareButton game />
                    <MoveCount game />
                </div>
                <Switches field />
                <CustomForm field node_ref=custom_form />
                <BoardFiles field />
            </div>
        </div>
    }
}
