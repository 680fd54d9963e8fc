//! The fewest moves that win a deal.

use leptos::prelude::*;

use super::TowerGame;
use crate::{
    engine::{Rules, job::Job},
    games::tower::{Solution, Solver, Tower},
    platform::task::{self, Task},
    ui::extras::{self, wasm_split},
};

/// For the game in sight. It stays `None` where no minimum is proven.
pub fn par_of(game: TowerGame) -> RwSignal<Option<usize>> {
    let start =
        untrack(|| game.with_session(|session| Tower::start(session.deal()).ok())).flatten();
    let counted = start.as_ref().and_then(Tower::remaining);
    let par = RwSignal::new(counted.map(|moves| moves as usize));
    if let Some(start) = start.filter(|_| counted.is_none()) {
        Task::new().run(async move {
            if extras::load().await.is_ok() {
                let solution = task::in_slices("tower-par", &mut *tower_solver(start).await).await;
                par.set(solution.quality.is_proven().then_some(solution.moves.len()));
            }
        });
    }
    par
}

#[wasm_split(extras)]
fn tower_solver(tower: Tower) -> Box<dyn Job<Output = Solution>> {
    Box::new(Solver::new(&tower))
}
