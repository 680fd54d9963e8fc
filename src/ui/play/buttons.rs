//! The buttons that start a game.

use leptos::prelude::*;

use super::Game;
use crate::{
    engine::{Rules, Source, archive, day::Day, profile, runner::Command},
    i18n::play as t,
    platform::{clock, storage},
    ui::{filing::filed_store, widgets::Button},
};

#[component]
pub fn NewGameButton(#[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! { <Button id="new-game-button" label=t::NEW_GAME icon="new" class="compact" menu=true on_press /> }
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
    view! { <Button id="daily-button" label=t::DAILY icon="calendar" class="compact" menu=true on_press=open /> }
}
