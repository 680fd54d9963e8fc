use super::{opened, picture, played};
use crate::{
    engine::{
        Rng, Rules, Status, codec,
        job::Job,
        testing::{Generators, check_life, check_rules},
    },
    games::minefield::{
        Action::{self, *},
        CustomError, Deal, Level, Minefield, Move, Refusal, Seen, Setup, dealer,
        figures::Bbbv,
    },
};

fn any_move(game: &Minefield, rng: &mut Rng) -> Move {
    let action = [Open, Open, Chord, Flag, Question, Unmark][rng.below(6)];
    action.at(rng.below(game.view().cells.len() + 1))
}

fn any_deal(rng: &mut Rng) -> Deal {
    let setup = Setup::new(2 + rng.below(8), 4 + rng.below(6), 1 + rng.below(7));
    dealer::deal(setup, 0, rng.below(2) == 0, rng.fork()).finish()
}

#[test]
fn the_generic_suite_holds() {
    check_rules::<Minefield>(any_deal, any_move);
}

#[test]
fn the_model_test_holds() {
    check_life::<Minefield>(Generators {
        deal: any_deal,
        step: any_move,
        solve: |_| Vec::new(),
    });
}

#[test]
fn a_change_lists_exactly_the_cells_that_differ() {
    for seed in 0..200 {
        let (mut game, rng) = (
            opened(Level::Easy.setup(), false, seed),
            &mut Rng::new(seed),
        );
        for _ in 0..60 {
            let before = game.view().cells.clone();
            let mut changed = game.play(any_move(&game, rng)).unwrap_or_default();
            changed.sort();
            let differs = |&cell: &usize| before[cell] != game.view().cells[cell];
            assert_eq!(changed, (0..81).filter(differs).collect::<Vec<_>>());
        }
    }
}

#[test]
fn levels_have_the_stated_sizes() {
    let stated = [(9, 9, 10), (16, 16, 40), (30, 30, 160), (16, 30, 99)];
    let stated = stated.map(|(rows, cols, mines)| Setup::new(rows, cols, mines));
    assert_eq!(Level::ALL.map(Level::setup), stated);
}

#[test]
fn a_custom_board_is_refused_by_its_first_bad_field() {
    for (fields, expected) in [
        (["100", " 100 ", "9999"], Ok(Setup::new(100, 100, 9999))),
        (["1", "2", "1"], Ok(Setup::new(1, 2, 1))),
        (["101", "0", "1"], Err(CustomError::Rows)),
        (["", "5", "1"], Err(CustomError::Rows)),
        (["5", "2.5", "1"], Err(CustomError::Cols)),
        (["1", "1", "1"], Err(CustomError::OneCell)),
        (["5", "5", "25"], Err(CustomError::Mines { most: 24 })),
        (["5", "5", "0"], Err(CustomError::Mines { most: 24 })),
    ] {
        assert_eq!(Setup::custom(fields[0], fields[1], fields[2]), expected);
    }
}

#[test]
fn numbers_count_adjacent_mines_and_a_zero_floods() {
    assert_eq!(picture(&played("..x-...-x..", &[0])), "01.-12.-...");
    assert_eq!(picture(&played("xxx-x.x-xxx", &[4])), "FFF-F8F-FFF");
}

#[test]
fn a_flood_covers_the_largest_board() {
    let board = format!("x{}", &vec![".".repeat(100); 100].join("-")[1..]);
    assert_eq!(played(&board, &[9999]).status(), Status::SOLO_WON);
}

#[test]
fn a_flagged_cell_never_opens_but_a_question_does() {
    let mut game = played(".....x", &[]);
    game.play(Question.at(1)).unwrap();
    game.play(Flag.at(2)).unwrap();
    assert_eq!(game.play(Open.at(2)), Err(Refusal::Flagged));
    game.play(Open.at(0)).unwrap();
    assert_eq!(picture(&game), "00F...");
}

#[test]
fn marks_cycle_and_the_counter_goes_below_zero() {
    let mut game = played("x...", &[]);
    let mut mark = |cell: usize, questions| {
        let action: Action = game.view().cells[cell].next_mark(questions);
        game.play(action.at(cell)).unwrap();
        (game.view().cells[cell], game.view().counter())
    };
    assert_eq!(mark(0, false), (Seen::Flag, 0));
    assert_eq!(mark(1, true), (Seen::Flag, -1));
    assert_eq!(mark(1, true), (Seen::Question, 0));
    assert_eq!(mark(1, true), (Seen::Hidden, 0));
    assert_eq!(mark(0, false), (Seen::Hidden, 1));
}

#[test]
fn a_chord_needs_its_flags_and_trusts_them() {
    let mut game = played("..x-...-x..", &[4]);
    game.play(Flag.at(2)).unwrap();
    assert_eq!(game.play(Chord.at(4)), Err(Refusal::FlagsDiffer));
    let mut mistaken = game.clone();
    game.play(Flag.at(6)).unwrap();
    game.play(Chord.at(4)).unwrap();
    assert_eq!(game.status(), Status::SOLO_WON);
    mistaken.play(Flag.at(7)).unwrap();
    mistaken.play(Chord.at(4)).unwrap();
    assert_eq!(mistaken.status(), Status::Lost);
    assert_eq!(picture(&mistaken), "01F-121-!W0");
}

#[test]
fn a_loss_shows_the_mines_and_ends_the_game() {
    let mut game = played("..x-...-x..", &[2]);
    assert_eq!(picture(&game), "..!-...-*..");
    assert_eq!(game.play(Open.at(0)), Err(Refusal::Over));
}

#[test]
fn statistics_count_wasted_clicks_and_only_what_was_solved() {
    let mut game = played("..x.x..", &[0]);
    assert_eq!(game.bbbv(), None);
    let wasted = 2;
    game.play(Move {
        wasted,
        ..Open.at(3)
    })
    .unwrap();
    game.play(Open.at(4)).unwrap();
    let bbbv: Bbbv = game.bbbv().unwrap();
    assert_eq!((bbbv.total, bbbv.solved), (3, 2));
    let effort = game.effort().unwrap();
    assert_eq!(
        (effort.clicks, effort.efficiency(), effort.has_flags),
        (5, 0.4, false)
    );
    assert_eq!(
        (effort.per_second(4000), effort.per_second(0)),
        (Some(0.5), None)
    );
}

#[test]
fn no_guess_and_classic_records_stand_apart() {
    let variant = |setup, no_guess| opened(setup, no_guess, 0).variant();
    assert_eq!(variant(Level::Expert.setup(), true), "expert/no-guess");
    assert_eq!(variant(Level::Expert.setup(), false), "expert/classic");
    assert_eq!(variant(Setup::new(5, 8, 3), false), "8x5x3/classic");
}

#[test]
fn a_deal_that_starts_on_a_mine_or_claims_no_guess_without_a_start_is_refused() {
    for (start, no_guess) in [(Some(0), false), (Some(2), false), (None, true)] {
        let mut deal = played("x.", &[]).deal_again();
        (deal.start, deal.no_guess) = (start, no_guess);
        assert_eq!(Minefield::start(&deal), Err(Refusal::BadDeal));
    }
}

#[test]
fn the_fullest_30_by_30_deal_leaves_room_in_a_300_character_link() {
    let deal = opened(Setup::new(30, 30, 800), false, 0).deal_again();
    assert!(codec::encode(&deal).len() < 180);
}
