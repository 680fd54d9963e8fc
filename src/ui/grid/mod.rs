//! The colour grid's screen.

mod board;
mod cells;
mod coach;
mod drag;
mod form;
mod words;

use leptos::prelude::*;

use self::{coach::Coach, form::Form};
use super::{
    app::{About, App, Kind},
    play::{
        DailyButton, Game, GameStatus, MoveCount, NewGameButton, Player, Setup, ShareButton,
        Source, Timer, UndoButtons, readout,
    },
    reactive::when,
    route::Route,
    widgets::{Button, ErrorLine, Refusal, announce},
};
use crate::{
    games::grid::{self as rules, Deal, Goal, Shift},
    i18n::{grid as t, play},
    platform::address,
};

type GridGame = Game<rules::Grid>;

pub const APP: App = App {
    name: "grid",
    title: t::TITLE,
    screens: &[(Route::at("/grid"), || Grid().into_any())],
    kind: Kind::Game(About {
        help: &[t::HELP_SLIDE, t::HELP_GOALS, t::HELP_COACH],
        keys: &[
            (t::KEY_ARROWS, t::KEY_ARROWS_DO),
            (t::KEY_SHIFT, t::KEY_SHIFT_DO),
            (t::KEY_HOLD, t::KEY_HOLD_DO),
            (t::KEY_HINT, play::HINT),
        ],
        variant: words::variant,
    }),
};

#[component]
fn Grid() -> impl IntoView {
    let game = GridGame::open(&Setup {
        is_puzzle: true,
        word: words::refusal,
        from_board: Some(deal_from_address),
        first: None,
    });
    let (form, coach) = (Form::new(game), Coach::new(game));
    let has_game = move || game.facts().id.is_some();
    let is_idle = Signal::derive(move || !has_game() || game.facts().is_over());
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
    let retry = move || {
        view! { <Button id="grid-retry-button" label=t::RETRY on_press=retry /> }.into_any()
    };
    view! {
        <div class="grid-screen" data-started=has_game>
            <div class="grid-setup">{form.view()} <ErrorLine error=game.error() /></div>
            <div class="grid-standing">
                <img
                    data-testid="grid-goal-picture"
                    src=move || format!("grid/{}.svg", form.goal().name())
                    alt=move || words::picture(form.goal()).get()
                />
                <GameStatus game text=status />
                {when(has_game, move || readouts(game, coach))}
            </div>
            {board::board(game, coach)}
            <div class="grid-tools">
                <div class="toolbar">
                    <NewGameButton on_press=move || form.deal() />
                    <DailyButton game on_deal=move |day| { game.start(Deal::daily(day), Source::Daily); } />
                    <UndoButtons history=game />
                    <Button id="hint-button" label=play::HINT icon="hint" class="compact" menu=true disabled=is_idle on_press=move || coach.hint() />
                    <Button id="solve-button" label=play::SOLVE icon="solve" class="compact" menu=true disabled=is_idle on_press=move || coach.solve() />
                    <ShareButton game />
                </div>
                {coach.view()}
                <Player game />
                {when(move || game.facts().is_over(), retry)}
            </div>
        </div>
    }
}

fn readouts(game: GridGame, coach: Coach) -> AnyView {
    let par = move || {
        let par = move || coach.par.get().to_string();
        readout(t::PAR.into(), "grid-par", par.into())
    };
    let progress = move || progress(game);
    view! {
        <div class="grid-readouts">
            <MoveCount game />
            <Timer game />
            {when(move || { coach.par.get() > 0 }, par)}
        </div>
        <label class="grid-progress" data-testid="grid-progress">
            <progress max=move || progress().1.to_string() value=move || progress().0.to_string()></progress>
            {move || words::progress(progress())}
        </label>
    }
    .into_any()
}

/// The cells in place, and all the cells.
fn progress(game: GridGame) -> (usize, usize) {
    game.with(|grid| (grid.placed(), grid.board().cells().len()))
        .unwrap_or_default()
}

fn deal_from_address(board: &str) -> Result<Deal, Refusal> {
    let goal = address::param("goal").map_or(Some(Goal::default()), |name| Goal::named(&name));
    Deal::parse(board, goal.ok_or(t::NO_SUCH_GOAL)?).map_err(|cause| words::refusal(&cause))
}

/// Every shift that the player makes, by button, drag or key. False once the game is won.
fn play_shift(game: GridGame, shift: Shift) -> bool {
    if game.facts().is_over() {
        return false;
    }
    web_sys::console::log_1(&shift.to_string().into());
    let played = game.play(shift);
    announce(&[words::shift(shift), words::progress(progress(game))].join(". "));
    played
}
