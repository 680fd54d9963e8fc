//! The list of displaced games, from which any can be brought back.

use leptos::prelude::*;

use super::Controls;
use crate::{
    engine::{finished::Summary, profile},
    i18n::play as t,
    platform::storage,
    ui::{
        extras::wasm_split,
        game_summary::GameSummary,
        records::HISTORY,
        route::Link,
        shell::{self, Command},
        widgets::{Fetched, LatePanel},
    },
};

pub(super) fn offer(game: Controls) {
    let show = move || {
        shell::show_dialog(
            t::EARLIER,
            move || view! { <Fetched view=panel() props=game /> },
        )
    };
    shell::offer(Command {
        is_last: true,
        ..Command::new(t::EARLIER.into(), show.into())
    });
}

#[wasm_split(play_tools, fallible)]
fn panel() -> LatePanel<Controls> {
    Ok(|game| view! { <EarlierGames game /> }.into_any())
}

#[component]
fn EarlierGames(game: Controls) -> impl IntoView {
    let games = game
        .game()
        .map(|game| game.earlier_games())
        .unwrap_or_default();
    let player = profile::signed_in(&storage::store());
    let row = move |summary: Summary| {
        let id = summary.id;
        let bring_back = move |_| {
            game.bring_back(id);
            shell::close_dialog();
        };
        view! {
            <button type="button" class="earlier-game" data-testid="earlier-game" on:click=bring_back>
                <GameSummary summary player />
            </button>
        }
    };
    view! {
        <div class="stack">
            {games.is_empty().then(|| view! { <p>{t::EARLIER_NONE}</p> })}
            {games.into_iter().map(row).collect_view()}
            <Link to=HISTORY id="earlier-history-link" class="button">{t::TO_HISTORY}</Link>
        </div>
    }
}
