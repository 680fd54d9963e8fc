//! Lists and records, against sorting and adding up by hand.

use std::cmp::Reverse;

use super::*;
use crate::engine::{
    Genre,
    Outcome::{self, *},
    Rng, Score,
    archive::{self, Filing, Order},
    finished::FinishedGame,
    stats::Stats,
};

fn game(finished_at: u64, outcome: Outcome, elapsed_ms: u32) -> Summary {
    Summary {
        id: finished_at,
        game: "tower".into(),
        genre: Genre::Puzzle,
        variant: "3/3".into(),
        source: Source::Dealt,
        assisted: false,
        elapsed_ms: Some(elapsed_ms),
        moves: elapsed_ms / 100,
        difficulty: None,
        seats: Vec::new(),
        scores: vec![Score {
            profile: None,
            outcome,
            points: None,
        }],
        finished_at,
        changed_at: finished_at,
        is_replayable: false,
    }
}

fn file(store: &Store, games: &[Summary]) {
    for summary in games.iter().cloned() {
        let recording = None;
        let filing = Filing::File(FinishedGame { summary, recording });
        wait(archive::commit(store, vec![filing], Vec::new())).unwrap();
    }
}

fn records(games: &[Summary], player: Option<Id>) -> Vec<Stats> {
    let store = Browser::default().store();
    file(&store, games);
    wait(archive::records(&store, player)).unwrap()
}

#[test]
fn streaks_follow_the_order_that_games_ended() {
    let ends = [(6, Won), (4, Lost), (1, Won), (2, Won), (3, Won), (5, Won)];
    let stats = &records(&ends.map(|(at, outcome)| game(at, outcome, 0)), None)[0];
    assert_eq!((stats.played, stats.won), (6, 5));
    assert_eq!((stats.streak, stats.best_streak), (2, 3));
}

#[test]
fn times_and_moves_come_from_wins_alone() {
    let times = [9000, 1000, 2000, 3000, 4000, 5500];
    let mut games: Vec<_> = (1..).zip(times).map(|(at, ms)| game(at, Won, ms)).collect();
    games.push(game(9, Lost, 100));
    let stats = &records(&games, None)[0];
    assert_eq!((stats.best, stats.fewest_moves), (Some(1000), Some(10)));
    assert_eq!(stats.mean_of_last(5), Some(3100.0));
    assert_eq!(stats.mean_of_last(12), None);
}

#[test]
fn points_count_in_lost_games_too() {
    let mut games = [game(1, Won, 5), game(2, Lost, 5)];
    (games[0].scores[0].points, games[1].scores[0].points) = (Some(100), Some(151));
    let stats = &records(&games, None)[0];
    assert_eq!((stats.best, stats.mean()), (Some(151), Some(125.5)));
    assert_eq!(stats.fewest_moves, None);
}

#[test]
fn a_game_with_no_clock_has_no_best_time() {
    let mut contest = game(1, Won, 0);
    contest.elapsed_ms = None;
    let stats = &records(&[contest], None)[0];
    assert_eq!((stats.won, stats.best, stats.mean()), (1, None, None));
}

#[test]
fn assisted_runs_stand_apart() {
    let mut games = [game(1, Won, 900), game(2, Won, 1), game(3, Lost, 1)];
    (games[1].assisted, games[2].assisted) = (true, true);
    let stats = &records(&games, None)[0];
    assert_eq!((stats.assisted, stats.assisted_won), (2, 1));
    assert_eq!((stats.played, stats.streak, stats.best), (1, 1, Some(900)));
}

#[test]
fn profiles_games_and_variants_do_not_mix() {
    let mut games = [1, 2, 3, 4].map(|at| game(at, Won, 1));
    games[1].variant = "3/3/scrambled".into();
    games[2].game = "grid".into();
    games[3].scores[0].profile = Some(7);
    let rows = |player| -> Vec<_> {
        let row = |s: Stats| format!("{} {} {}", s.game, s.variant, s.played);
        records(&games, player).into_iter().map(row).collect()
    };
    assert_eq!(
        rows(None),
        ["grid 3/3 1", "tower 3/3/scrambled 1", "tower 3/3 1"]
    );
    assert_eq!(rows(Some(7)), ["tower 3/3 1"]);
}

#[test]
fn pages_follow_each_filter_and_order() {
    let (rng, store) = (&mut Rng::new(1), Browser::default().store());
    let any_game = |id| {
        let mut game = game(
            rng.below(50) as u64,
            [Won, Lost][rng.below(2)],
            rng.below(70_000) as u32,
        );
        game.id = id;
        game.game = ["tower", "grid"][rng.below(2)].into();
        game.variant = ["3", "3/3"][rng.below(2)].into();
        game.elapsed_ms.take_if(|_| rng.below(5) == 0);
        game.scores[0].points = (rng.below(2) == 0).then(|| rng.below(301) as u16);
        game
    };
    let games: Vec<Summary> = (1..200).map(any_game).collect();
    file(&store, &games);
    for order in Order::ALL {
        for (name, variant) in [
            (None, None),
            (Some("grid"), None),
            (Some("grid"), Some("3")),
        ] {
            let mut expected = games.clone();
            expected.retain(|g| {
                name.is_none_or(|n| n == g.game) && variant.is_none_or(|v| v == g.variant)
            });
            expected.sort_by_key(|game| Reverse((game.finished_at, game.id)));
            match order {
                Order::Date => {}
                Order::Time => expected.sort_by_key(|game| match game.elapsed_ms {
                    Some(ms) => (u8::from(game.scores[0].outcome != Won), ms),
                    None => (2, 0),
                }),
                Order::Score => expected.sort_by_key(|game| Reverse(game.scores[0].points)),
            }
            let filter = Filter {
                player: None,
                game: name.map(String::from),
                variant: variant.map(String::from),
                order,
            };
            let mut listed: Vec<Summary> = Vec::new();
            for _ in 0..=expected.len() / 7 {
                listed
                    .extend(wait(archive::page(&store, &filter, listed.last(), Some(7))).unwrap());
            }
            assert_eq!(listed, expected, "{filter:?}");
        }
    }
}

#[test]
fn a_deleted_game_leaves_the_records_and_undo_brings_it_back_whole() {
    let browser = Browser::default();
    let mut tab = browser.open();
    for ms in [500, 200] {
        tab.start(10);
        tab.play(&[9]);
        browser.clock.advance(ms);
        tab.play(&[1]);
    }
    let best = || wait(archive::records(&browser.filed_store(), None)).unwrap()[0].best;
    assert_eq!(best(), Some(200));
    let before = browser.archive();
    let deleted = wait(archive::delete(&tab.store, "sum", tab.session().id, None)).unwrap();
    assert_eq!((browser.open().facts().id, best()), (None, Some(500)));
    wait(deleted.undo(&tab.store)).unwrap();
    assert_eq!((browser.archive(), best()), (before, Some(200)));
}

#[test]
fn deleting_a_shared_game_leaves_it_to_the_other_player() {
    let (browser, mut shared) = (Browser::default(), game(1, Won, 5));
    shared.scores.push(Score {
        profile: Some(7),
        ..shared.scores[0]
    });
    file(&browser.store(), &[shared]);
    wait(archive::delete(&browser.store(), "tower", 1, None)).unwrap();
    assert_eq!(
        [None, Some(7)].map(|player| browser.history(player).len()),
        [0, 1]
    );
}
