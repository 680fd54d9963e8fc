use super::*;
use crate::engine::{
    backup::Backup,
    codec::{self, Unreadable},
    link, record, testing,
};

fn backup_of_a_finished_game() -> String {
    let mut tab = Memory::default().open();
    tab.start(1, 10);
    tab.play(&[9, 1]);
    tab.vault.save(record::SIGNED_IN_KEY, &Some(5u64));
    Backup::of(&mut tab.vault, vec![("photo".into(), vec![1, 2, 3])]).to_text()
}

#[test]
fn the_text_form_is_base64url_of_postcard_and_crc32() {
    // Python: urlsafe_b64encode(b"\xac\x02\x02ok" + zlib.crc32(b"\xac\x02\x02ok").to_bytes(4, "little"))
    assert_eq!(codec::encode(&(300u32, "ok")), "v1.rAICb2vXVn3i");
}

#[test]
fn a_link_opens_the_same_game_and_no_other() {
    let fragment = link::of_game::<Sum>(&20, &[9, 2]).unwrap();
    let session = link::to_game::<Sum>(0, &fragment).unwrap();
    assert_eq!(
        session.state(),
        &Sum {
            target: 20,
            total: 11
        }
    );
    let refusal = |fragment: &str| link::to_game::<Sum>(0, fragment).err();
    assert_eq!(
        refusal(&link::encode("other", &(20u32, vec![9u8])).unwrap()),
        Some(Unreadable::Damaged)
    );
    assert_eq!(
        refusal(&link::of_game::<Sum>(&20, &[0]).unwrap()),
        Some(Unreadable::Damaged)
    );
    assert_eq!(
        refusal(&fragment.replacen("v1", "v2", 1)),
        Some(Unreadable::Newer)
    );
    assert_eq!(
        refusal(&"A".repeat(link::LIMIT + 1)),
        Some(Unreadable::TooLarge)
    );
    assert_eq!(
        link::of_game::<Sum>(&20, &vec![1; link::LIMIT]),
        Err(Unreadable::TooLarge)
    );
}

#[test]
fn an_altered_link_never_opens_as_another_game() {
    let fragment = link::of_game::<Sum>(&200, &[9, 2, 4, 4, 1]).unwrap();
    testing::mutate_text(&[&fragment], |text| {
        if let Ok(session) = link::to_game::<Sum>(0, text) {
            assert_eq!(
                session.state(),
                &Sum {
                    target: 200,
                    total: 20
                }
            );
        }
    });
}

#[test]
fn an_altered_backup_is_refused() {
    let text = backup_of_a_finished_game();
    let whole = Backup::parse(&text).unwrap();
    testing::mutate_text(&[&text], |text| {
        if let Ok(backup) = Backup::parse(text) {
            assert_eq!(backup, whole);
        }
    });
    let payload = codec::to_bytes(&(&whole.entries, &whole.blobs));
    testing::mutate(&[&payload], |bytes| {
        drop(Backup::parse(&format!(
            "fliperama-backup {}",
            codec::seal(bytes.to_vec())
        )));
    });
}

#[test]
fn a_backup_survives_an_editor() {
    let text = backup_of_a_finished_game();
    let edited = format!("\u{feff}{}\r\n\r\n", text.trim_end());
    assert_eq!(Backup::parse(&edited), Ok(Backup::parse(&text).unwrap()));
}

#[test]
fn a_backup_merges_once_and_overwrites_nothing() {
    let backup = Backup::parse(&backup_of_a_finished_game()).unwrap();
    assert_eq!(backup.blobs, [("photo".to_owned(), vec![1, 2, 3])]);
    let disk = Memory::default();
    let mut tab = disk.open();
    tab.start(2, 5);
    tab.play(&[5]);
    let before = disk.entries();

    assert!(tab.vault.merge(&backup.entries) > 0);
    assert_eq!(tab.vault.merge(&backup.entries), 0);
    assert!(
        before
            .iter()
            .all(|(key, text)| disk.get(key).as_ref() == Some(text))
    );
    assert_eq!(record::all(&mut tab.vault).len(), 2);
    assert_eq!(disk.get(record::SIGNED_IN_KEY), None);
    tab.table.bring_back(&mut tab.vault, 1);
    assert_eq!(tab.at(), (1, 10));
}
