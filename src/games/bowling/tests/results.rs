//! A sheet and its result are one truth.

use crate::{
    engine::{
        Id, Source, archive,
        runner::{Command, Control, Runner},
        testing::{Browser, wait},
    },
    games::bowling::scorekeeper::{Bowler, Entry, Scorekeeper, Setup},
};

fn bowler(name: &str, profile: Option<Id>) -> Bowler {
    Bowler {
        name: name.into(),
        profile,
        ..Bowler::default()
    }
}

fn start(runner: &mut Runner<Scorekeeper>, bowlers: Vec<Bowler>) {
    let setup = Setup {
        bowlers,
        ..Setup::default()
    };
    runner.send(Command::Start(setup, Source::Dealt));
}

/// Everyone has bowled 300.
fn finished_sheet(browser: &Browser, bowlers: Vec<Bowler>) -> Runner<Scorekeeper> {
    let (mut runner, _) = Runner::open(browser.store(), browser.clock.clone(), None, "");
    let seats = 0..bowlers.len() as u8;
    start(&mut runner, bowlers);
    for seat in seats {
        runner.send(Command::Play(Entry::Total { seat, total: 300 }));
    }
    runner
}

/// Games played, and the best score.
fn record(browser: &Browser, player: Option<Id>) -> Option<(u32, Option<u32>)> {
    let records = wait(archive::records(&browser.filed_store(), player)).unwrap();
    records.first().map(|stats| (stats.played, stats.best))
}

#[test]
fn an_undone_total_leaves_the_records_and_the_next_counts_unassisted() {
    let browser = Browser::default();
    let mut runner = finished_sheet(&browser, vec![bowler("Ana", None)]);
    assert_eq!(record(&browser, None), Some((1, Some(300))));
    runner.send(Control::Undo);
    assert_eq!(record(&browser, None), None);
    runner.send(Command::Play(Entry::Total {
        seat: 0,
        total: 130,
    }));
    assert_eq!(record(&browser, None), Some((1, Some(130))));
}

#[test]
fn a_renamed_row_moves_its_result_and_doubles_none() {
    let browser = Browser::default();
    let mut runner = finished_sheet(
        &browser,
        vec![bowler("Ana", Some(1)), bowler("Bia", Some(2))],
    );
    assert_eq!(record(&browser, Some(1)), Some((1, Some(300))));
    let bowler = bowler("Caio", Some(3));
    runner.send(Command::Play(Entry::Edit { seat: 0, bowler }));
    let once = Some((1, Some(300)));
    assert_eq!(
        [1, 2, 3].map(|id| record(&browser, Some(id))),
        [None, once, once]
    );
}

#[test]
fn undo_brings_back_the_finished_sheet_and_stops() {
    let browser = Browser::default();
    let mut runner = finished_sheet(&browser, vec![bowler("Ana", None)]);
    start(&mut runner, vec![bowler("Ana", None)]);
    for _ in 0..3 {
        runner.send(Control::Undo);
    }
    assert!(runner.facts().is_over() && !runner.facts().can_undo);
    assert_eq!(record(&browser, None), Some((1, Some(300))));
}
