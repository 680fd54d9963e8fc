//! What goes through every game's storage: backups, and the upgrade from release 1.

use super::{
    backup, catalogue,
    restore::{self, Counts, Failure, Report},
    tower::{Deal, Move, Solver, Tower},
    trunfo::{
        deck::{Card, Value},
        store::{Decks, Edit, photos},
    },
};
use crate::engine::{
    Disk, Outcome, Source, archive,
    backup::{Part, Reader},
    database::Write,
    finished::FinishedGame,
    job::Job,
    runner::{Command, Runner},
    testing::{Browser, wait},
    upgrade::{RECORD_PREFIX, Record},
};

const RELEASE_1_BACKUP: &str = include_str!("../../end2end/fixtures/v1/everything.backup");

fn export(browser: &Browser) -> String {
    let mut lines = String::new();
    let first = wait(backup::export(&browser.store(), |line| {
        lines.push_str(&line)
    }));
    first.unwrap() + &lines
}

fn restore(browser: &Browser, file: &str) -> Result<Report, Failure> {
    let mut pieces = file.as_bytes().chunks(1000);
    let next_piece = async || pieces.next().map(<[u8]>::to_vec);
    wait(restore::restore(
        &browser.store(),
        file.len() as u64,
        next_piece,
    ))
}

fn tower(browser: &Browser) -> Runner<Tower> {
    browser.clock.advance(1000);
    Runner::open(browser.store(), browser.clock.clone(), None, "").0
}

fn start_tower(browser: &Browser) {
    tower(browser).send(Command::Start(Deal::stacked(3, 3), Source::Dealt));
}

fn win_tower(browser: &Browser) {
    let mut runner = tower(browser);
    for step in Solver::new(runner.shown().unwrap().session.state())
        .finish()
        .moves
    {
        runner.send(Command::Play(step));
    }
    browser.filed_store();
}

fn save_card(browser: &Browser, name: &str, photo: u64, now: u64) {
    let mut card = Card {
        name: name.into(),
        values: vec![Value::whole(1); 3],
        ..Card::default()
    };
    card.picture.photo = Some(photo);
    let store = browser.store();
    let edit = Edit::default().cards(7, [(1, card)]);
    let mut writes = wait(Decks::load(&store)).unwrap().date(edit, now).writes();
    writes.push(Write::photo(photos::key(photo), Some(vec![0; 5000])));
    wait(store.commit(writes)).unwrap();
}

fn decks(browser: &Browser) -> Decks {
    wait(Decks::load(&browser.store())).unwrap()
}

fn counts(games: usize, cards: usize) -> Counts {
    Counts {
        games,
        cards,
        profiles: 0,
    }
}

#[test]
fn the_newer_backup_wins_and_the_older_then_changes_nothing() {
    let (first, second) = (Browser::default(), Browser::default());
    start_tower(&first);
    tower(&first).send(Command::Play(Move::new(0, 2)));
    save_card(&first, "before", 1, 10);
    let older = export(&first);
    assert_eq!(restore(&second, &older).unwrap().added, counts(1, 1));

    win_tower(&first);
    save_card(&first, "after", 2, 20);
    let report = restore(&second, &export(&first)).unwrap();
    assert_eq!((report.added, report.updated), (counts(0, 0), counts(1, 1)));
    assert_eq!(restore(&second, &older), Ok(Report::default()));
    assert_eq!(
        (second.archive(), decks(&second)),
        (first.archive(), decks(&first))
    );
    assert!(tower(&second).facts().is_over());
}

#[test]
fn a_game_that_went_two_ways_stays_twice_and_no_more() {
    let (first, second) = (Browser::default(), Browser::default());
    start_tower(&first);
    restore(&second, &export(&first)).unwrap();
    for (browser, peg) in [(&first, 1), (&second, 2)] {
        tower(browser).send(Command::Play(Move::new(0, peg)));
        win_tower(browser);
    }
    let file = export(&first);
    assert_eq!(restore(&second, &file).unwrap().added, counts(1, 0));
    assert_eq!(restore(&second, &file), Ok(Report::default()));
    let first_move = |game: &FinishedGame| game.to_game::<Tower>().unwrap().session.played()[0];
    let first_moves = Vec::from_iter(second.archive().iter().map(first_move));
    assert_eq!(first_moves, [Move::new(0, 2), Move::new(0, 1)]);
}

