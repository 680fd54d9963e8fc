use super::{yardsticks::*, *};
use crate::{
    engine::{Rules, Status, codec, testing},
    games::grid::{Deal, Grid, Level},
};

fn dealt(size: usize, goal: Goal, level: Level, seed: u64) -> Board {
    let deal = Deal::new(size, goal, level, &mut Rng::new(seed));
    deal.board().unwrap()
}

fn assert_wins(board: &Board, goal: Goal, shifts: &[Shift]) {
    let mut game = Grid::start(&Deal::of(&board.cells, goal, Level::Random)).unwrap();
    for &shift in shifts {
        game.play(shift).unwrap();
    }
    assert_eq!(game.status(), Status::SOLO_WON);
}

/// The length of a solution that the rules accept.
fn solved(board: &Board, goal: Goal) -> usize {
    let shifts = Solver::new(board, goal).finish();
    assert_wins(board, goal, &shifts);
    shifts.len()
}

#[test]
fn lengths_equal_the_exhaustive_search() {
    for case in testing::reference_cases("grid") {
        let goal = Goal::named(case["goal"].as_str().unwrap()).unwrap();
        let deal = Deal::parse(case["board"].as_str().unwrap(), goal).unwrap();
        let board = deal.board().unwrap();
        assert_eq!(case["moves"], solved(&board, goal), "{case}");
    }
}

#[test]
fn no_shift_beats_a_solution_at_4x4() {
    // Lengths that fall by one at best, and are 0 only when won, are the true distances.
    for (seed, goal) in (0..12).zip(Goal::BOTH.into_iter().cycle()) {
        let board = dealt(4, goal, Level::Random, seed);
        let after = Shift::all(4).map(|shift| {
            let mut next = board.clone();
            next.shift(shift);
            solved(&next, goal)
        });
        let length = solved(&board, goal);
        assert_eq!(after.min(), Some(length - 1));
        assert!(lower_bound(&board, goal) <= length);
    }
}

#[test]
fn every_size_takes_at_most_half_the_cell_by_cell_moves() {
    for size in (8..=32).step_by(4) {
        for goal in Goal::BOTH {
            let board = dealt(size, goal, Level::Random, 1);
            let (length, baseline) = (solved(&board, goal), cell_by_cell(&board, goal));
            assert_wins(&board, goal, &baseline);
            assert!(2 * length <= baseline.len(), "{size} {goal:?}: {length}");
            assert!(lower_bound(&board, goal) <= length);
        }
    }
}

#[test]
fn easy_deals_are_solved_in_the_shifts_that_made_them() {
    for size in (4..=32).step_by(4) {
        for goal in Goal::BOTH {
            let length = solved(&dealt(size, goal, Level::Easy, 2), goal);
            assert!(
                (1..=Deal::easy_shifts(size)).contains(&length),
                "{size} {goal:?}"
            );
        }
    }
}

#[test]
fn a_won_board_needs_no_shifts() {
    for size in [4, 8] {
        assert_eq!(
            solved(&Layout::Quarters.painted(size, order(5)), Goal::Squares),
            0
        );
    }
}

#[test]
fn groups_of_any_shape_are_finished_rather_than_rebuilt() {
    let rings = "00000000-00000000-11111111-12222221-12333321-12333321-12333321-22333322";
    let cells = rings
        .bytes()
        .filter(u8::is_ascii_digit)
        .map(|digit| digit - b'0');
    let cells = cells.collect();
    let mut board = Board { size: 8, cells };
    assert!(Goal::Groups.is_met(&board));
    board.shift(Shift::new(Axis::Column, 3, true));
    assert_eq!(solved(&board, Goal::Groups), 1);
}

#[test]
fn regular_patterns_are_solved() {
    let patterns: [&dyn Fn(usize, usize) -> u8; 4] = [
        &|row, _| row as u8 % 4,
        &|row, column| (row + column) as u8 % 4,
        &|row, column| (row % 2 * 2 + column % 2) as u8,
        &|row, column| ((row + 5) % 20 / 10 * 2 + (column + 5) % 20 / 10) as u8,
    ];
    for pattern in patterns {
        assert!(solved(&Board::from_fn(20, pattern), Goal::Squares) < 1000);
    }
}

#[test]
fn mending_alone_reaches_every_layout() {
    for seed in 0..90 {
        let rng = &mut Rng::new(seed);
        let layout = Goal::Groups.layouts()[rng.below(3)];
        let target = layout.painted(8, order(rng.below(ORDERS)));
        let mut board = target.clone();
        for _ in 0..=rng.below(4).pow(3) {
            board.cells.swap(rng.below(64), rng.below(64));
        }
        let route = Mend::new(Route::new(&board), target.clone()).finish();
        route.shifts.iter().for_each(|&shift| board.shift(shift));
        assert_eq!(board, target);
    }
}

#[test]
fn a_half_sorted_board_is_taken_up_where_it_was_left() {
    let mut board = dealt(24, Goal::Squares, Level::Random, 3);
    let shifts = Solver::new(&board, Goal::Squares).finish();
    shifts[..shifts.len() / 2]
        .iter()
        .for_each(|&shift| board.shift(shift));
    assert!(solved(&board, Goal::Squares) < shifts.len() * 2 / 3);
}

#[test]
fn following_a_plan_always_leaves_fewer_moves() {
    for (size, goal) in [(8, Goal::Groups), (20, Goal::Squares)] {
        let mut board = dealt(size, goal, Level::Random, 4);
        let plan = Plan::new(&board, goal, Solver::new(&board, goal).finish());
        let mut left = usize::MAX;
        while !goal.is_met(&board) {
            let rest = plan.rest(&board, goal).unwrap();
            assert!(rest.len() < left);
            left = rest.len();
            board.shift(rest[0]);
        }
    }
}

#[test]
fn a_plan_serves_only_its_own_positions_and_goal() {
    let board = dealt(4, Goal::Squares, Level::Random, 5);
    let shifts = Solver::new(&board, Goal::Squares).finish();
    let plan = Plan::new(&board, Goal::Squares, shifts.clone());
    assert_eq!(plan.rest(&board, Goal::Squares), Some(&shifts[..]));
    assert_eq!(plan.rest(&board, Goal::Groups), None);
    assert_eq!(
        plan.rest(&dealt(4, Goal::Squares, Level::Random, 6), Goal::Squares),
        None
    );
    testing::mutate(&[&codec::to_bytes(&plan)], |bytes| {
        let plan = codec::from_bytes::<Plan>(bytes).ok();
        if let Some(rest) = plan
            .as_ref()
            .and_then(|plan| plan.rest(&board, Goal::Squares))
        {
            let mut end = board.clone();
            rest.iter().for_each(|&shift| end.shift(shift));
            assert!(Goal::Squares.is_met(&end));
        }
    });
}
