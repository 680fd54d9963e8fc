//! The buttons that start a game, or help with it.

use leptos::prelude::*;

use super::{Controls, Game};
use crate::{
    engine::{Rules, Source, archive, day::Day, profile, runner::Command},
    i18n::play as t,
    platform::{clock, storage},
    ui::{filing::filed_store, shell::Section, widgets::Button},
};

#[component]
pub fn NewGameButton(#[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! { <Button id="new-game-button" label=t::NEW_GAME icon="new" menu=Section::Start once=true on_press /> }
}

/// Brings back the player's own attempt at today's puzzle, or has the screen deal it.
#[component]
pub fn DailyButton<R: Rules>(
    game: Game<R>,
    /// Starts the day's board with this source.
    #[prop(into)]
    on_deal: Callback<(Day, Source)>,
) -> impl IntoView {
    let open = move || {
        game.panels.show_board();
        let today = clock::today();
        let saved = game.running().runner.borrow().saved_daily(today);
        if let Some(id) = saved {
            return game.bring_back(id);
        }
        let player = profile::signed_in(&storage::store());
        let finding =
            async move { archive::daily(&filed_store().await, player, R::NAME, today).await };
        game.wait_for(finding, move |found| {
            match found.ok().flatten().map(|game| game.to_game()) {
                Some(Some(finished)) => _ = game.send(Command::Resume(finished)),
                // Release 1 kept the result and pruned the game.
                Some(None) => on_deal.run((today, Source::Retry)),
                None if archive::has_deleted_daily(&storage::store(), player, R::NAME, today) => {
                    on_deal.run((today, Source::Retry))
                }
                None => on_deal.run((today, Source::Daily(today))),
            }
        });
    };
    view! { <Button id="daily-button" label=t::DAILY icon="calendar" menu=Section::Start once=true on_press=open /> }
}

#[component]
pub fn HintButton(
    #[prop(into)] game: Controls,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let (ask, disabled) = (asking(game, on_press), move || {
        disabled.get() || game.facts().is_over()
    });
    view! { <Button id="hint-button" label=t::HINT icon="hint" class="main" menu=Section::Play disabled on_press=ask /> }
}

#[component]
pub fn SolveButton(
    #[prop(into)] game: Controls,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let (ask, disabled) = (asking(game, on_press), move || {
        disabled.get() || game.facts().is_over()
    });
    view! { <Button id="solve-button" label=t::SOLVE icon="solve" menu=Section::Play once=true disabled on_press=ask /> }
}

/// The menu can ask while the board is scrolled away, and an earlier refusal would hide the answer.
fn asking(game: Controls, ask: Callback<()>) -> impl Fn() + Copy {
    move || {
        game.panels.show_board();
        game.forget_error();
        ask.run(());
    }
}
