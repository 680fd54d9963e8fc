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
        effort: None,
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

fn compare(store: &Store, game: &Summary) -> archive::Comparison {
    wait(archive::compare(store, game, &game.scores[0])).unwrap()
}

#[test]
fn a_first_win_is_a_best_and_a_tie_is_not() {
    let store = Browser::default().store();
    let games = [game(1, Won, 900), game(2, Won, 900), game(3, Won, 600)];
    let seen = games.each_ref().map(|game| {
        file(&store, std::slice::from_ref(game));
        let found = compare(&store, game);
        (found.is_best, found.best, found.mean)
    });
    let against_900 = |is_best| (is_best, Some(900), Some(900.0));
    assert_eq!(
        seen,
        [(true, None, None), against_900(false), against_900(true)]
    );
}

#[test]
fn each_game_compares_as_with_the_others_added_up_by_hand() {
    for (seed, by_points) in [(1, false), (2, true)] {
        let (store, mut rng) = (Browser::default().store(), Rng::new(seed));
        let games: Vec<Summary> = (1..=90)
            .map(|at| {
                // More than a page of assisted games outranks every game that counts.
                let assisted = at % 2 == 0;
                let slowness = rng.below(140) as u16 + if assisted { 0 } else { 150 };
                let outcome = if at % 7 == 0 { Lost } else { Won };
                let mut game = game(at, outcome, slowness.into());
                game.assisted = assisted;
                game.scores[0].points = by_points.then_some(300 - slowness);
                game
            })
            .collect();
        file(&store, &games);
        let figure = |game: &Summary| match game.scores[0] {
            _ if game.assisted => None,
            score if by_points => score.points.map(u32::from),
            score => game.elapsed_ms.filter(|_| score.outcome == Won),
        };
        for game in &games {
            let others = games.iter().filter(|other| other.id != game.id);
            let mut others: Vec<u32> = others.filter_map(figure).collect();
            others.sort_by_key(|&result| i64::from(result) * if by_points { -1 } else { 1 });
            let mean = f64::from(others.iter().sum::<u32>()) / others.len() as f64;
            let is_best =
                figure(game).is_some_and(|own| own != others[0] && (own > others[0]) == by_points);
            let found = compare(&store, game);
            assert_eq!(
                (found.best, found.mean, found.is_best),
                (Some(others[0]), Some(mean), is_best)
            );
        }
    }
}
