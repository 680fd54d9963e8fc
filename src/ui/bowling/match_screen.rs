//! A match being played.

use leptos::{either::Either, ev::KeyboardEvent, prelude::*};

use super::{
    NEW_MATCH,
    export::ExportButtons,
    lane::Lane,
    match_controls::{MatchOptions, ThrowButtons, rematch},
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
        account::{ProfileBar, SignedIn, use_account},
        play::{Ending, Game, GameFrame, NewGameButton, RedoButton, ShareButton, UndoButton},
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
    let ThrowAnimation { shown, called, .. } = animation;
    listen(&window(), "keydown", move |key: &KeyboardEvent| {
        if key.key() == "Escape" {
            animation.skip();
        }
    });
    let sheet = Memo::new(move |_| shown.read().sheet.clone());
    let text = move || sheet.with(|sheet| words::status(sheet, &called.get(), sheet.turn()));
    let outcome = Signal::derive(move || shown.read().status().outcome_for(0));
    let actions = move || {
        view! {
            <UndoButton history=game />
            <ThrowButtons animation />
            <MatchesButton />
        }
    };
    let tools = move || {
        view! {
            <MatchOptions animation />
            <div class="tool-buttons">
                <NewGameButton on_press=|| NEW_MATCH.go() />
                <RedoButton history=game />
                <ShareButton game />
                <ExportButtons games=move || vec![sheet.get()] />
            </div>
            <ProfileBar />
        }
    };
    view! {
        <GameFrame game class="bowling-match" status=text outcome ending=Ending::new(move || rematch(game)) actions tools>
            <Stage animation />
            <div class="bowling-scores" tabindex="0" role="group" aria-label=t::SCORES><MatchScoreboard sheet /></div>
        </GameFrame>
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
