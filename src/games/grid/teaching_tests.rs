//! The course, its method, the reasons of hints, and the review.

use super::{
    course::{Attempt, Check, STEPS},
    method::{Method, Technique},
    reason::Reason,
    solver::Solver,
    *,
};
use crate::engine::{
    Rng, Rules,
    job::Job,
    retrospect::{Retrospect, Verdict},
    testing,
};

fn dealt(size: usize, goal: Goal, seed: u64) -> Grid {
    Grid::start(&Deal::new(size, goal, Level::Random, &mut Rng::new(seed))).unwrap()
}

fn shift(name: &str) -> Shift {
    Shift::all(8)
        .find(|shift| shift.to_string() == name)
        .unwrap()
}

/// The techniques that a step's own advice uses to finish it.
fn techniques(mut attempt: Attempt) -> Vec<Technique> {
    let mut used = Vec::new();
    while let Some(advice) = attempt.advice() {
        assert!(attempt.play(advice.shift) && attempt.played().len() < 600);
        used.push(advice.technique);
    }
    assert_eq!(attempt.check(), Check::Done);
    used.dedup();
    used
}

#[test]
fn the_course_s_method_alone_solves_200_boards_of_each_size() {
    let taught: Vec<Technique> = (STEPS[..5].iter())
        .flat_map(|step| techniques(Attempt::new(step)))
        .collect();
    for size in (4..=32).step_by(4) {
        for seed in 0..200 {
            let mut board = dealt(size, Goal::Squares, seed).board().clone();
            let (mut method, mut moves) = (Method::default(), 0);
            while let Some(advice) = method.advice(&board) {
                assert!(taught.contains(&advice.technique));
                assert_eq!(board.cells[advice.aim.cell], advice.aim.colour);
                board.shift(advice.shift);
                method.note(Some(advice.shift));
                if advice.aim.moves == 1 {
                    assert_eq!(board.cells[advice.aim.place], advice.aim.colour);
                }
                moves += 1;
                assert!(moves < 2 * size.pow(3), "{size}, seed {seed}");
            }
            assert!(Goal::Squares.is_met(&board), "{size}, seed {seed}");
        }
    }
}

#[test]
fn each_of_the_first_steps_needs_the_technique_that_it_teaches() {
    use Technique::*;
    let used: Vec<_> = (STEPS[..5].iter())
        .map(|step| techniques(Attempt::new(step)))
        .collect();
    assert_eq!(
        used,
        [
            &[Slide][..],
            &[Raise],
            &[Insert],
            &[Free, Insert],
            &[Exchange]
        ]
    );
}

#[test]
fn a_step_can_be_finished_from_wherever_the_player_strays() {
    let mut rng = Rng::new(16);
    for step in &STEPS {
        let start = Attempt::new(step);
        assert_eq!(start.check(), Check::Untouched);
        assert!(
            Deal::of(&start.board().cells, Goal::Squares, Level::Random)
                .board()
                .is_ok()
        );
        let all: Vec<Shift> = Shift::all(start.board().size()).collect();
        for strays in 0..30 {
            let moves: Vec<Shift> = (0..strays).map(|_| all[rng.below(all.len())]).collect();
            techniques(Attempt::replayed(step, &moves));
        }
    }
}

#[test]
fn no_move_of_a_sound_errand_is_called_a_disturbance() {
    let errands = [
        (3, "B2 E2 C2"),
        (4, "B1 D3 D3 D3 C1 E3 E3 E3"),
        (7, "B0 E4 E4 E4 E4 E4 C0"),
    ];
    for (step, names) in errands {
        let mut attempt = Attempt::new(&STEPS[step]);
        for name in names.split(' ') {
            assert!(attempt.play(shift(name)));
            assert_ne!(attempt.check(), Check::Disturbed, "{names}");
        }
    }
}

