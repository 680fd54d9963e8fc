use super::{checker::clears_without_guessing, opened};
use crate::{
    engine::{Rng, Rules, Status, codec, day::Day, job::Job},
    games::minefield::{Level, Setup, dealer},
};

fn assert_no_guess(setup: Setup, boards: u64) {
    for seed in 0..boards {
        let game = opened(setup, true, seed);
        assert_eq!(game.view().setup(), setup);
        assert!(game.is_no_guess(), "{setup:?}, seed {seed}: gave up");
        assert!(clears_without_guessing(game), "{setup:?}, seed {seed}");
    }
}

#[test]
fn a_checker_clears_1000_boards_of_each_level() {
    for level in Level::ALL {
        assert_no_guess(level.setup(), 1000);
    }
}

#[test]
fn dense_and_huge_boards_need_no_guess() {
    assert_no_guess(Setup::new(16, 30, 170), 100);
    assert_no_guess(Setup::new(100, 100, 2000), 10);
}

#[test]
fn the_checker_fails_most_classic_boards() {
    let clears = |&seed: &u64| clears_without_guessing(opened(Level::Expert.setup(), false, seed));
    assert!((0..100).filter(clears).count() < 20);
}

#[test]
fn any_size_and_density_has_a_safe_first_click_and_an_honest_label() {
    let mut labels = [0, 0];
    for seed in 0..1500 {
        let rng = &mut Rng::new(seed);
        let (rows, cols) = (1 + rng.below(7), 2 + rng.below(7));
        let setup = Setup::new(rows, cols, 1 + rng.below(rows * cols - 1));
        let classic = opened(setup, false, seed);
        assert!(classic.status() != Status::Lost && !classic.is_no_guess());
        let game = opened(setup, true, seed);
        assert_ne!(game.status(), Status::Lost);
        assert_eq!(game.view().setup(), setup);
        labels[usize::from(game.is_no_guess())] += 1;
        assert!(!game.is_no_guess() || clears_without_guessing(game));
    }
    assert!(labels[0] > 0 && labels[1] > labels[0], "{labels:?}");
}

#[test]
fn a_density_out_of_reach_gets_a_classic_board() {
    assert!(!opened(Setup::new(2, 2, 1), true, 0).is_no_guess());
}

#[test]
fn a_huge_deal_yields_many_times() {
    let mut task = dealer::deal(Setup::new(100, 100, 2000), 0, true, Rng::new(0));
    assert!((0..10).all(|_| task.step().is_none()));
}

#[test]
fn repairs_leave_the_mines_evenly_spread() {
    let mut halves = [0_usize; 2];
    for seed in 0..300 {
        let deal = dealer::deal(Level::Expert.setup(), 0, true, Rng::new(seed)).finish();
        for mine in deal.mines() {
            halves[mine % 30 / 15] += 1;
        }
    }
    assert!(halves[0].abs_diff(halves[1]) < 300 * 5, "{halves:?}");
}

#[test]
fn the_daily_board_is_pinned() {
    let daily = |day| codec::encode(&dealer::daily(Day(day)).finish());
    assert_eq!(
        [daily(20_812), daily(25_000)],
        [
            "v1.EBAggAqSECAAAMAoBEUBWJAMDADAAAgBACAARJAQAQAFgAABHgH1wF1M",
            "v1.EBAgEAAcCAAAgQAACAAIACnjIEABAgBARYAIAAikAAMyiMABVQEHt7XA"
        ]
    );
    // Ten years of boards, so that the rare repairs are pinned too.
    let decade: String = (20_500..24_150).map(daily).collect();
    assert_eq!(
        crate::engine::codec::checksum(decade.as_bytes()),
        383_782_273
    );
}
