//! The game's screen.

use leptos::prelude::*;

use super::{LESSON, board::board, coach::Coach, count_select, hand::Hand};
use crate::{
    engine::{Rules, Session},
    games::tower::{self, DISCS, Deal, Error, PEGS},
    i18n::tower as t,
    platform::{address, chance},
    ui::{
        play::{
            Game, GameStatus, MoveCount, NewGameButton, Player, Setup, ShareButton, Source, Timer,
            UndoButtons,
        },
        reactive::when,
        route::Link,
        widgets::{Button, ErrorLine, Refusal},
    },
};

const SETUP: Setup<tower::Tower> = Setup {
    is_puzzle: true,
    word,
    from_board: Some(|board| {
        Deal::parse(board, address::param("pegs").as_deref()).map_err(|error| word(&error))
    }),
    first: Some(|_| Deal::stacked(*DISCS.start(), *PEGS.start())),
};

pub fn word(error: &Error) -> Refusal {
    let (text, one, other) = match *error {
        Error::PegCount => (t::PEG_COUNT, *PEGS.start(), *PEGS.end()),
        Error::DiscCount => (t::DISC_COUNT, *DISCS.start(), *DISCS.end()),
        Error::NotDigits => (t::NOT_DIGITS, 0, 0),
        Error::NoSuchPeg => (t::NO_SUCH_PEG, 0, 0),
        Error::EmptyPeg => (t::EMPTY_PEG, 0, 0),
        Error::SamePeg => (t::SAME_PEG, 0, 0),
        Error::OntoSmaller { disc, top } => (t::ONTO_SMALLER, disc, top),
        Error::AlreadyWon => (t::ALREADY_WON, 0, 0),
    };
    text.message(&[&one, &other]).into()
}

#[component]
pub fn Tower() -> impl IntoView {
    let game = Game::open(&SETUP);
    let (hand, coach) = (Hand::new(game), Coach::new(game));
    let discs = move || game.with(tower::Tower::discs).unwrap_or(*DISCS.start());
    let pegs = move || game.with(tower::Tower::pegs).unwrap_or(*PEGS.start());
    let is_scrambled = move || game.with(tower::Tower::is_scrambled) == Some(true);
    let deal = move |discs, pegs, scrambled| {
        let deal = match scrambled {
            true => Deal::scrambled(discs, pegs, &mut chance::rng()),
            false => Deal::stacked(discs, pegs),
        };
        game.start(deal, Source::Dealt);
    };
    let retry = move || {
        if let Some(deal) = game.with_session(|session| session.deal().clone()) {
            game.start(deal, Source::Chosen);
        }
    };
    let one_more = move || {
        let label = move || t::ONE_MORE.with(&[&(discs() + 1)]);
        let on_press = move || {
            deal(discs() + 1, pegs(), is_scrambled());
            super::board::focus();
        };
        view! { <Button id="tower-more-button" class="primary" label on_press /> }.into_any()
    };
    let remaining = move || {
        let moves = move || {
            game.with(tower::Tower::remaining)
                .flatten()
                .unwrap_or(0)
                .to_string()
        };
        view! { <span class="readout"><span>{t::REMAINING}</span> <b data-testid="tower-remaining">{moves}</b></span> }.into_any()
    };
    let status = move || {
        let held = hand.held.get().and_then(|peg| hand.top(peg));
        game.with_session(|session| status(session, held))
            .unwrap_or_default()
    };
    view! {
        <div class="tower stack">
            <div class="toolbar">
                <NewGameButton on_press=move || deal(discs(), pegs(), false) />
                <Button id="tower-scramble-button" label=t::SCRAMBLE icon="shuffle" class="compact" menu=true on_press=move || deal(discs(), pegs(), true) />
                <UndoButtons history=game />
                {coach.buttons()}
                <ShareButton game />
            </div>
            <div class="toolbar tower-setup">
                {count_select("tower-discs", t::DISCS, DISCS, discs, move |discs| deal(discs, pegs(), false))}
                {count_select("tower-pegs", t::PEGS, PEGS, pegs, move |pegs| deal(discs(), pegs, false))}
                <Button id="tower-retry-button" label=t::RETRY icon="retry" class="compact" menu=true disabled=move || !is_scrambled() on_press=retry />
                <Link to=LESSON id="tower-lesson-link" class="button">{t::LESSON}</Link>
            </div>
            {board(hand, Signal::derive(move || coach.hinted()))}
            <div class="tower-notes stack">
                <div class="row">
                    <MoveCount game />
                    <Timer game />
                    {when(move || game.with(tower::Tower::remaining).flatten().is_some(), remaining)}
                </div>
                <GameStatus game text=status />
                <ErrorLine error=game.error() />
                {when(move || game.facts().is_over() && discs() < *DISCS.end(), one_more)}
                <Player game />
                {coach.advice()}
            </div>
        </div>
    }
}

fn status(session: &Session<tower::Tower>, held: Option<u8>) -> String {
    let (deal, moves) = (session.deal(), session.cursor() as u32);
    if session.state().status().is_over() {
        let fewest = tower::Tower::start(deal)
            .ok()
            .and_then(|start| start.remaining());
        let text = if fewest == Some(moves) {
            t::WON_PERFECTLY
        } else {
            t::WON
        };
        return text.with(&[&moves]);
    }
    let (text, number) = match (held, deal.home()) {
        (Some(disc), _) => (t::HOLDING, disc),
        (None, Some(home)) => (t::GOAL_ANY, home + 1),
        (None, None) => (t::GOAL_LAST, deal.pegs),
    };
    text.with(&[&number])
}
