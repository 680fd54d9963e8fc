use super::{checker::brute_force_odds, dig_if_safe, opened, played, small_position};
use crate::{
    engine::{Rng, Rules, job::Job, testing::reference_cases},
    games::minefield::{
        Action, Minefield, Seen, Setup,
        odds::{Chance, odds},
    },
};

#[test]
fn odds_equal_brute_force_whatever_the_flags() {
    for game in (0..1500).filter_map(small_position) {
        let chances = odds(game.view()).finish();
        for (chance, expected) in chances.iter().zip(brute_force_odds(game.view())) {
            assert!(chance.exact && (chance.mine - expected).abs() < 1e-9);
            assert_eq!(chance.is_certain(), expected == 0.0 || expected == 1.0);
        }
    }
}

#[test]
fn odds_and_3bv_equal_the_reference() {
    for case in reference_cases("minefield") {
        let mut game = played(case["board"].as_str().unwrap(), &[]);
        let cols = game.view().shape.cols as u64;
        let cell = |at: &serde_json::Value| {
            (at[0].as_u64().unwrap() * cols + at[1].as_u64().unwrap()) as usize
        };
        for click in case["clicks"].as_array().unwrap() {
            _ = game.play(Action::Open.at(cell(click)));
        }
        let mut expected = vec![case["rest"].as_f64(); game.view().cells.len()];
        for entry in case["frontier"].as_array().unwrap() {
            expected[cell(entry)] = entry[2].as_f64();
        }
        for (cell, chance) in odds(game.view()).finish().into_iter().enumerate() {
            if game.view().cells[cell].is_covered() {
                assert!(chance.exact && (chance.mine - expected[cell].unwrap()).abs() < 1e-6);
            }
        }
        let mine = game.deal_again().mines()[0];
        game.play(Action::Open.at(mine)).unwrap();
        assert_eq!(game.bbbv().unwrap().total, case["bbbv"]);
    }
}

#[test]
fn rounding_never_turns_doubt_into_certainty() {
    let percent = |mine| Chance { mine, exact: true }.parts_in(100);
    assert_eq!(
        [0.0, 0.001, 0.336, 0.999, 1.0].map(percent),
        [0, 1, 34, 99, 100]
    );
}

/// The chances add up to each number and to the total, and none is falsely certain.
fn assert_coherent(game: &Minefield, tolerance: f64) -> usize {
    let (view, deal) = (game.view(), game.deal_again());
    let chances = odds(view).finish();
    for (cell, chance) in chances.iter().enumerate() {
        assert!(!chance.is_certain() || chance.exact);
        assert!(!chance.is_certain() || deal.is_mine(cell) == (chance.mine == 1.0));
        if let Seen::Open(number) = view.cells[cell] {
            let sum: f64 = view.shape.neighbours(cell).map(|c| chances[c].mine).sum();
            assert!((sum - f64::from(number)).abs() < tolerance, "{sum}");
        }
    }
    let sum: f64 = chances.iter().map(|chance| chance.mine).sum();
    assert!((sum / view.mines as f64 - 1.0).abs() < tolerance / 10.0);
    chances.iter().filter(|chance| !chance.exact).count()
}

#[test]
fn hundreds_of_groups_on_the_largest_board_stay_exact() {
    let mut game = opened(Setup::new(100, 100, 2000), false, 1);
    let rng = &mut Rng::new(2);
    for _ in 0..700 {
        dig_if_safe(&mut game, rng.below(10_000));
    }
    assert_eq!(assert_coherent(&game, 1e-8), 0);
}

#[test]
fn a_position_too_large_to_count_is_estimated_and_says_so() {
    let mut game = opened(Setup::new(40, 40, 560), false, 1);
    for cell in (0..1600).filter(|cell| cell % 2 == 1 && cell / 40 % 2 == 1) {
        dig_if_safe(&mut game, cell);
    }
    assert!(assert_coherent(&game, 0.2) > 500);
}
