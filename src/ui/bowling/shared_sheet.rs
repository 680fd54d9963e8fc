//! A match's sheet that came in a link. It is stored nowhere, so it needs no profile.

use leptos::{either::Either, prelude::*};

use super::{
    scoreboard::MatchScoreboard,
    ways_out::{DeadEnd, WaysOut},
    words,
};
use crate::{
    engine::{Outcome, Rules, link},
    games::bowling::contest::Match,
    i18n::bowling as t,
    ui::play::link_refusal,
};

#[component]
pub fn SharedSheet(fragment: String) -> impl IntoView {
    match link::to_game::<Match>(0, &fragment) {
        Ok(session) => Either::Left(view! { <ReadOnlyMatch state=session.state().clone() /> }),
        Err(cause) => Either::Right(view! { <DeadEnd why=link_refusal(cause) /> }),
    }
}

#[component]
fn ReadOnlyMatch(state: Match) -> impl IntoView {
    let status = state
        .status()
        .outcome_for(0)
        .map_or("playing", Outcome::key);
    let (level, sheet) = (words::level(state.level), Signal::stored(state.sheet));
    let text = move || {
        let sheet = sheet.read();
        format!(
            "{} · {}",
            level.get(),
            words::standing(&sheet, sheet.turn())
        )
    };
    view! {
        <div class="bowling">
            <h3>{t::SHARED_SHEET}</h3>
            <div class="bowling-list">
                <p role="status" data-testid="game-status" data-status=status data-busy="false" data-assisted="true">
                    {text}
                </p>
                <MatchScoreboard sheet />
            </div>
            <WaysOut />
        </div>
    }
}
