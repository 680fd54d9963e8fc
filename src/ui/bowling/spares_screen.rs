//! Five spares to pick up: the day's, or any five. It needs no profile.

use leptos::prelude::*;

use super::{
    lane_screen::LaneScreen, throw_animation::ThrowAnimation, ways_out::MatchesButton, words,
};
use crate::{
    games::bowling::spares::{Deal, FiveBalls, LEAVES, Spares, TO_WIN},
    i18n::{bowling as t, challenge},
    platform::{chance, dom::spelled},
    ui::play::{DailyButton, Ending, Game, NewGameButton, Setup, ShareButton, Source},
};

#[component]
pub fn SparesScreen() -> impl IntoView {
    let game = Game::<Spares>::open(&Setup {
        word: words::refusal,
        from_board: None,
        first: Some(&Deal::draw),
    });
    let deal = move || _ = game.start(Deal::draw(&mut chance::rng()), Source::Dealt);
    let tool_buttons = move || {
        view! {
            <NewGameButton on_press=deal />
            <DailyButton />
            <ShareButton game />
        }
    };
    view! { <FiveSpares game on_again=deal tool_buttons way_out=MatchesButton /> }
}

/// Five balls at five leaves, on the lane.
#[component]
pub fn FiveSpares<const IS_PRACTICE: bool>(
    game: Game<FiveBalls<IS_PRACTICE>>,
    #[prop(into)] on_again: Callback<()>,
    #[prop(into)] tool_buttons: ViewFnOnce,
    #[prop(optional, into)] first_tools: ViewFnOnce,
    #[prop(into)] way_out: ViewFnOnce,
) -> impl IntoView {
    let animation = untrack(|| Some(ThrowAnimation::new(game, game.with(Clone::clone)?, 0)))?;
    let shown = animation.shown;
    let last_ball = move || shown.read().picked_up.last().copied();
    let status = move || {
        let (spares, call) = (
            shown.read(),
            last_ball().map(|made| if made { t::SPARE_MADE } else { t::SPARE_MISSED }),
        );
        let next = match spares.leaves.get(spares.picked_up.len()) {
            Some(leave) => {
                let task = if leave.count() == 1 {
                    t::SPARES_ONE_PIN
                } else {
                    t::SPARES_PINS
                };
                task.with(&[&(spares.picked_up.len() + 1), &LEAVES, &leave.name()])
            }
            None => t::SPARES_DONE.with(&[&spares.score(), &LEAVES, &TO_WIN]),
        };
        call.map_or(next.clone(), |call| format!("{} {next}", call.get()))
    };
    let cheer = move || {
        if last_ball() == Some(true) {
            t::SPARE_MADE.get()
        } else {
            ""
        }
    };
    let headline = move || {
        let made = game
            .result()
            .and_then(|result| result.scores.first()?.points)
            .unwrap_or(0);
        move || challenge::OF_SPARES.with(&[&made, &LEAVES])
    };
    let ending = Ending {
        headline: Some(headline.into()),
        ..Ending::new(on_again)
    };
    let leave = move |nth: usize| {
        let made = move || shown.read().picked_up.get(nth).copied();
        view! {
            <li data-testid="spare-leave" data-made=move || made().map(spelled) aria-current=move || spelled(shown.read().picked_up.len() == nth)>
                {move || shown.read().leaves[nth].name()}
                <b>{move || made().map_or("", |made| if made { "✓" } else { "✗" })}</b>
            </li>
        }
    };
    Some(view! {
        <LaneScreen animation status cheer ending tool_buttons first_tools way_out>
            <ol class="bowling-leaves">{(0..LEAVES).map(leave).collect_view()}</ol>
        </LaneScreen>
    })
}
