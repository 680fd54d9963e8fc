use serde::{Deserialize, Serialize};

use super::*;
use crate::engine::{
    Disk, Stored,
    codec::{self, Unreadable},
    saved_game,
};

#[test]
fn saving_a_move_costs_no_more_in_a_long_game() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.start(u32::MAX);
    let mut bytes_for = |moves: usize| {
        let before = browser.disk.bytes_written.get();
        tab.play(&vec![1; moves]);
        browser.disk.bytes_written.get() - before
    };
    let early = bytes_for(128);
    bytes_for(10_112);
    let late = bytes_for(128);
    assert!(late < early * 11 / 10, "{early} bytes, then {late}");
}

#[test]
fn a_disk_that_fills_at_any_write_keeps_a_whole_game() {
    for writes in 0..170 {
        let browser = Browser::default();
        let mut tab = browser.open();
        tab.start(9000);
        tab.play(&[1; 66]);
        browser.disk.writes_left.set(Some(writes));
        (0..4).for_each(|_| tab.undo());
        tab.play(&[2; 80]);
        tab.start(5);
        assert!(tab.store.is_saving_off());

        let reloaded = browser.open();
        let moves = reloaded.session().timeline();
        assert!(
            moves == [1; 66]
                || (moves[..62] == [1; 62] && moves[62..].iter().all(|step| *step == 2))
        );
        assert_eq!(reloaded.store.unreadable(), []);

        browser.disk.writes_left.set(None);
        tab.undo();
        assert!(!tab.store.is_saving_off());
        assert_eq!(browser.open().at(), (9000, 62 + 160));
    }
}

/// A game long enough to have a chunk beside its head.
fn long_save() -> Browser {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.start(9000);
    tab.play(&[1; 70]);
    browser
}

#[test]
fn whatever_is_unreadable_is_reported_and_outlives_later_games() {
    let newer = codec::encode(&0).replacen("v1", "v2", 1);
    for (bad, cause) in [
        ("v1.AAAA", Unreadable::Damaged),
        (&newer, Unreadable::Newer),
    ] {
        for (key, _) in long_save().disk.entries() {
            let browser = long_save();
            browser.disk.set(&key, bad);
            let mut tab = browser.open();
            assert_eq!(tab.store.unreadable()[0], (key.clone(), cause));
            for target in 10..60 {
                tab.start(target);
                tab.play(&[5]);
            }
            assert_eq!(browser.disk.get(&key).as_deref(), Some(bad));
            let dump = tab.store.unreadable_dump();
            assert!(dump.contains(&format!("{key}\t{bad}\n")));
            assert_eq!(browser.open().at(), (59, 5));
        }
    }
}

#[test]
fn a_value_of_another_shape_is_kept_too() {
    let browser = Browser::default();
    let store = browser.store();
    store.save("key", &"a string".to_owned());
    let stored = browser.disk.get("key");
    assert_eq!(store.load::<bool>("key"), None);
    store.save("key", &true);
    assert_eq!(browser.disk.get("key"), stored);
    assert_eq!(browser.store().load("key"), Some(true));
}

/// A type that was a lone `u8` in version 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Widened(u8, bool);

impl Stored for Widened {
    const VERSION: u32 = 2;

    fn upgrade(_: u32, input: &mut &[u8]) -> Result<Self, Unreadable> {
        Ok(Self(codec::take(input)?, true))
    }
}

#[test]
fn a_type_reads_its_earlier_versions_and_an_older_reader_leaves_the_newer_alone() {
    let browser = Browser::default();
    browser.store().save("key", &vec![4u8, 5]);
    let upgraded: Vec<Widened> = browser.store().load("key").unwrap();
    assert_eq!(upgraded, [Widened(4, true), Widened(5, true)]);
    browser.store().save("key", &upgraded);
    let (written, older) = (browser.disk.get("key"), browser.store());
    assert_eq!(older.load::<Vec<u8>>("key"), None);
    assert_eq!(older.fault_at("key"), Some(Unreadable::Newer));
    older.save("key", &vec![6u8]);
    assert_eq!(browser.disk.get("key"), written);
}

#[test]
fn the_download_of_a_save_with_a_bad_part_has_all_its_parts() {
    for part in ["head", "deal", "0"] {
        let browser = long_save();
        browser
            .disk
            .set(&(saved_game::prefix("sum", 1) + part), "v1.AAAA");
        let dump = browser.open().store.unreadable_dump();
        for other in ["head", "deal", "0", "time"] {
            assert!(dump.contains(&format!("1.{other}\t")), "{part}: {dump}");
        }
    }
}

#[test]
fn a_dismissed_notice_stays_dismissed() {
    let browser = Browser::default();
    browser.disk.set("front.sum", "{}");
    let tab = browser.open();
    assert_eq!(tab.store.news().len(), 1);
    tab.store.dismiss_news();
    assert_eq!(browser.open().store.news(), []);
}

#[test]
fn a_tab_follows_another_on_the_same_game() {
    let browser = Browser::default();
    let mut first = browser.open();
    first.start(9000);
    let mut second = browser.open();
    first.play(&[1; 70]);
    assert_eq!(second.runner.send(Control::Tick).len(), 1);
    assert_eq!(second.at(), (9000, 70));
    assert_eq!(second.runner.send(Control::Tick).len(), 0);
}

#[test]
fn a_move_meant_for_a_position_that_another_tab_left_is_dropped() {
    let browser = Browser::default();
    let mut first = browser.open();
    first.start(9000);
    let mut second = browser.open();
    first.play(&[1; 70]);
    second.play(&[2]);
    assert_eq!(second.at(), (9000, 70));
    assert_eq!(browser.open().session().timeline(), [1; 70]);
}

#[test]
fn large_deals_are_pruned_before_they_fill_the_disk() {
    let mut tab = Browser::default().open();
    for id in 1..=8 {
        tab.start(50);
        tab.store.save(
            &(saved_game::prefix("sum", id) + "deal"),
            &vec![0u8; 200_000],
        );
    }
    let saves = saved_game::list(&tab.store, "sum");
    assert_eq!(Vec::from_iter(saves.iter().map(|save| save.id)), [8, 7, 6]);
}
