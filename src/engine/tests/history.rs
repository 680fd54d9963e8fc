use super::*;
use crate::engine::{Outcome, Rng, day::Day, record, save, testing};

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
        let (rng, disk) = (&mut Rng::new(seed), Memory::default());
        let mut tab = disk.open();
        tab.start(1, u32::MAX);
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
                    tab.table.foresee(&mut tab.vault, steps.clone());
                    moves.splice(cursor.., steps);
                }
                _ => {
                    tab.play(&steps);
                    moves.splice(cursor.., steps);
                    cursor += count;
                }
            }
            let reloaded = disk.open();
            assert_eq!(reloaded.session().timeline(), moves);
            assert_eq!(
                reloaded.at().1,
                moves[..cursor]
                    .iter()
                    .map(|step| u32::from(*step))
                    .sum::<u32>()
            );
            assert_eq!(reloaded.at(), tab.at());
        }
    }
}

#[test]
fn a_new_game_is_undone_and_redone_without_marking_either() {
    let mut tab = Memory::default().open();
    tab.start(1, 50);
    tab.play(&[3, 4]);
    tab.start(2, 60);
    tab.undo();
    assert_eq!(tab.at(), (1, 7));
    assert!(!tab.session().is_assisted());
    tab.redo();
    assert_eq!(tab.at(), (2, 0));
    assert!(!tab.session().is_assisted() && !tab.table.can_redo());
}

#[test]
fn redo_retraces_undo_across_games() {
    let mut tab = Memory::default().open();
    tab.start(1, 50);
    tab.play(&[3, 4]);
    tab.start(2, 60);
    tab.play(&[9]);
    for expected in [(2, 0), (1, 7), (1, 3)] {
        tab.undo();
        assert_eq!(tab.at(), expected);
    }
    for expected in [(1, 7), (2, 0), (2, 9)] {
        tab.redo();
        assert_eq!(tab.at(), expected);
    }
}

#[test]
fn an_undone_move_marks_the_run_for_good() {
    let disk = Memory::default();
    let mut tab = disk.open();
    tab.start(1, 50);
    tab.play(&[3]);
    tab.undo();
    tab.redo();
    assert!(disk.open().session().is_assisted());
}

#[test]
fn stray_new_games_never_push_out_the_game_in_progress() {
    let disk = Memory::default();
    let mut tab = disk.open();
    tab.start(1, 50);
    tab.play(&[3]);
    (2..200).for_each(|id| tab.start(id, 50));
    assert_eq!(save::list(&mut tab.vault, "sum").len(), 11);
    let mut tab = disk.open();
    while tab.at().0 != 1 {
        assert!(tab.table.can_undo());
        tab.undo();
    }
    assert_eq!(tab.at(), (1, 3));
}

#[test]
fn an_address_deals_once_and_then_resumes() {
    let disk = Memory::default();
    let visit = |origin| {
        let mut vault = disk.vault();
        let (table, is_new) = Table::resume(&mut vault, origin);
        (Tab { vault, table }, is_new)
    };
    for (id, origin) in [(1, "a"), (2, "b")] {
        let (mut tab, is_new) = visit(origin);
        assert!(is_new);
        tab.start(id, 50);
        tab.play(&[id as u8]);
    }
    for (origin, expected) in [("b", (2, 2)), ("a", (1, 1)), ("", (2, 2))] {
        let (tab, is_new) = visit(origin);
        assert_eq!((tab.at(), is_new), (expected, false));
    }
}

#[test]
fn the_first_result_stands_whatever_is_undone() {
    let mut tab = Memory::default().open();
    tab.start(1, 10);
    tab.play(&[9, 9]);
    tab.undo();
    tab.play(&[1]);
    let records = record::all(&mut tab.vault);
    assert_eq!(records.len(), 1);
    assert_eq!(
        (records[0].outcome, records[0].moves, records[0].assisted),
        (Outcome::Lost, 2, false)
    );
}

#[test]
fn a_streak_counts_back_from_today_or_yesterday() {
    let mut tab = Memory::default().open();
    for (day, last_step) in [(96, 1), (97, 2), (98, 1), (99, 1)] {
        let mut session = Session::new(day.into(), 10).unwrap();
        session.daily = Some(Day(day));
        tab.table.replace(&mut tab.vault, Some(session));
        tab.play(&[9, last_step]);
    }
    let records = record::all(&mut tab.vault);
    let streak = |profile, today| record::daily_streak(&records, "sum", profile, Day(today));
    assert_eq!([99, 100, 101].map(|today| streak(None, today)), [2, 2, 0]);
    assert_eq!(streak(Some(7), 99), 0);
}
