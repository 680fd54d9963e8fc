//! What every game on the lane shows: the lane over its scores, in the game frame.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{
    lane::Lane,
    lane_controls::{LaneOptions, ThrowButtons},
    rack::Rack,
    scoreboard::MatchScoreboard,
    throw_animation::ThrowAnimation,
    ways_out::MatchesButton,
    words,
};
use crate::{
    games::bowling::{contest::Match, thrower::OnLane},
    i18n::bowling as t,
    platform::events::listen,
    ui::{
        language::Label,
        play::{Ending, GameFrame, RedoButton, UndoButton},
        widgets::Show,
    },
};

/// Its children are the scores.
#[component]
pub fn LaneScreen<R: OnLane>(
    animation: ThrowAnimation<R>,
    #[prop(into)] status: Label,
    /// For a good ball, over the lane. Empty for any other.
    #[prop(into)]
    cheer: Label,
    ending: Ending,
    #[prop(into)] tool_buttons: ViewFnOnce,
    #[prop(optional, into)] last_tools: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    let ThrowAnimation {
        game, shown, quick, ..
    } = animation;
    listen(&window(), "keydown", move |key: &KeyboardEvent| {
        if key.key() == "Escape" {
            animation.skip();
        }
    });
    let (outcome, on_rematch) = (
        Signal::derive(move || shown.read().status().outcome_for(0)),
        ending.again,
    );
    let actions = move || {
        view! {
            <UndoButton history=game />
            <ThrowButtons animation on_rematch />
            <MatchesButton />
        }
    };
    let tools = move || {
        view! {
            <LaneOptions animation />
            <div class="tool-buttons">
                {tool_buttons.run()}
                <RedoButton history=game />
            </div>
            {last_tools.run()}
        }
    };
    view! {
        <GameFrame game class="bowling-match" status outcome ending actions tools>
            <div class="bowling-stage">
                <Show when=move || !quick.get()>
                    <Lane animation />
                </Show>
                <Rack standing=move || animation.standing() />
                <b class="bowling-call" data-testid="bowling-call" aria-hidden="true">{move || Some(cheer.get()).filter(|cheer| !cheer.is_empty())}</b>
            </div>
            <div class="bowling-scores" tabindex="0" role="group" aria-label=t::SCORES>{children()}</div>
        </GameFrame>
    }
}

/// A `LaneScreen` for ten frames.
#[component]
pub fn TenFrames<R: OnLane + AsRef<Match>>(
    animation: ThrowAnimation<R>,
    ending: Ending,
    #[prop(into)] tool_buttons: ViewFnOnce,
    #[prop(optional, into)] last_tools: ViewFnOnce,
) -> impl IntoView {
    let ThrowAnimation { shown, called, .. } = animation;
    let sheet = Memo::new(move |_| shown.with(|game| game.as_ref().sheet.clone()));
    let status = move || sheet.with(|sheet| words::status(sheet, &called.get(), sheet.turn()));
    let cheer = move || {
        let call = called
            .read()
            .last()
            .and_then(|&seat| sheet.read().rows.get(usize::from(seat)).map(words::call));
        call.filter(|call| call.ends_with('!')).unwrap_or_default()
    };
    view! {
        <LaneScreen animation status cheer ending tool_buttons last_tools>
            <MatchScoreboard sheet />
        </LaneScreen>
    }
}
