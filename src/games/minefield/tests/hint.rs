use super::{
    checker::{brute_force_odds, layouts},
    opened, played, small_position,
};
use crate::{
    engine::{Rules, Status, job::Job},
    games::minefield::{
        Action, Level, Minefield, Seen,
        hint::{Clue, Hint, Reason, hint},
    },
};

fn hint_for(game: &Minefield) -> Hint {
    hint(game.view()).finish()
}

fn clue(cell: usize, number: u8, found: u8) -> Clue {
    Clue {
        cell,
        number,
        found,
    }
}

fn follow(game: &mut Minefield, hint: &Hint) {
    let action = match hint {
        Hint { mine: true, .. } => Action::Flag,
        _ if game.view().cells[hint.cell] == Seen::Flag => Action::Unmark,
        _ => Action::Open,
    };
    game.play(action.at(hint.cell)).unwrap();
}

#[test]
fn one_number_comes_first_and_a_proven_flag_is_built_upon() {
    let mut game = played(".x..x", &[0, 2]);
    let first = hint_for(&game);
    assert_eq!(
        (first.cell, first.mine, &first.proof[..]),
        (1, true, &[0][..])
    );
    assert_eq!(first.reason, Reason::Cornered(clue(0, 1, 0)));
    follow(&mut game, &first);
    let second = hint_for(&game);
    assert_eq!((second.cell, second.mine), (3, false));
    assert_eq!(second.reason, Reason::Satisfied(clue(2, 1, 1)));
    assert_eq!(second.proof, [1, 2]);
}

#[test]
fn two_numbers_prove_what_one_cannot() {
    let hint = hint_for(&played("x..x-....", &[4, 5]));
    assert!(!hint.mine && [2, 6].contains(&hint.cell));
    let Reason::Pair { high, low, shared } = hint.reason else {
        panic!("{hint:?}")
    };
    assert_eq!((high.cell, low.cell, shared), (4, 5, 1));
}

#[test]
fn the_total_decides_where_the_numbers_do_not() {
    let hint = hint_for(&played("x....", &[1]));
    assert_eq!((hint.cell, hint.mine), (3, false));
    assert_eq!(hint.reason, Reason::NumbersAndTotal { left: 1 });
}

#[test]
fn a_wrong_flag_comes_before_all_else() {
    let mut game = played(".x..x", &[0, 2]);
    game.play(Action::Flag.at(3)).unwrap();
    let hint = hint_for(&game);
    assert!(hint.wrong_flag && hint.cell == 3);
    assert_eq!(hint.reason, Reason::Satisfied(clue(2, 1, 1)));
}

#[test]
fn too_many_flags_are_pointed_out() {
    let mut game = played("x.-..", &[3]);
    game.play(Action::Flag.at(0)).unwrap();
    game.play(Action::Flag.at(1)).unwrap();
    let hint = hint_for(&game);
    assert_eq!(hint.reason, Reason::TooManyFlags { number: 1 });
    assert_eq!(hint.proof, [0, 1, 3]);
}

#[test]
fn hints_alone_win_no_guess_boards() {
    for seed in 0..10 {
        let mut game = opened(Level::Expert.setup(), true, seed);
        while !game.status().is_over() {
            let hint = hint_for(&game);
            assert!(!matches!(hint.reason, Reason::Guess(_)));
            follow(&mut game, &hint);
        }
        assert_eq!(game.status(), Status::SOLO_WON);
    }
}

#[test]
fn each_proof_holds_by_itself_and_a_guess_is_the_last_resort() {
    let mut kinds = std::collections::HashSet::new();
    for mut game in (0..1200).filter_map(small_position) {
        while !game.status().is_over() {
            let (hint, view) = (hint_for(&game), game.view());
            let odds = brute_force_odds(view);
            kinds.insert(std::mem::discriminant(&hint.reason));
            let covered = (0..odds.len()).filter(|&cell| view.cells[cell].is_covered());
            let least = covered.map(|cell| odds[cell]).fold(1.0, f64::min);
            let total = match hint.reason {
                Reason::TooManyFlags { .. } => break,
                Reason::Guess(chance) => {
                    assert!(least > 0.0 && (odds[hint.cell] - least).abs() < 1e-9);
                    assert!((chance.mine - least).abs() < 1e-9);
                    break;
                }
                Reason::Total { .. } | Reason::NumbersAndTotal { .. } => Some(view.mines),
                _ => None,
            };
            // A proof may lean on flags that are certain, and on no other mine.
            let taken = |&cell: &usize| odds[cell] == 1.0 && view.cells[cell] == Seen::Flag;
            let given: u32 = (0..odds.len()).filter(taken).map(|cell| 1 << cell).sum();
            let mut fitting = layouts(view, &hint.proof, total.or(Some(view.mines)));
            if total.is_none() && odds.len() <= 16 {
                fitting = layouts(view, &hint.proof, None);
            }
            fitting.retain(|layout| layout & given == given);
            assert!(!fitting.is_empty());
            let agrees = |layout: &u32| (layout >> hint.cell & 1 == 1) == hint.mine;
            assert!(fitting.iter().all(agrees), "{hint:?} in {view:?}");
            follow(&mut game, &hint);
        }
    }
    assert_eq!(kinds.len(), 8, "every reason but the start must come up");
}

#[test]
fn a_marked_start_is_the_first_hint() {
    let again = Minefield::start(&played("x...x", &[1]).deal_again()).unwrap();
    let hint = hint_for(&again);
    assert_eq!((hint.cell, hint.reason), (1, Reason::Start));
}

#[test]
fn a_loss_is_told_as_a_forced_guess_or_a_missed_safe_cell() {
    let verdict = |board, digs| played(board, digs).fatal_risk().unwrap().finish();
    let forced = verdict("x.-..", &[3, 0]);
    assert!((forced.least.mine - 1.0 / 3.0).abs() < 1e-9 && forced.taken == forced.least);
    let careless = verdict(".x..x", &[0, 2, 1]);
    assert_eq!((careless.safest, careless.least.mine), (3, 0.0));
    assert_eq!(careless.taken.mine, 1.0);
    assert!(played(".x", &[0]).fatal_risk().is_none());
}
