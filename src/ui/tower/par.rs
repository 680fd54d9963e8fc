//! The fewest moves that win a deal.

use leptos::prelude::*;

use super::TowerGame;
use crate::{
    engine::{Rules, job::Job},
    games::tower::{Solution, Solver, Tower},
    platform::task::{self, Task},
    ui::extras::{self, wasm_split},
};

/// For the game in sight. `par` stays `None` where no minimum is proven.
pub fn find_par(game: TowerGame, par: RwSignal<Option<usize>>) {
    let start =
        untrack(|| game.with_session(|session| Tower::start(session.deal()).ok())).flatten();
    let counted = start.as_ref().and_then(Tower::remaining);
    par.set(counted.map(|moves| moves as usize));
    if let Some(start) = start.filter(|_| counted.is_none()) {
        Task::new().run(async move {
            if extras::load().await.is_ok() {
                let solution = task::in_slices("tower-par", &mut *tower_solver(start).await).await;
                par.set(solution.quality.is_proven().then_some(solution.moves.len()));
            }
        });
    }
}

#[wasm_split(extras)]
fn tower_solver(tower: Tower) -> Box<dyn Job<Output = Solution>> {
    Box::new(Solver::new(&tower))
}