#[test]
fn a_restore_without_room_stores_nothing() {
    let source = Browser::default();
    start_tower(&source);
    win_tower(&source);
    save_card(&source, "card", 1, 10);
    for is_the_disk in [true, false] {
        let browser = Browser::default();
        browser.disk.writes_left.set(is_the_disk.then_some(0));
        browser.database.set_full(!is_the_disk);
        let Err(Failure::NoRoom(report)) = restore(&browser, &export(&source)) else {
            panic!("it claims to have room");
        };
        assert_eq!(report.added, counts(1, 1));
        assert_eq!(
            (browser.disk.entries(), browser.database.snapshot()),
            (vec![], vec![])
        );
    }
}

#[test]
fn unused_photos_stay_out_of_a_backup() {
    let (first, second) = (Browser::default(), Browser::default());
    save_card(&first, "card", 1, 10);
    save_card(&first, "card", 2, 20);
    restore(&second, &export(&first)).unwrap();
    assert_eq!(wait(second.store().photo_keys()).unwrap(), [photos::key(2)]);
}

/// A browser as release 1 left it: its backup is a plain copy of its keys.
fn release_1_browser() -> Browser {
    let (browser, mut reader) = (Browser::default(), Reader::new(0));
    let mut parts = reader.feed(RELEASE_1_BACKUP.as_bytes()).unwrap();
    parts.extend(reader.finish().unwrap());
    for part in parts {
        match part {
            Part::Disk(entries) => browser.store().write_all(entries),
            Part::Photo((key, bytes)) => {
                wait(browser.store().commit(vec![Write::photo(key, Some(bytes))])).unwrap()
            }
            Part::Games(_) | Part::Items(_) => unreachable!("release 1 wrote none"),
        }
    }
    browser
}

fn upgrade(browser: &Browser) {
    wait(catalogue::upgrade(&browser.store())).unwrap();
    assert!(!catalogue::is_upgrade_due(&browser.store()));
}

#[test]
fn every_record_of_release_1_reaches_the_history() {
    let browser = release_1_browser();
    let records: Vec<Record> = browser.store().load_all(RECORD_PREFIX);
    assert!(!records.is_empty());
    upgrade(&browser);
    let filed = browser.archive();
    for record in records {
        let matches = filed.iter().map(|game| &game.summary).filter(|game| {
            let score = game.score_of(record.profile);
            (&game.game, game.finished_at) == (&record.game, record.finished_at)
                && score.is_some_and(|s| (s.outcome, s.points) == (record.outcome, record.points))
                && game.elapsed_ms.is_none_or(|ms| ms == record.elapsed_ms)
        });
        assert_eq!(matches.count(), 1, "{record:?}");
    }
    let restored = Browser::default();
    restore(&restored, RELEASE_1_BACKUP).unwrap();
    assert_eq!(
        (restored.archive(), decks(&restored)),
        (filed, decks(&browser))
    );
}

#[test]
fn an_upgrade_that_stops_at_any_write_ends_the_same_next_time() {
    let whole = release_1_browser();
    upgrade(&whole);
    for writes in 0..40 {
        let browser = release_1_browser();
        browser.database.set_full(writes == 0);
        browser.disk.writes_left.set(Some(writes));
        let _ = wait(catalogue::upgrade(&browser.store()));
        browser.database.set_full(false);
        browser.disk.writes_left.set(None);
        upgrade(&browser);
        assert_eq!(browser.archive(), whole.archive(), "after {writes} writes");
        assert_eq!(decks(&browser), decks(&whole));
    }
}

#[test]
fn a_record_whose_game_was_pruned_still_counts_even_from_a_tab_that_stayed_open() {
    let browser = Browser::default();
    upgrade(&browser);
    let record = Record {
        game: "tower".into(),
        variant: "3/3".into(),
        profile: None,
        outcome: Outcome::Won,
        elapsed_ms: 4200,
        moves: 7,
        points: None,
        assisted: false,
        daily: None,
        finished_at: 99,
    };
    for _ in 0..2 {
        let key = format!("{RECORD_PREFIX}{:016x}.0", 5);
        browser
            .disk
            .set(&key, &crate::engine::codec::encode(&record));
        assert!(catalogue::is_upgrade_due(&browser.store()));
        upgrade(&browser);
    }
    let stats = &wait(archive::records(&browser.store(), None)).unwrap()[0];
    assert_eq!((stats.played, stats.best), (1, Some(4200)));
}
