//! Test tools that every game shares: the property suite, the model test, mutations and reference data.

mod browser;
mod life;

use std::{fmt::Debug, fs};

pub use browser::{Browser, wait};
pub use life::{Generators, check_life};

use super::{Rng, Rules, Session, codec};

pub const MUTATIONS: usize = 100_000;

/// The generic property suite. `any_move` should offer mostly legal moves and some illegal ones.
pub fn check_rules<R: Rules + PartialEq + Debug>(
    mut any_deal: impl FnMut(&mut Rng) -> R::Deal,
    mut any_move: impl FnMut(&R, &mut Rng) -> R::Move,
) {
    let (mut accepted, mut refused) = (0, 0);
    let mut payloads = Vec::new();
    for seed in 0..40 {
        let rng = &mut Rng::new(seed);
        let mut session = Session::<R>::new(seed, any_deal(rng))
            .ok()
            .expect("a legal deal");
        for turn in 0..300 {
            let before = session.state().clone();
            if session.play(any_move(&before, rng)).is_err() {
                refused += 1;
                assert_eq!(session.state(), &before, "a refused move changed the game");
                continue;
            }
            accepted += 1;
            let after = session.state().clone();
            assert!(session.undo());
            assert_eq!(session.state(), &before, "undo missed the earlier position");
            assert!(session.redo().is_some());
            assert_eq!(
                session.state(),
                &after,
                "undo then redo is not the identity"
            );
            if turn < 20 && rng.below(4) == 0 {
                payloads.push(codec::to_bytes(&(session.deal(), session.played())));
            }
        }
        let saved = codec::to_bytes(&(session.deal(), session.played()));
        assert_eq!(
            load::<R>(&saved).expect("a save loads").state(),
            session.state()
        );
    }
    assert!(
        accepted > 0 && refused > 0,
        "the suite needs both legal and illegal moves"
    );
    // Mutating under the checksum takes the damage all the way to the rules.
    let samples: Vec<&[u8]> = payloads.iter().map(Vec::as_slice).collect();
    mutate(&samples, |bytes| {
        if let Some(session) = load::<R>(bytes) {
            let _ = (
                session.state().status(),
                session.state().variant(),
                session.state().scores(),
            );
        }
    });
}

fn load<R: Rules>(bytes: &[u8]) -> Option<Session<R>> {
    let (deal, moves) = codec::from_bytes(bytes).ok()?;
    Session::replayed(0, deal, moves).ok()
}

/// Feeds a parser `MUTATIONS` seeded mutations of valid samples. A panic fails the test.
pub fn mutate(samples: &[&[u8]], mut parse: impl FnMut(&[u8])) {
    let mut rng = Rng::new(1);
    for round in 0..MUTATIONS {
        let mut bytes = samples[round % samples.len()].to_vec();
        for _ in 0..=rng.below(3) {
            let at = rng.below(bytes.len() + 1);
            let span = at..(at + 1 + rng.below(8)).min(bytes.len());
            match (rng.below(7), at < bytes.len()) {
                (0, _) => bytes.truncate(at),
                (1, true) => bytes[at] ^= 1 << rng.below(8),
                (2, true) => bytes[at] = [0, 1, 0x7f, 0x80, 0xff][rng.below(5)],
                (3, true) => bytes[at] = bytes[rng.below(bytes.len())],
                (4, _) => drop(bytes.drain(span)),
                (5, _) => drop(bytes.splice(at..at, bytes[span].to_vec())),
                _ => bytes.insert(at, rng.below(256) as u8),
            }
        }
        parse(&bytes);
    }
}

pub fn mutate_text(samples: &[&str], mut parse: impl FnMut(&str)) {
    let samples: Vec<&[u8]> = samples.iter().map(|text| text.as_bytes()).collect();
    mutate(&samples, |bytes| parse(&String::from_utf8_lossy(bytes)));
}

/// The cases of `tests/reference/<name>.json`.
pub fn reference_cases(name: &str) -> Vec<serde_json::Value> {
    let path = format!("{}/tests/reference/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(&path).expect(&path);
    let cases: Vec<_> = serde_json::from_str(&text).expect("a JSON array");
    assert!(!cases.is_empty(), "{path} has no cases");
    cases
}
