//! Whom the player is up against and, in a puzzle, how far along that rival was by now.

use leptos::prelude::*;

use super::{rows, words};
use crate::{
    engine::{
        Occasion,
        challenge::{Run, table},
        profile,
    },
    i18n::challenge as t,
    platform::storage,
    ui::{format, play::Controls},
};

#[component]
pub fn Banner(game: Controls, occasion: Occasion) -> impl IntoView {
    let rival = table::rival(
        untrack(|| rows(game, occasion)),
        profile::signed_in(&storage::store()),
    );
    rival.map(|rival| {
        let (link, points, moves) = (rival.link.clone(), rival.points, rival.game.summary.moves);
        let (rival, is_timed) = (StoredValue::new(rival), game.genre.is_timed());
        view! {
            <div
                class="challenge-banner"
                data-testid="challenge-banner"
                data-name=link.name
                data-ms=is_timed.then_some(link.elapsed_ms)
                data-moves=is_timed.then_some(moves)
                data-points=points
            >
                <p>
                    <span>{t::AGAINST} " "</span>
                    <b><bdi>{move || format::player(&rival.read_value().link.name)}</bdi> ": " {move || rival.with_value(words::result)}</b>
                    " "
                    <span>{move || rival.with_value(|rival| words::joined([words::moves(rival), words::help(rival)]))}</span>
                </p>
                {is_timed.then(|| view! { <Ghost game rival /> })}
            </div>
        }
    })
}

#[component]
fn Ghost(game: Controls, rival: StoredValue<Run>) -> impl IntoView {
    let progress = Memo::new(move |_| {
        let reached = rival.read_value().progress_at(game.elapsed_ms.get());
        let percent = if game.facts().length == 0 {
            0
        } else {
            (reached * 100.0) as u8
        };
        format!("{}.{:02}", percent / 100, percent % 100)
    });
    let label = move || t::GHOST.with(&[&format::player(&rival.read_value().link.name)]);
    view! { <progress data-testid="ghost" data-progress=progress value=progress aria-label=label></progress> }
}
