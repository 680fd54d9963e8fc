use super::*;
use crate::engine::{
    codec::{self, Unreadable},
    save,
};

#[test]
fn saving_a_move_costs_no_more_in_a_long_game() {
    let disk = Memory::default();
    let mut tab = disk.open();
    tab.start(1, u32::MAX);
    let mut bytes_for = |moves: usize| {
        let before = disk.0.borrow().bytes_written;
        tab.play(&vec![1; moves]);
        disk.0.borrow().bytes_written - before
    };
    let early = bytes_for(128);
    bytes_for(10_112);
    let late = bytes_for(128);
    assert!(late < early * 11 / 10, "{early} bytes, then {late}");
}

#[test]
fn a_disk_that_fills_at_any_write_keeps_a_whole_game() {
    for writes in 0..170 {
        let disk = Memory::default();
        let mut tab = disk.open();
        tab.start(1, 9000);
        tab.play(&[1; 66]);
        disk.0.borrow_mut().writes_left = Some(writes);
        (0..4).for_each(|_| tab.undo());
        tab.play(&[2; 80]);
        tab.start(2, 5);
        assert!(tab.vault.has_unsaved());

        let reloaded = disk.open();
        let moves = reloaded.session().timeline();
        assert!(
            moves == [1; 66]
                || (moves[..62] == [1; 62] && moves[62..].iter().all(|step| *step == 2))
        );
        assert_eq!(reloaded.vault.unreadable(), []);

        disk.0.borrow_mut().writes_left = None;
        tab.undo();
        assert!(!tab.vault.has_unsaved());
        assert_eq!(disk.open().at(), (1, 62 + 160));
    }
}

/// A game long enough to have a chunk beside its head.
fn long_save() -> Memory {
    let disk = Memory::default();
    let mut tab = disk.open();
    tab.start(1, 9000);
    tab.play(&[1; 70]);
    disk
}

#[test]
fn whatever_is_unreadable_is_reported_and_outlives_later_games() {
    let newer = codec::encode(&0).replacen("v1", "v2", 1);
    for (bad, cause) in [
        ("v1.AAAA", Unreadable::Damaged),
        (&newer, Unreadable::Newer),
    ] {
        for key in long_save().entries().into_keys() {
            let mut disk = long_save();
            disk.set(&key, bad);
            let mut tab = disk.open();
            assert_eq!(tab.vault.unreadable()[0], (key.clone(), cause));
            for id in 2..60 {
                tab.start(id, 50);
                tab.play(&[5]);
            }
            assert_eq!(disk.get(&key).as_deref(), Some(bad));
            assert!(
                tab.vault
                    .unreadable_dump()
                    .contains(&format!("{key}\t{bad}\n"))
            );
            assert_eq!(disk.open().at(), (59, 5));
        }
    }
}

#[test]
fn a_value_of_another_shape_is_kept_too() {
    let disk = Memory::default();
    let mut vault = disk.vault();
    vault.save("key", "a string");
    let stored = disk.get("key");
    assert_eq!(vault.load::<bool>("key"), None);
    vault.save("key", &true);
    assert_eq!(disk.get("key"), stored);
    assert_eq!(disk.vault().load("key"), Some(true));
}

#[test]
fn the_download_of_a_save_with_a_bad_part_has_all_its_parts() {
    for part in ["head", "deal", "0"] {
        let mut disk = long_save();
        disk.set(&format!("save.sum.0000000000000001.{part}"), "v1.AAAA");
        let dump = disk.open().vault.unreadable_dump();
        for other in ["head", "deal", "0", "time"] {
            assert!(dump.contains(&format!("1.{other}\t")), "{part}: {dump}");
        }
    }
}

#[test]
fn a_dismissed_notice_stays_dismissed() {
    let mut disk = Memory::default();
    disk.set("front.sum", "{}");
    let mut tab = disk.open();
    assert_eq!(tab.vault.news().count(), 1);
    tab.vault.dismiss_news();
    assert_eq!(disk.open().vault.news().count(), 0);
}

#[test]
fn a_tab_follows_another_on_the_same_game() {
    let disk = Memory::default();
    let mut first = disk.open();
    first.start(1, 9000);
    let mut second = disk.open();
    first.play(&[1; 70]);
    assert!(second.table.follow(&mut second.vault));
    assert_eq!(second.at(), (1, 70));
    assert!(!second.table.follow(&mut second.vault));
}

#[test]
fn two_tabs_that_miss_each_other_never_mix_their_moves() {
    let disk = Memory::default();
    let mut first = disk.open();
    first.start(1, 9000);
    let mut second = disk.open();
    first.play(&[1; 70]);
    second.play(&[2; 70]);
    first.play(&[1]);
    assert_eq!(disk.open().session().timeline(), [1; 71]);
}

#[test]
fn large_deals_are_pruned_before_they_fill_the_disk() {
    let mut tab = Memory::default().open();
    for id in 1..=8 {
        tab.start(id, 50);
        tab.vault.save(
            &format!("{}deal", save::prefix("sum", id)),
            &vec![0u8; 200_000],
        );
    }
    let kept: Vec<Id> = save::list(&mut tab.vault, "sum")
        .iter()
        .map(|(id, _)| *id)
        .collect();
    assert_eq!(kept, [8, 7, 6]);
}
