//! The screen's layout: the form, how the game stands, the board and the tools.

use leptos::prelude::*;

use super::{
    GridGame,
    board::{self, GridBoard},
    coach::{Coach, HintPanel},
    form::{Form, SetupForm},
    progress, words,
};
use crate::{
    games::grid::{Deal, Goal},
    i18n::{grid as t, play},
    platform::address,
    ui::{
        play::{
            DailyButton, GameStatus, MoveCount, NewGameButton, Player, Readout, Setup, ShareButton,
            Timer, UndoButtons,
        },
        widgets::{Button, ErrorLine, Refusal, Show},
    },
};

#[component]
pub fn GridScreen() -> impl IntoView {
    let game = GridGame::open(&Setup {
        word: words::refusal,
        from_board: Some(deal_from_address),
        first: None,
    });
    let (form, coach) = (Form::new(game), Coach::new(game));
    let has_game = move || game.facts().id.is_some();
    let status = move || {
        let facts = game.facts();
        if facts.is_over() {
            let at_par = coach.par.get() == facts.cursor;
            return if at_par { t::WON_AT_PAR } else { t::WON }.with(&[&facts.cursor]);
        }
        match form.goal() {
            _ if !has_game() => t::CHOOSE,
            _ if coach.solving.get() => t::SOLVING,
            goal => words::task(goal),
        }
        .with(&[])
    };
    let retry = move || {
        game.retry();
        board::focus();
    };
    view! {
        <div class="grid-screen" data-started=has_game>
            <div class="grid-setup">
                <SetupForm form />
                <ErrorLine error=game.error() />
            </div>
            <div class="grid-standing">
                <img
                    data-testid="grid-goal-picture"
                    src=move || format!("grid/{}.svg", form.goal().name())
                    alt=move || words::picture(form.goal()).get()
                />
                <GameStatus game text=status />
                <Show when=has_game>
                    <Readouts game par=coach.par />
                </Show>
            </div>
            <GridBoard game coach />
            <div class="grid-tools">
                <Toolbar game form coach />
                <HintPanel coach />
                <Player game />
                <Show when=move || game.facts().is_over()>
                    <Button id="grid-retry-button" label=t::RETRY on_press=retry />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Readouts(game: GridGame, par: RwSignal<usize>) -> impl IntoView {
    let has_par = move || par.get() > 0;
    let progress = Memo::new(move |_| progress(game));
    view! {
        <div class="grid-readouts">
            <MoveCount game />
            <Timer game />
            <Show when=has_par><Readout id="grid-par" label=t::PAR value=move || par.get().to_string() /></Show>
        </div>
        <label class="grid-progress" data-testid="grid-progress">
            <progress max=move || progress.get().1 value=move || progress.get().0></progress>
            {move || words::progress(progress.get())}
        </label>
    }
}

#[component]
fn Toolbar(game: GridGame, form: Form, coach: Coach) -> impl IntoView {
    let nothing_to_solve = move || game.facts().id.is_none() || game.facts().is_over();
    let deal_daily = move |day, source| {
        game.start(Deal::daily(day), source);
    };
    view! {
        <div class="toolbar">
            <NewGameButton on_press=move || form.deal() />
            <DailyButton game on_deal=deal_daily />
            <UndoButtons history=game />
            <Button
                id="hint-button"
                label=play::HINT
                icon="hint"
                class="compact"
                menu=true
                disabled=nothing_to_solve
                on_press=move || coach.hint()
            />
            <Button
                id="solve-button"
                label=play::SOLVE
                icon="solve"
                class="compact"
                menu=true
                disabled=nothing_to_solve
                on_press=move || coach.solve()
            />
            <ShareButton game />
        </div>
    }
}

fn deal_from_address(board: &str) -> Result<Deal, Refusal> {
    let goal = address::param("goal").map_or(Some(Goal::default()), |name| Goal::named(&name));
    Deal::parse(board, goal.ok_or(t::NO_SUCH_GOAL)?).map_err(|cause| words::refusal(&cause))
}