#[test]
fn a_step_checks_each_move() {
    let after = |names: &str| {
        let moves: Vec<Shift> = names.split(' ').map(shift).collect();
        Attempt::replayed(&STEPS[2], &moves)
    };
    assert_eq!(after("B0").check(), Check::OnCourse);
    assert_eq!(
        after("D3").check(),
        Check::Building {
            built: 4,
            wanted: 5
        }
    );
    assert_eq!(after("D0").check(), Check::Disturbed);
    // The other blue is as good as the ringed one.
    assert_eq!(after("B0 B0 E3").check(), Check::Midway);
    assert_eq!(after("B0 B0 E3 C0 C0").check(), Check::Done);
    assert_eq!(after("B0 D1 D0").check(), Check::Disturbed);
    assert_eq!(after("B3").advice().unwrap().shift, shift("C3"));
    assert_eq!(after("E7").check(), Check::Untouched);
    let mut done = after("B0 E2 E2 C0");
    assert_eq!(done.check(), Check::Done);
    assert!(!done.play(shift("E0")));
}

#[test]
fn every_move_of_a_solution_has_a_reason_that_comes_true() {
    for (seed, size) in (0..24).zip([4, 4, 8].into_iter().cycle()) {
        let goal = Goal::BOTH[seed as usize % 2];
        let mut grid = dealt(size, goal, seed);
        let plan = Solver::new(grid.board(), goal).finish();
        for played in 0..plan.len() {
            let rest = &plan[played..];
            let Reason { aim, gained } = Reason::of(grid.board(), goal, rest).unwrap();
            // A colour of its own shows where the marked cell goes.
            let (mut after, mut traced) = (grid.clone(), grid.board().clone());
            assert_eq!(
                std::mem::replace(&mut traced.cells[aim.cell], 9),
                aim.colour
            );
            for &shift in &rest[..aim.moves] {
                after.play(shift).unwrap();
                traced.shift(shift);
            }
            assert_eq!(traced.cells[aim.place], 9);
            assert!(gained > 0 && after.placed() == grid.placed() + gained);
            let placed = goal.placed_cells(after.board());
            assert_eq!(placed.iter().filter(|&&is| is).count(), after.placed());
            assert!(placed[aim.place]);
            grid.play(rest[0]).unwrap();
        }
    }
}

#[test]
fn a_review_s_distances_equal_the_exhaustive_search() {
    let (mut rng, mut seen) = (Rng::new(4), Vec::new());
    for case in testing::reference_cases("grid") {
        let goal = Goal::named(case["goal"].as_str().unwrap()).unwrap();
        let start =
            Grid::start(&Deal::parse(case["board"].as_str().unwrap(), goal).unwrap()).unwrap();
        // A stray move and its undoing, so that the reference board is met twice.
        let stray = Shift::all(4).nth(rng.below(16)).unwrap();
        if start.clone().play(stray).is_err() || goal.is_met(&shifted(&start, stray)) {
            continue;
        }
        let moves = [
            vec![stray, stray.reversed()],
            Solver::new(start.board(), goal).finish(),
        ]
        .concat();
        let Retrospect::Exact { left, best } = review::review(start.clone(), moves).finish() else {
            panic!("4×4 is exact");
        };
        let fewest = case["moves"].as_u64().unwrap() as usize;
        let distance = |shift| Solver::new(&shifted(&start, shift), goal).finish().len();
        let expected = [fewest, distance(stray)]
            .into_iter()
            .chain((0..=fewest).rev());
        assert_eq!(left, expected.collect::<Vec<_>>(), "{case}");
        assert_eq!(distance(best[0]), fewest - 1, "{case}");
        seen.push(Verdict::of(left[0], left[1]));
    }
    assert!(Verdict::ALL.iter().all(|verdict| seen.contains(verdict)));
}

fn shifted(grid: &Grid, shift: Shift) -> Board {
    let mut board = grid.board().clone();
    board.shift(shift);
    board
}

#[test]
fn a_larger_board_s_review_claims_only_its_progress() {
    let start = dealt(8, Goal::Groups, 1);
    let solution = Solver::new(start.board(), start.goal()).finish();
    let moves = [vec![shift("E0"), shift("D0")], solution.clone()].concat();
    let Retrospect::Rough {
        placed,
        solver_moves,
    } = review::review(start.clone(), moves).finish()
    else {
        panic!("8×8 is not exact");
    };
    assert_eq!(
        (placed.len(), solver_moves),
        (solution.len() + 3, solution.len())
    );
    assert_eq!(
        [placed[0], placed[2], placed[placed.len() - 1]],
        [start.placed(), start.placed(), 64]
    );
}
