//! Every known result of a challenge, best first. Each leads to its replay.

use leptos::prelude::*;

use super::{own_run, rows, words};
use crate::{
    engine::{Occasion, challenge::table::Row, profile},
    i18n::challenge as t,
    platform::{dom::spelled, storage, task::Task},
    ui::{
        format,
        play::Controls,
        widgets::{For, Show, double_press},
    },
};

#[component]
pub fn Standings(game: Controls, occasion: Occasion) -> impl IntoView {
    let player = profile::signed_in(&storage::store());
    let name = own_run::name_in_table(game, occasion)
        .unwrap_or_else(|| own_run::name(game, occasion).get_untracked());
    let is_own_game = !untrack(|| game.facts()).notes.is_senders;
    if let Some(result) = game.result().filter(|_| is_own_game) {
        Task::new().run(async move {
            if let Some(own) = own_run::find(result).await {
                own_run::enter(game, &own, &name);
            }
        });
    }
    let rows = Memo::new(move |_| rows(game, occasion));
    let row = move |(place, row): (usize, Row)| view! { <StandingRow game place is_own=row.is_of(player) row /> };
    view! {
        <Show when=move || rows.read().iter().any(|row| !row.is_of(player))>
            <div class="standings">
                <ol aria-label=t::STANDINGS>
                    <For each=move || (1..).zip(rows.get()) key=|(place, row)| (*place, row.run.link.run, row.run.link.name.clone()) children=row />
                </ol>
                <p>{t::TRUST}</p>
            </div>
        </Show>
    }
}

#[component]
fn StandingRow(game: Controls, place: usize, is_own: bool, row: Row) -> impl IntoView {
    let (signed, run) = (row.run.link.name.clone(), StoredValue::new(row.run));
    let name = move || match run.read_value().link.name.as_str() {
        "" if is_own => t::YOU.get().to_owned(),
        name => format::player(name),
    };
    let watch = move |_| {
        double_press::guard();
        game.watch(&run.get_value().game);
    };
    view! {
        <li data-testid="standing-row" data-name=signed aria-current=spelled(is_own)>
            <button type="button" data-testid="standing-replay-button" data-icon="play" title=t::WATCH aria-disabled=double_press::is_guarded on:click=watch>
                <span>{format!("{place}. ")} <bdi>{name}</bdi></span>
                <b>{move || run.with_value(words::result)}</b>
                <small>{move || run.with_value(|run| words::joined([words::moves(run), words::help(run)]))}</small>
            </button>
        </li>
    }
}
