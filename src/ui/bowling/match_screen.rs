//! A match being played.

use leptos::{either::Either, ev::KeyboardEvent, prelude::*};

use super::{
    NEW_MATCH,
    export::ExportButtons,
    lane::Lane,
    match_controls::MatchControls,
    rack::Rack,
    scoreboard::MatchScoreboard,
    shared_sheet::SharedSheet,
    throw_animation::ThrowAnimation,
    ways_out::{DeadEnd, MatchesButton},
    words,
};
use crate::{
    engine::Rules,
    games::bowling::contest::Match,
    i18n::bowling as t,
    platform::{address, events::listen},
    ui::{
        account::{SignedIn, use_account},
        play::{Game, GameStatus, NewGameButton, Player, ShareButton, UndoButtons},
        widgets::{ErrorLine, Show},
    },
};

/// One match: the signed-in profile's to play, or a link's, which anyone may read.
#[component]
pub fn MatchScreen() -> impl IntoView {
    let fragment = address::fragment();
    if fragment.is_empty() {
        Either::Left(view! { <SignedIn><SavedMatch /></SignedIn> })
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
        <Show when=is_mine fallback=|| view! { <DeadEnd why=t::NO_SUCH_MATCH /> }>
            {opening().map(|state| view! { <MatchInPlay game state /> })}
        </Show>
    }
}

#[component]
fn MatchInPlay(game: Game<Match>, state: Match) -> impl IntoView {
    let animation = untrack(|| ThrowAnimation::new(game, state));
    let ThrowAnimation { shown, called, .. } = animation;
    listen(&window(), "keydown", move |key: &KeyboardEvent| {
        if key.key() == "Escape" {
            animation.skip();
        }
    });
    let sheet = Memo::new(move |_| shown.read().sheet.clone());
    let text = move || sheet.with(|sheet| words::status(sheet, &called.get(), sheet.turn()));
    let outcome = Signal::derive(move || shown.read().status().outcome_for(0));
    view! {
        <div class="bowling bowling-match">
            <div class="toolbar">
                <NewGameButton on_press=|| NEW_MATCH.go() />
                <UndoButtons history=game />
                <MatchesButton />
                <ExportButtons games=move || vec![sheet.get()] />
                <ShareButton game />
            </div>
            <GameStatus game text outcome />
            <ErrorLine error=game.error() />
            <div class="bowling-play">
                <Stage animation />
                <MatchControls animation />
            </div>
            // The match is over when its last ball leaves the hand, and looks so when that has landed.
            <Show when=move || !game.animating().get()><Player game /></Show>
            <MatchScoreboard sheet />
        </div>
    }
}

/// The lane, with the standing pins and the cheer for a good ball drawn over it.
#[component]
fn Stage(animation: ThrowAnimation) -> impl IntoView {
    let ThrowAnimation {
        shown,
        called,
        quick,
        ..
    } = animation;
    let cheer = move || {
        let seat = *called.read().last()?;
        let call = words::call(&shown.read().sheet.rows[usize::from(seat)]);
        call.ends_with('!').then_some(call)
    };
    view! {
        <div class="bowling-stage">
            <Show when=move || !quick.get()>
                <Lane animation />
            </Show>
            <Rack standing=move || shown.read().standing() />
            <b class="bowling-call" data-testid="bowling-call" aria-hidden="true">{cheer}</b>
        </div>
    }
}
