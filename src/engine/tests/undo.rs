use super::*;
use crate::engine::{Rng, saved_game, testing};

#[test]
fn the_toy_game_passes_the_generic_suite() {
    testing::check_rules::<Sum>(
        |rng| 2000 + rng.below(9) as u32,
        |_, rng| rng.below(11) as u8,
    );
}

#[test]
fn any_mix_of_moves_undos_and_solutions_reloads_as_a_plain_list_would() {
    for seed in 0..8 {
        let (rng, browser) = (&mut Rng::new(seed), Browser::default());
        let mut tab = browser.open();
        tab.start(u32::MAX);
        let (mut moves, mut cursor) = (Vec::new(), 0);
        for _ in 0..60 {
            let count = 1 + rng.below(90);
            let steps: Vec<u8> = (0..count).map(|_| 1 + rng.below(9) as u8).collect();
            match rng.below(5) {
                0 => {
                    (0..count.min(cursor)).for_each(|_| tab.undo());
                    cursor -= count.min(cursor);
                }
                1 => {
                    (0..count).for_each(|_| tab.redo());
                    cursor = (cursor + count).min(moves.len());
                }
                2 => {
                    tab.solve(&steps);
                    moves.splice(cursor.., steps);
                }
                _ => {
                    tab.play(&steps);
                    moves.splice(cursor.., steps);
                    cursor += count;
                }
            }
            let reloaded = browser.open();
            assert_eq!(reloaded.session().timeline(), moves);
            let total: u32 = moves[..cursor].iter().map(|step| u32::from(*step)).sum();
            assert_eq!(reloaded.at().1, total);
            assert_eq!(reloaded.at(), tab.at());
        }
    }
}

#[test]
fn a_new_game_is_undone_and_redone_without_marking_either() {
    let mut tab = Browser::default().open();
    tab.start(50);
    tab.play(&[3, 4]);
    tab.start(60);
    tab.undo();
    assert_eq!(tab.at(), (50, 7));
    assert!(!tab.facts().notes.is_assisted());
    tab.redo();
    assert_eq!(tab.at(), (60, 0));
    assert!(!tab.facts().notes.is_assisted() && !tab.facts().can_redo);
}

#[test]
fn redo_retraces_undo_across_games() {
    let mut tab = Browser::default().open();
    tab.start(50);
    tab.play(&[3, 4]);
    tab.start(60);
    tab.play(&[9]);
    for expected in [(60, 0), (50, 7), (50, 3)] {
        tab.undo();
        assert_eq!(tab.at(), expected);
    }
    for expected in [(50, 7), (60, 0), (60, 9)] {
        tab.redo();
        assert_eq!(tab.at(), expected);
    }
}

#[test]
fn an_undone_move_marks_the_run_for_good() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.start(50);
    tab.play(&[3]);
    tab.undo();
    tab.redo();
    assert!(browser.open().facts().notes.is_assisted());
}

#[test]
fn stray_new_games_never_push_out_the_game_in_progress() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.start(40);
    tab.play(&[3]);
    (2..200).for_each(|_| tab.start(50));
    assert_eq!(saved_game::list(&tab.store, "sum").len(), 11);
    let mut tab = browser.open();
    while tab.at().0 != 40 {
        assert!(tab.facts().can_undo);
        tab.undo();
    }
    assert_eq!(tab.at(), (40, 3));
}

#[test]
fn an_address_deals_once_and_then_resumes() {
    let browser = Browser::default();
    for (step, origin) in [(1, "a"), (2, "b")] {
        let (mut tab, is_new) = browser.visit(None, origin);
        assert!(is_new);
        tab.start(50);
        tab.play(&[step]);
    }
    for (origin, total) in [("b", 2), ("a", 1), ("", 1)] {
        let (tab, is_new) = browser.visit(None, origin);
        assert_eq!((tab.at().1, is_new), (total, false));
    }
}
