//! A match being played.

use leptos::{either::Either, prelude::*};

use super::{
    NEW_MATCH, export::ExportButtons, lane_screen::TenFrames, new_match::save_match,
    opponent::Opponent, shared_sheet::SharedSheet, throw_animation::ThrowAnimation,
    ways_out::DeadEnd, words,
};
use crate::{
    games::bowling::contest::Match,
    i18n::bowling as t,
    platform::address,
    ui::{
        account::{ProfileBar, SignedIn, use_account},
        play::{Ending, Game, NewGameButton, ShareButton},
        widgets::Show,
    },
};

/// One match: the signed-in profile's to play, or a link's, which anyone may read.
#[component]
pub fn MatchScreen() -> impl IntoView {
    let fragment = address::fragment();
    if fragment.is_empty() {
        Either::Left(view! { <SignedIn places_own_bar=true><SavedMatch /></SignedIn> })
    } else {
        Either::Right(view! { <SharedSheet fragment /> })
    }
}

/// The match that the address names, if the signed-in profile plays in it.
#[component]
fn SavedMatch() -> impl IntoView {
    let (game, account) = (Game::<Match>::listed(words::refusal), use_account());
    let is_mine = move || {
        let me = account.current();
        me.and_then(|me| game.with(|state| state.includes(me.id))) == Some(true)
    };
    // Untracked, because `ThrowAnimation` follows the game from here on.
    let opening = move || untrack(|| game.with(Match::clone));
    view! {
        <Show when=is_mine fallback=|| view! { <ProfileBar /> <DeadEnd why=t::NO_SUCH_MATCH /> }>
            {opening().map(|state| view! { <MatchInPlay game state /> })}
        </Show>
    }
}

#[component]
fn MatchInPlay(game: Game<Match>, state: Match) -> impl IntoView {
    let animation = untrack(|| ThrowAnimation::new(game, state));
    let shown = animation.shown;
    let rematch = move || {
        let lineup = game.with_session(|session| session.deal().clone());
        if let Some(route) = lineup.and_then(|lineup| save_match(game, lineup)) {
            route.go();
        }
    };
    // The bot that is up, or else the first one in the match.
    let rival = Memo::new(move |_| {
        let state = shown.read();
        let up = state.up().and_then(|(_, row, _)| row.bot);
        up.or_else(|| state.sheet.rows.iter().find_map(|row| row.bot))
    });
    let tool_buttons = move || {
        view! {
            <NewGameButton on_press=|| NEW_MATCH.go() />
            <ShareButton game />
            <ExportButtons games=move || vec![shown.read().sheet.clone()] />
        }
    };
    let last_tools = move || {
        view! {
            {move || rival.get().map(|bot| view! { <Opponent bot /> })}
            <ProfileBar />
        }
    };
    view! { <TenFrames animation ending=Ending::new(rematch) tool_buttons last_tools /> }
}
