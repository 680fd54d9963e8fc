//! The Grid solver on 200 seeded boards of each size, beside its baseline and its lower bound.

use std::{thread, time::Instant};

use super::row;
use crate::{
    engine::{Rng, Rules, job::Job},
    games::grid::{
        Deal, Goal, Grid, Level,
        solver::{Solver, is_exact, yardsticks},
    },
};

const BOARDS: u64 = 200;

pub fn run() {
    for size in (4..=32).step_by(4) {
        let results = thread::scope(|scope| {
            let threads = Goal::BOTH.map(|goal| scope.spawn(move || (goal, measure(size, goal))));
            threads.map(|thread| thread.join().expect("every board is solved"))
        });
        for (goal, result) in results {
            let aim = if is_exact(size) {
                "optimal"
            } else {
                "at most 50%"
            };
            row(
                &format!("Grid {size}×{size} {}, mean moves", goal.name()),
                &result,
                aim,
            );
        }
    }
}

fn measure(size: usize, goal: Goal) -> String {
    let (mut moves, mut baseline, mut bound, mut seconds) = (0, 0, 0, 0.0);
    for seed in 0..BOARDS {
        let deal = Deal::new(size, goal, Level::Random, &mut Rng::new(seed));
        let mut game = Grid::start(&deal).expect("a legal deal");
        baseline += yardsticks::cell_by_cell(game.board(), goal).len();
        bound += yardsticks::lower_bound(game.board(), goal);
        let started = Instant::now();
        let solution = Solver::new(game.board(), goal).finish();
        seconds += started.elapsed().as_secs_f64();
        moves += solution.len();
        for shift in solution {
            game.play(shift).expect("a legal move");
        }
        assert!(game.status().is_over(), "seed {seed} is not solved");
    }
    let mean = |total: usize| total as f64 / BOARDS as f64;
    format!(
        "{:.1}, {:.0}% of cell by cell ({:.1}); bound {:.1}; {:.0} ms native",
        mean(moves),
        100.0 * mean(moves) / mean(baseline),
        mean(baseline),
        mean(bound),
        1000.0 * seconds / BOARDS as f64,
    )
}
