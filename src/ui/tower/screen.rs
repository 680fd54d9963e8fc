//! The game's screen.

use leptos::prelude::*;

use super::{LESSON, board::board, coach, count_select, hand::Hand};
use crate::{
    engine::{Rules, Session},
    games::tower::{self, DISCS, Deal, Error, PEGS},
    i18n::{Text, play, tower as t},
    platform::{address, chance},
    ui::{
        play::{
            Game, GameStatus, MoveCount, NewGameButton, Player, Setup, ShareButton, Source, Timer,
            UndoButtons, readout,
        },
        reactive::when,
        route::Link,
        widgets::{Button, ErrorLine, Refusal, focus},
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
    Refusal::from(match *error {
        Error::PegCount => t::PEG_COUNT.message(&[PEGS.start(), PEGS.end()]),
        Error::DiscCount => t::DISC_COUNT.message(&[DISCS.start(), DISCS.end()]),
        Error::NotDigits => t::NOT_DIGITS.into(),
        Error::NoSuchPeg => t::NO_SUCH_PEG.into(),
        Error::EmptyPeg => t::EMPTY_PEG.into(),
        Error::SamePeg => t::SAME_PEG.into(),
        Error::OntoSmaller { disc, top } => t::ONTO_SMALLER.message(&[&disc, &top]),
        Error::AlreadyWon => t::ALREADY_WON.into(),
    })
}

#[derive(Clone, Copy)]
enum Command {
    Scramble,
    Retry,
    Hint,
    Solve,
}

/// The present game's discs and pegs, and whether it began scrambled.
fn shape(hand: Hand) -> (u8, u8, bool) {
    let shape = |tower: tower::Tower| (tower.discs(), tower.pegs(), tower.is_scrambled());
    hand.tower()
        .map_or((*DISCS.start(), *PEGS.start(), false), shape)
}

fn deal(hand: Hand, discs: u8, pegs: u8, scrambled: bool) {
    let deal = match scrambled {
        true => Deal::scrambled(discs, pegs, &mut chance::rng()),
        false => Deal::stacked(discs, pegs),
    };
    hand.game.start(deal, Source::Dealt);
}

fn command(
    hand: Hand,
    command: Command,
    id: &'static str,
    label: Text,
    icon: &'static str,
) -> AnyView {
    let game = hand.game;
    let disabled = move || match command {
        Command::Scramble => false,
        Command::Retry => !shape(hand).2,
        Command::Hint | Command::Solve => game.facts().is_over(),
    };
    let on_press = move || match command {
        Command::Scramble => deal(hand, shape(hand).0, shape(hand).1, true),
        Command::Retry => game.retry(),
        Command::Hint => game.with_extras(coach::ask(hand, false)),
        Command::Solve => game.with_extras(coach::ask(hand, true)),
    };
    view! { <Button id label icon class="compact" menu=true disabled on_press /> }.into_any()
}

#[component]
pub fn Tower() -> impl IntoView {
    let game = Game::open(&SETUP);
    let hand = Hand::new(game);
    let (discs, pegs) = (move || shape(hand).0, move || shape(hand).1);
    let one_more = move || {
        let label = move || t::ONE_MORE.with(&[&(discs() + 1)]);
        let on_press = move || {
            deal(hand, discs() + 1, pegs(), shape(hand).2);
            // This button is about to go, and the focus would go with it.
            focus(".tower-peg");
        };
        view! { <Button id="tower-more-button" class="primary" label on_press /> }.into_any()
    };
    let remaining = move || {
        let moves = move || {
            hand.tower()
                .and_then(|tower| tower.remaining())
                .unwrap_or(0)
                .to_string()
        };
        readout(t::REMAINING.into(), "tower-remaining", moves.into())
    };
    let status = move || {
        let held = hand.doing().held.and_then(|peg| hand.top(peg));
        game.with_session(|session| status(session, held))
            .unwrap_or_default()
    };
    view! {
        <div class="tower stack">
            <div class="toolbar">
                <NewGameButton on_press=move || deal(hand, discs(), pegs(), false) />
                {command(hand, Command::Scramble, "tower-scramble-button", t::SCRAMBLE, "shuffle")}
                <UndoButtons history=game />
                {command(hand, Command::Hint, "hint-button", play::HINT, "hint")}
                {command(hand, Command::Solve, "solve-button", play::SOLVE, "solve")}
                <ShareButton game />
            </div>
            <div class="toolbar tower-setup">
                {count_select("tower-discs", t::DISCS, DISCS, discs, move |discs| deal(hand, discs, pegs(), false))}
                {count_select("tower-pegs", t::PEGS, PEGS, pegs, move |pegs| deal(hand, discs(), pegs, false))}
                {command(hand, Command::Retry, "tower-retry-button", t::RETRY, "retry")}
                <Link to=LESSON id="tower-lesson-link" class="button">{t::LESSON}</Link>
            </div>
            <div class="tower-stage">
                {board(hand)}
                {when(move || game.facts().is_over() && discs() < *DISCS.end(), one_more)}
            </div>
            <div class="tower-notes stack">
                <div class="row">
                    <MoveCount game />
                    <Timer game />
                    {when(move || pegs() == 3, remaining)}
                </div>
                <GameStatus game text=status />
                <ErrorLine error=game.error() />
                <Player game />
                {coach::advice(hand)}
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
