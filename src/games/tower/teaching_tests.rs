//! The review, the levels, and the lesson's lines.

use super::{
    lesson::{self, Line, Moment},
    levels::{self, LEVELS, Level},
    listing::{LISTINGS, Value},
    tests::{fewest_moves, tower},
    *,
};
use crate::engine::{
    Rng, Rules,
    job::Job,
    retrospect::{Retrospect, Verdict},
    testing,
};

/// Some legal moves at random, and then the solver's.
fn wandering(start: &Tower, strays: usize, rng: &mut Rng) -> Vec<Move> {
    let (mut game, mut moves) = (start.clone(), Vec::new());
    while moves.len() < strays && !game.status().is_over() {
        let step = Move::new(rng.below(5) as u8, rng.below(5) as u8);
        moves.extend(game.play(step).ok().map(|_| step));
    }
    [moves, Solver::new(&game).finish().moves].concat()
}

fn exact(start: &Tower, moves: &[Move]) -> (Vec<usize>, Vec<Move>) {
    match review::review(start.clone(), moves.to_vec()).finish() {
        Retrospect::Exact { left, best } => (left, best),
        Retrospect::Rough { .. } => panic!("{start:?} is exact"),
    }
}

#[test]
fn a_review_starts_from_the_reference_distance() {
    for case in testing::reference_cases("tower") {
        let start = tower(
            case["board"].as_str().unwrap(),
            case["pegs"].as_u64().unwrap() as u8,
        );
        let (left, _) = exact(&start, &wandering(&start, 0, &mut Rng::new(0)));
        let fewest = case["moves"].as_u64().unwrap() as usize;
        assert_eq!(left, (0..=fewest).rev().collect::<Vec<_>>(), "{case}");
    }
}

#[test]
fn verdicts_and_better_moves_equal_a_search_of_every_position() {
    let (mut rng, mut seen) = (Rng::new(16), Vec::new());
    for (board, pegs) in [
        ("0000", 3),
        ("12010", 3),
        ("0000", 4),
        ("3102", 4),
        ("111", 5),
        ("4031", 5),
    ] {
        let mut game = tower(board, pegs);
        let moves = wandering(&game, 12, &mut rng);
        let (left, best) = exact(&game, &moves);
        for (at, &step) in moves.iter().enumerate() {
            let (before, mut better) = (fewest_moves(&game), game.clone());
            better.play(best[at]).unwrap();
            game.play(step).unwrap();
            assert_eq!([left[at], left[at + 1]], [before, fewest_moves(&game)]);
            assert_eq!(fewest_moves(&better), before - 1);
            seen.push(Verdict::of(left[at], left[at + 1]));
        }
    }
    assert!(Verdict::ALL.iter().all(|verdict| seen.contains(verdict)));
    assert_eq!(
        [4, 5, 6].map(|after| Verdict::of(5, after).key()),
        ["closer", "level", "farther"]
    );
}

#[test]
fn an_unproven_tower_s_review_claims_only_its_progress() {
    let start = tower("000000000", 4);
    let moves = wandering(&start, 6, &mut Rng::new(1));
    let Retrospect::Rough {
        placed,
        solver_moves,
    } = review::review(start, moves.clone()).finish()
    else {
        panic!("nine discs on four pegs are not searched whole");
    };
    assert_eq!((placed[0], placed[moves.len()], solver_moves), (0, 9, 41));
}

#[test]
fn every_level_deals_its_own_kind_with_a_proven_minimum() {
    for (rank, level) in LEVELS.into_iter().enumerate() {
        let start = Tower::start(&level.deal(&mut Rng::new(7))).unwrap();
        assert_eq!(Level::of(&start).rank(), Some(rank));
        assert!(Solver::new(&start).finish().quality.is_proven());
    }
    assert_eq!(
        [15, 16, 22, 23].map(|moves| levels::stars(moves, 15)),
        [3, 2, 2, 1]
    );
}

#[test]
fn the_lines_of_two_discs_run_in_order() {
    let shown = |moment: &Moment| {
        (
            moment.line,
            moment.frame.discs,
            moment.call.from,
            moment.call.to,
            moment.played,
        )
    };
    assert_eq!(
        lesson::moments(2).iter().map(shown).collect::<Vec<_>>(),
        [
            (Line::Start, 2, 0, 2, 0),
            (Line::ClearAway, 2, 0, 1, 0),
            (Line::Move, 1, 0, 1, 1),
            (Line::Move, 2, 0, 2, 2),
            (Line::BringBack, 2, 1, 2, 2),
            (Line::Move, 1, 1, 2, 3),
        ]
    );
    let root = lesson::Call::root(4);
    assert!(root.is_done(15) && !root.is_done(14));
}

#[test]
fn a_question_has_its_answer_among_others() {
    for discs in 1..=lesson::MAX_DISCS {
        for moment in lesson::moments(discs) {
            let choices = moment.choices(discs);
            assert!(
                choices.contains(&moment.call) && (2..=3).contains(&choices.len()),
                "{moment:?}"
            );
        }
    }
}

#[test]
fn each_listing_s_running_line_passes_the_arguments_of_the_call_shown() {
    for listing in &LISTINGS {
        let lines = listing.lines(4);
        assert!(lines[listing.index_of(Line::Start)].contains("hanoi(4, "));
        for Moment {
            line, frame, call, ..
        } in lesson::moments(4).into_iter().skip(1)
        {
            let pieces = listing.pieces(&lines[listing.index_of(line)], frame);
            let passed: Vec<Value> = pieces.iter().filter_map(|&(_, value)| value).collect();
            let mut expected = vec![
                Value::Discs(call.discs),
                Value::Peg(call.from),
                Value::Peg(call.to),
            ];
            expected.extend((line != Line::Move).then_some(Value::Peg(call.spare())));
            assert_eq!(passed, expected, "{}: {line:?}", listing.name);
        }
    }
}
