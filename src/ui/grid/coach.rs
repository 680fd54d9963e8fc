//! Par, hints and solutions.

use leptos::prelude::*;

use super::{GridGame, play_shift, words};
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
        extras::wasm_split,
        widgets::{Button, Show, announce},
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

/// What the player asked to see of a solution.
#[derive(Clone, Copy)]
enum Request {
    NextMove,
    AllMoves,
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
        Effect::new(move || {
            id.get();
            search.cancel();
            coach.par.set(0);
            let start = untrack(|| game.with_session(|session| Grid::start(session.deal())));
            if let Some(Ok(start)) = start
                && is_exact(start.board().size())
                && !start.status().is_over()
            {
                search.run(async move {
                    // Par shows unasked, so it calls the exact search and fetches no other solver.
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
        self.ask(Request::NextMove);
    }

    pub fn solve(self) {
        self.ask(Request::AllMoves);
    }

    /// Answers at once from the stored plan, if the position is on it, and otherwise searches.
    fn ask(self, request: Request) {
        let grid = self.game.with(Grid::clone);
        let Some(grid) = grid.filter(|grid| !grid.status().is_over()) else {
            return;
        };
        let planned = storage::load::<Plan>(PLAN_KEY)
            .and_then(|plan| Some(plan.rest(grid.board(), grid.goal())?.to_vec()));
        match planned {
            Some(shifts) => self.answer(request, grid, shifts),
            None => self.game.with_extras(search_grid(self, request, grid)),
        }
    }

    fn answer(self, request: Request, mut grid: Grid, shifts: Vec<Shift>) {
        let optimal = is_exact(grid.board().size());
        match request {
            Request::NextMove => {
                let (before, shift) = (grid.placed(), shifts[0]);
                let _ = grid.play(shift);
                let hint = Hint {
                    shift,
                    places: grid.placed().saturating_sub(before),
                    moves_left: shifts.len(),
                    optimal,
                };
                self.game.note_help();
                self.shown.set(Some(hint));
                announce(&hint.text());
            }
            Request::AllMoves => {
                self.shown.set(None);
                self.game.show_solution(shifts, optimal);
            }
        }
    }

    /// Plays the hint and shows the next, so that one button walks through the game.
    fn follow(self) {
        if let Some(hint) = self.shown.get() {
            play_shift(self.game, hint.shift);
            self.hint();
            if hint.moves_left == 1 {
                self.game.panels.focus_board();
            }
        }
    }
}

#[wasm_split(extras)]
fn search_grid(coach: Coach, request: Request, grid: Grid) {
    coach.solving.set(true);
    let solver = Solver::new(grid.board(), grid.goal());
    coach.game.work("grid-solve", solver, move |shifts| {
        let plan = Plan::new(grid.board(), grid.goal(), shifts.clone());
        storage::save(PLAN_KEY, &plan);
        coach.solving.set(false);
        coach.answer(request, grid, shifts);
    });
}

#[component]
pub fn HintPanel(coach: Coach) -> impl IntoView {
    let hint = move || coach.shown.get();
    view! {
        <Show when=move || hint().is_some()>
            <div class="hint grid-hint">
                <p data-testid="hint" data-shift=move || hint().map(|hint| hint.shift.to_string())>
                    {move || hint().map(Hint::text)}
                </p>
                <Button id="grid-follow-button" label=t::FOLLOW on_press=move || coach.follow() />
            </div>
        </Show>
    }
}
