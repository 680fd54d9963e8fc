//! Par, hints and solutions.

use leptos::prelude::*;

use super::{GridGame, cells::Marks, hint::Hint, play_shift};
use crate::{
    engine::Rules,
    games::grid::{
        Grid, Shift,
        method::Method,
        reason::Reason,
        solver::{Exact, Plan, Solver, is_exact},
    },
    platform::{
        storage,
        task::{self, Task},
    },
    ui::{extras::wasm_split, widgets::announce},
};

/// Stored, so that hints keep to one plan across a reload.
const PLAN_KEY: &str = "local.grid-plan";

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
    /// The move that a review points at.
    pub better: RwSignal<Option<Shift>>,
    /// For this game, hints follow the course's method and not the solver.
    pub is_by_method: RwSignal<bool>,
    method: StoredValue<Method>,
}

impl Coach {
    pub fn new(game: GridGame) -> Self {
        let coach = Self {
            game,
            par: RwSignal::new(0),
            solving: RwSignal::new(false),
            shown: RwSignal::new(None),
            better: RwSignal::new(None),
            is_by_method: RwSignal::new(false),
            method: StoredValue::default(),
        };
        game.on_change(move |_, shift| {
            coach.method.write_value().note(shift.copied());
            coach.shown.maybe_update(|hint| hint.take().is_some());
            coach.solving.maybe_update(std::mem::take);
        });
        // A task of its own, since a move must not cancel it.
        let (id, search) = (Memo::new(move |_| game.facts().id), Task::new());
        Effect::new(move || {
            id.get();
            search.cancel();
            coach.par.set(0);
            coach.is_by_method.set(false);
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

    pub fn marks(self) -> Marks {
        let reviewed = || Marks {
            shift: self.better.get(),
            aim: None,
        };
        self.shown.get().map_or_else(reviewed, Hint::marks)
    }

    pub fn hint(self) {
        self.game.pause_playback();
        self.ask(Request::NextMove);
    }

    /// From the solver's way to the method's, or back.
    pub fn change_way(self) {
        self.is_by_method.set(!self.is_by_method.get());
        self.hint();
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
        if matches!(request, Request::NextMove) && self.is_by_method.get() {
            let advice = self.method.write_value().advice(grid.board());
            return self.show(advice.map(Hint::Method));
        }
        let planned = storage::load::<Plan>(PLAN_KEY)
            .and_then(|plan| Some(plan.rest(grid.board(), grid.goal())?.to_vec()));
        match planned {
            Some(shifts) => self.answer(request, grid, shifts),
            None => self.game.with_extras(search_grid(self, request, grid)),
        }
    }

    fn show(self, hint: Option<Hint>) {
        self.game.note_help();
        self.shown.set(hint);
        announce(&hint.map(Hint::text).unwrap_or_default());
    }

    fn answer(self, request: Request, grid: Grid, shifts: Vec<Shift>) {
        let (optimal, goal) = (is_exact(grid.board().size()), grid.goal());
        match request {
            Request::NextMove => {
                self.show(
                    Reason::of(grid.board(), goal, &shifts).map(|reason| Hint::Solver {
                        shift: shifts[0],
                        goal,
                        reason,
                        moves_left: shifts.len(),
                        optimal,
                    }),
                )
            }
            Request::AllMoves => {
                self.shown.set(None);
                self.game.show_solution(shifts, optimal);
            }
        }
    }

    /// Plays the hint and shows the next, so that one button walks through the game.
    pub fn follow(self) {
        if let Some(hint) = self.shown.get() {
            play_shift(self.game, hint.shift());
            self.hint();
            if self.game.facts().is_over() {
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
