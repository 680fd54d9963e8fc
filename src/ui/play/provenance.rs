//! Says when the game in sight is not the one that the player left there, and offers the way back.

use leptos::prelude::*;

use super::{Controls, opening::leave_replay};
use crate::{
    engine::runner::Control,
    i18n::{challenge, play as t},
    ui::{
        format,
        widgets::{Button, Show},
    },
};

/// Such as "This is the sender's game: 31 moves in 22.56 s."
pub(super) fn senders_game(game: Controls) -> String {
    let facts = game.facts();
    match game.elapsed_ms.get() {
        _ if !game.genre.is_timed() => t::SENDERS_SHEET.get().into(),
        // A link of release 1 carries no time.
        0 => t::SENDERS_GAME.with(&[&facts.length]),
        ms => t::SENDERS_GAME_TIMED.with(&[&facts.length, &format::play_time(ms)]),
    }
}

#[component]
pub(super) fn Provenance(game: Controls) -> impl IntoView {
    let notes = Memo::new(move |_| game.facts().notes);
    let set_aside = move || notes.read().set_aside;
    // At the end of a puzzle the status line says it.
    let names_sender = move || {
        notes.read().is_senders
            && !game.facts().is_from_history
            && !(game.genre.is_timed() && game.facts().is_over())
    };
    let go_back = move || {
        if let Some(id) = set_aside() {
            game.bring_back(id);
        }
    };
    let replay_title = move || match notes.get() {
        notes if notes.is_senders => challenge::REPLAY_OF.with(&[]),
        notes => t::REPLAY_OF.with(&[&format::date_time(notes.finished_at.unwrap_or(0))]),
    };
    view! {
        <Show when=move || game.facts().is_from_history>
            <div class="provenance from-history" data-testid="replay-notice">
                <p>{replay_title}</p>
                <Button id="replay-exit-button" label=t::EXIT_REPLAY once=true on_press=move || leave_replay(game) />
            </div>
        </Show>
        <Show when=names_sender>
            <p class="provenance" data-testid="sender-notice">{move || senders_game(game)}</p>
        </Show>
        <Show when=move || set_aside().is_some()>
            <div class="provenance" role="status" data-testid="set-aside-notice">
                <p>{t::SET_ASIDE}</p>
                <Button id="set-aside-back-button" once=true label=t::BACK_TO_MY_GAME on_press=go_back />
                <Button
                    id="set-aside-dismiss-button"
                    label=t::DISMISS
                    icon="close"
                    class="icon-only"
                    once=true
                    on_press=move || game.control(Control::DismissSetAside)
                />
            </div>
        </Show>
    }
}
