//! Par, hints and solutions.

use leptos::prelude::*;

use super::{GridGame, board, play_shift, words};
use crate::{
    engine::Rules,
    games::grid::{
        Grid, Shift,
        solver::{Exact, Plan, Solver, is_exact},
    },
    i18n::grid as t,
    platform::{
        storage,
        task::{self, Task},
    },
    ui::{
        extras::{later, wasm_split},
        reactive::{effect, when},
        widgets::{Button, announce},
    },
};

/// Stored, so that hints keep to one plan across a reload.
const PLAN_KEY: &str = "local.grid-plan";

#[derive(Clone, Copy)]
pub struct Hint {
    pub shift: Shift,
    /// How many more cells it puts in place.
    places: usize,
    moves_left: usize,
    optimal: bool,
}

impl Hint {
    fn text(self) -> String {
        let reason = match self.places {
            _ if self.moves_left == 1 => t::HINT_WINS.get().into(),
            0 => t::HINT_PREPARES.get().into(),
            places => t::HINT_PLACES.with(&[&places]),
        };
        let outlook = match self.optimal {
            _ if self.moves_left == 1 => String::new(),
            true => t::HINT_SHORTEST.with(&[&self.moves_left]),
            false => t::HINT_SHORT.with(&[&self.moves_left]),
        };
        format!(
            "{} ({}). {reason} {outlook}",
            words::shift(self.shift),
            self.shift
        )
    }
}

#[derive(Clone, Copy)]
pub struct Coach {
    game: GridGame,
    /// The fewest moves that win the deal, or 0 where that is not known.
    pub par: RwSignal<usize>,
    pub solving: RwSignal<bool>,
    pub shown: RwSignal<Option<Hint>>,
}

impl Coach {
    pub fn new(game: GridGame) -> Self {
        let coach = Self {
            game,
            par: RwSignal::new(0),
            solving: RwSignal::new(false),
            shown: RwSignal::new(None),
        };
        game.on_change(move |_, _| {
            coach.shown.maybe_update(|hint| hint.take().is_some());
            coach.solving.maybe_update(std::mem::take);
        });
        // A task of its own, since a move must not cancel it.
        let (id, search) = (Memo::new(move |_| game.facts().id), Task::new());
        effect(move || {
            id.get();
            search.cancel();
            coach.par.set(0);
            let start = untrack(|| game.with_session(|session| Grid::start(session.deal())));
            if let Some(Ok(start)) = start
                && is_exact(start.board().size())
                && !start.status().is_over()
            {
                search.run(async move {
                    // The exact search alone is small enough for the first download.
                    let mut solver = Exact::new(start.board(), start.goal());
                    coach
                        .par
                        .set(task::in_slices("grid-par", &mut solver).await.len());
                });
            }
        });
        coach
    }

    pub fn hint(self) {
        self.game.with_extras(grid_hint(self));
    }

    pub fn solve(self) {
        self.game.with_extras(grid_solve(self));
    }

    pub fn view(self) -> AnyView {
        when(
            move || self.shown.get().is_some(),
            move || later(grid_hint_panel(self)),
        )
    }

    fn show_hint(self) {
        self.with_solution(|coach, mut grid, shifts| {
            let (before, shift) = (grid.placed(), shifts[0]);
            let _ = grid.play(shift);
            let hint = Hint {
                shift,
                places: grid.placed().saturating_sub(before),
                moves_left: shifts.len(),
                optimal: is_exact(grid.board().size()),
            };
            coach.game.mark_assisted();
            coach.shown.set(Some(hint));
            announce(&hint.text());
        });
    }

    fn show_solution(self) {
        self.with_solution(|coach, grid, shifts| {
            coach.shown.set(None);
            coach
                .game
                .show_solution(shifts, is_exact(grid.board().size()));
        });
    }

    /// Calls back with the position and the moves that win from it, unless it is won or changes first.
    fn with_solution(self, show: fn(Self, Grid, Vec<Shift>)) {
        let Some(grid) = self
            .game
            .with(Grid::clone)
            .filter(|grid| !grid.status().is_over())
        else {
            return;
        };
        let plan = storage::load::<Plan>(PLAN_KEY);
        if let Some(rest) = plan
            .as_ref()
            .and_then(|plan| plan.rest(grid.board(), grid.goal()))
        {
            return show(self, grid, rest.to_vec());
        }
        self.solving.set(true);
        let solver = Solver::new(grid.board(), grid.goal());
        self.game.work("grid-solve", solver, move |shifts| {
            storage::save(
                PLAN_KEY,
                &Plan::new(grid.board(), grid.goal(), shifts.clone()),
            );
            self.solving.set(false);
            show(self, grid, shifts);
        });
    }

    /// Plays the hint and shows the next, so that one button walks through the game.
    fn follow(self) {
        if let Some(hint) = self.shown.get() {
            play_shift(self.game, hint.shift);
            self.show_hint();
            if hint.moves_left == 1 {
                board::focus();
            }
        }
    }
}

#[wasm_split(extras)]
fn grid_hint(coach: Coach) {
    coach.show_hint();
}

#[wasm_split(extras)]
fn grid_solve(coach: Coach) {
    coach.show_solution();
}

#[wasm_split(extras)]
fn grid_hint_panel(coach: Coach) -> AnyView {
    let shift = move || coach.shown.get().map(|hint| hint.shift.to_string());
    view! {
        <div class="hint grid-hint">
            <p data-testid="hint" data-shift=move || shift().unwrap_or_default()>
                {move || coach.shown.get().map(Hint::text).unwrap_or_default()}
            </p>
            <Button id="grid-follow-button" label=t::FOLLOW on_press=move || coach.follow() />
        </div>
    }
    .into_any()
}
