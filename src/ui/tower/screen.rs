//! The game's screen.

use leptos::prelude::*;

use super::{
    LESSON, TowerGame,
    board::TowerBoard,
    coach::{AdviceLines, Coach},
    count_select::CountSelect,
    input::TowerInput,
    words,
};
use crate::{
    games::tower::{DISCS, Deal, PEGS, Tower},
    i18n::{play, tower as t},
    platform::{address, chance},
    ui::{
        play::{
            GameStatus, MoveCount, NewGameButton, Player, Readout, Setup, ShareButton, Source,
            Timer, UndoButtons,
        },
        route::Link,
        widgets::{Button, ErrorLine, Keyed, Show, focus},
    },
};

const SETUP: Setup<Tower> = Setup {
    word: words::refusal,
    from_board: Some(|board| {
        Deal::parse(board, address::param("pegs").as_deref())
            .map_err(|error| words::refusal(&error))
    }),
    first: Some(&|_| Deal::stacked(*DISCS.start(), *PEGS.start())),
};

#[component]
pub fn TowerScreen() -> impl IntoView {
    let game = TowerGame::open(&SETUP);
    let input = TowerInput::new(game);
    let coach = Coach::new(input);
    let status = move || {
        let held = input.held.get().and_then(|peg| input.top(peg));
        game.with_session(|session| words::status(session, held))
            .unwrap_or_default()
    };
    let remaining = move || {
        let moves = game.with(Tower::remaining).flatten();
        moves.unwrap_or(0).to_string()
    };
    let can_grow = move || game.facts().is_over() && discs(game) < *DISCS.end();
    view! {
        <div class="tower stack">
            <Toolbar game coach />
            <SetupBar game />
            <div class="tower-stage">
                <Keyed key=move || pegs(game) let:pegs>
                    <TowerBoard input coach pegs />
                </Keyed>
                <Show when=can_grow>
                    <OneMoreDiscButton game />
                </Show>
            </div>
            <div class="tower-notes stack">
                <div class="row">
                    <MoveCount game />
                    <Timer game />
                    <Show when=move || pegs(game) == 3>
                        <Readout id="tower-remaining" label=t::REMAINING value=remaining />
                    </Show>
                </div>
                <GameStatus game text=status />
                <ErrorLine error=game.error() />
                <Player game />
                <AdviceLines coach />
            </div>
        </div>
    }
}

#[component]
fn Toolbar(game: TowerGame, coach: Coach) -> impl IntoView {
    let is_over = move || game.facts().is_over();
    view! {
        <div class="toolbar">
            <NewGameButton on_press=move || deal_stacked(game, discs(game), pegs(game)) />
            <Button
                id="tower-scramble-button"
                label=t::SCRAMBLE
                icon="shuffle"
                class="compact"
                menu=true
                on_press=move || deal_scrambled(game, discs(game), pegs(game))
            />
            <UndoButtons history=game />
            <Button
                id="hint-button"
                label=play::HINT
                icon="hint"
                class="compact"
                menu=true
                disabled=is_over
                on_press=move || coach.hint()
            />
            <Button
                id="solve-button"
                label=play::SOLVE
                icon="solve"
                class="compact"
                menu=true
                disabled=is_over
                on_press=move || coach.solve()
            />
            <ShareButton game />
        </div>
    }
}

#[component]
fn SetupBar(game: TowerGame) -> impl IntoView {
    view! {
        <div class="toolbar tower-setup">
            <CountSelect
                id="tower-discs"
                label=t::DISCS
                counts=DISCS
                value=move || discs(game)
                on_change=move |discs| deal_stacked(game, discs, pegs(game))
            />
            <CountSelect
                id="tower-pegs"
                label=t::PEGS
                counts=PEGS
                value=move || pegs(game)
                on_change=move |pegs| deal_stacked(game, discs(game), pegs)
            />
            <Button
                id="tower-retry-button"
                label=t::RETRY
                icon="retry"
                class="compact"
                menu=true
                disabled=move || !is_scrambled(game)
                on_press=move || game.retry()
            />
            <Link to=LESSON id="tower-lesson-link" class="button">{t::LESSON}</Link>
        </div>
    }
}

#[component]
fn OneMoreDiscButton(game: TowerGame) -> impl IntoView {
    let label = move || t::ONE_MORE.with(&[&(discs(game) + 1)]);
    let on_press = move || {
        if is_scrambled(game) {
            deal_scrambled(game, discs(game) + 1, pegs(game));
        } else {
            deal_stacked(game, discs(game) + 1, pegs(game));
        }
        // This button is about to go, and the focus would go with it.
        focus(".tower-peg");
    };
    view! { <Button id="tower-more-button" class="primary" label on_press /> }
}

fn discs(game: TowerGame) -> u8 {
    game.with(Tower::discs).unwrap_or(*DISCS.start())
}

fn pegs(game: TowerGame) -> u8 {
    game.with(Tower::pegs).unwrap_or(*PEGS.start())
}

fn is_scrambled(game: TowerGame) -> bool {
    game.with(Tower::is_scrambled).unwrap_or(false)
}

fn deal_stacked(game: TowerGame, discs: u8, pegs: u8) {
    game.start(Deal::stacked(discs, pegs), Source::Dealt);
}

fn deal_scrambled(game: TowerGame, discs: u8, pegs: u8) {
    let deal = Deal::scrambled(discs, pegs, &mut chance::rng());
    game.start(deal, Source::Dealt);
}
