use std::collections::{HashMap, VecDeque};

use super::{lesson::Call, *};
use crate::engine::{Rng, Rules, Status, codec, job::Job, testing};

pub(super) fn tower(board: &str, pegs: u8) -> Tower {
    Tower::start(&Deal::parse(board, Some(&pegs.to_string())).unwrap()).unwrap()
}

/// Solves, and replays the solution through the rules to a win.
fn solved(start: &Tower) -> Solution {
    let solution = Solver::new(start).finish();
    let mut game = start.clone();
    for &step in &solution.moves {
        game.play(step).unwrap();
    }
    assert_eq!(game.status(), Status::SOLO_WON);
    solution
}

fn frame_stewart(discs: u8, pegs: u8) -> usize {
    match (discs, pegs) {
        (1, _) | (_, 3) => (1 << discs) - 1,
        _ => (1..discs)
            .map(|top| 2 * frame_stewart(top, pegs) + frame_stewart(discs - top, pegs - 1))
            .min()
            .unwrap(),
    }
}

/// Breadth-first search that knows only `Rules::play`.
pub(super) fn fewest_moves(start: &Tower) -> usize {
    let mut seen = HashMap::from([(start.board().to_vec(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    loop {
        let game = queue.pop_front().unwrap();
        let moves = seen[game.board()];
        if game.status().is_over() {
            return moves;
        }
        for pair in 0..25 {
            let mut next = game.clone();
            if next.play(Move::new(pair / 5, pair % 5)).is_ok() && !seen.contains_key(next.board())
            {
                seen.insert(next.board().to_vec(), moves + 1);
                queue.push_back(next);
            }
        }
    }
}

fn any_move(game: &Tower, rng: &mut Rng) -> Move {
    let mut peg = || rng.below(game.pegs().into()) as u8;
    Move::new(peg(), peg())
}

#[test]
fn passes_the_generic_suite() {
    let any_deal = |rng: &mut Rng| {
        let (discs, pegs) = (3 + rng.below(10) as u8, 3 + rng.below(3) as u8);
        match rng.below(2) {
            0 => Deal::stacked(discs, pegs),
            _ => Deal::scrambled(discs, pegs, rng),
        }
    };
    testing::check_rules::<Tower>(any_deal, any_move);
}

#[test]
fn passes_the_model_test() {
    testing::check_life::<Tower>(testing::Generators {
        deal: |rng| Deal::scrambled(3 + rng.below(2) as u8, 3, rng),
        step: any_move,
        solve: |game| Solver::new(game).finish().moves,
    });
}

#[test]
fn a_move_takes_only_the_top_disc() {
    let mut game = tower("000", 3);
    assert_eq!(game.play(Move::new(0, 2)), Ok(1));
    assert_eq!(game.play(Move::new(0, 1)), Ok(2));
    assert_eq!(game.play(Move::new(2, 1)), Ok(1));
    assert_eq!(game.board(), [1, 1, 0]);
}

#[test]
fn a_refused_move_names_its_rule() {
    let mut game = tower("100", 3);
    let onto_smaller = Error::OntoSmaller { disc: 2, top: 1 };
    assert_eq!(game.play(Move::new(0, 1)), Err(onto_smaller));
    assert_eq!(game.play(Move::new(2, 1)), Err(Error::EmptyPeg));
    assert_eq!(game.play(Move::new(0, 0)), Err(Error::SamePeg));
    assert_eq!(game.play(Move::new(0, 3)), Err(Error::NoSuchPeg));
    let mut won = tower("122", 3);
    won.play(Move::new(1, 2)).unwrap();
    assert_eq!(won.play(Move::new(2, 1)), Err(Error::AlreadyWon));
}

#[test]
fn a_stack_wins_on_any_other_peg_and_a_scramble_on_the_last() {
    for (a, b) in [(0, 1), (1, 0)] {
        let mut game = tower("222", 3);
        for (from, to) in [(2, a), (2, b), (a, b), (2, a), (b, 2), (b, a), (2, a)] {
            assert_eq!(game.status(), Status::SOLO_PLAYING);
            game.play(Move::new(from, to)).unwrap();
        }
        assert_eq!(game.status(), Status::SOLO_WON);
    }
    for (board, goal, status) in [
        ("011", 1, Status::SOLO_PLAYING),
        ("022", 2, Status::SOLO_PLAYING),
        ("033", 3, Status::SOLO_WON),
    ] {
        let mut game = tower(board, 4);
        game.play(Move::new(0, goal)).unwrap();
        assert_eq!(game.status(), status, "{board}");
    }
}

#[test]
fn a_malformed_board_names_its_fault() {
    for (board, pegs, error) in [
        ("", None, Error::DiscCount),
        ("00", None, Error::DiscCount),
        ("0000000000000", None, Error::DiscCount),
        (&"0".repeat(259), None, Error::DiscCount),
        ("0a0", None, Error::NotDigits),
        ("003", None, Error::NoSuchPeg),
        ("000", Some("2"), Error::PegCount),
        ("000", Some("6"), Error::PegCount),
        ("000", Some("33"), Error::PegCount),
    ] {
        assert_eq!(Deal::parse(board, pegs), Err(error), "{board}");
    }
    testing::mutate_text(&["002&3", "012340123401&5"], |text| {
        let (board, pegs) = text.split_once('&').unzip();
        if let Ok(deal) = Deal::parse(board.unwrap_or(text), pegs) {
            assert_eq!(Tower::start(&deal).unwrap().status(), Status::SOLO_PLAYING);
        }
    });
}

#[test]
fn stored_bytes_and_variants_are_pinned() {
    let saved = (Deal::parse("002", None).unwrap(), Move::new(2, 1));
    assert_eq!(codec::to_bytes(&saved), [3, 3, 0, 0, 2, 0x21]);
    assert_eq!(tower("1111", 5).variant(), "4/5");
    assert_eq!(tower("002", 3).variant(), "3/3/scrambled");
}

#[test]
fn a_scramble_is_spread_out_with_its_largest_disc_off_the_goal() {
    let rng = &mut Rng::new(1);
    let mut boards: Vec<_> = (0..500).map(|_| Deal::scrambled(3, 3, rng).board).collect();
    boards.sort();
    boards.dedup();
    assert_eq!(boards.len(), 3 * 3 * 2 - 2);
    assert!(boards.iter().all(|b| b[2] != 2 && b[..2] != [b[2]; 2]));
}

#[test]
fn solutions_equal_the_reference_lengths() {
    for case in testing::reference_cases("tower") {
        let pegs = case["pegs"].as_u64().unwrap() as u8;
        let solution = solved(&tower(case["board"].as_str().unwrap(), pegs));
        assert_eq!(case["moves"], solution.moves.len(), "{case}");
        assert_eq!(solution.quality, Quality::Optimal);
    }
}

#[test]
fn solutions_equal_a_plain_search_wherever_the_player_wanders() {
    let rng = &mut Rng::new(2);
    for round in 0..120 {
        let (discs, pegs) = (3 + rng.below(3) as u8, 3 + round % 3);
        let deal = match round % 2 {
            0 => Deal::stacked(discs, pegs),
            _ => Deal::scrambled(discs, pegs, rng),
        };
        let mut game = Tower::start(&deal).unwrap();
        for _ in 0..rng.below(400) {
            let _ = game.play(any_move(&game, rng));
        }
        let fewest = fewest_moves(&game);
        assert_eq!(solved(&game).moves.len(), fewest, "{game:?}");
        assert_eq!(game.remaining(), (pegs == 3).then_some(fewest as u32));
    }
}

#[test]
fn the_usual_start_takes_the_frame_stewart_number() {
    for pegs in PEGS {
        for discs in DISCS {
            let solution = solved(&Tower::start(&Deal::stacked(discs, pegs)).unwrap());
            assert_eq!(solution.moves.len(), frame_stewart(discs, pegs));
            assert_eq!(solution.quality.is_proven(), pegs < 5 || discs <= 8);
        }
    }
}

#[test]
fn only_the_discs_left_to_move_limit_the_proof() {
    assert_eq!(solved(&tower("012301230", 4)).quality, Quality::Short);
    assert_eq!(solved(&tower("012301203333", 4)).quality, Quality::Optimal);
}

#[test]
fn every_hint_shortens_the_solution_so_hints_alone_win() {
    let rng = &mut Rng::new(3);
    for deal in [
        Deal::scrambled(7, 3, rng),
        Deal::stacked(10, 4),
        Deal::scrambled(12, 4, rng),
        Deal::scrambled(9, 5, rng),
    ] {
        let mut game = Tower::start(&deal).unwrap();
        let mut solution = solved(&game);
        while let Some(hint) = solution.hint(&game) {
            assert_eq!(game.play(hint.step), Ok(hint.disc));
            let next = solved(&game);
            assert!(next.moves.len() < solution.moves.len(), "{game:?}");
            solution = next;
        }
        assert_eq!(game.status(), Status::SOLO_WON);
    }
}

#[test]
fn a_hint_names_the_disc_that_it_makes_way_for() {
    let game = tower("0002", 3);
    let expected = Hint {
        step: Move::new(0, 2),
        disc: 1,
        largest: 3,
        goal: 2,
    };
    assert_eq!(solved(&game).hint(&game), Some(expected));
}

#[test]
fn the_lesson_s_calls_in_order_are_the_solution() {
    fn in_order(call: Call) -> Vec<Call> {
        let Some([before, after]) = call.inner() else {
            return vec![call];
        };
        [in_order(before), vec![call], in_order(after)].concat()
    }
    for discs in 3..=lesson::MAX_DISCS {
        let calls = in_order(Call::root(discs));
        assert_eq!(calls.len(), lesson::move_count(discs));
        let mut game = Tower::start(&Deal::stacked(discs, 3)).unwrap();
        for (number, call) in (1..).zip(&calls) {
            assert_eq!(game.play(Move::new(call.from, call.to)), Ok(call.discs));
            assert_eq!(lesson::board_after(discs, number), game.board());
            let stack = calls.iter().filter(|other| other.is_running(number));
            assert_eq!(stack.count() as u8, discs - call.discs + 1);
        }
        assert_eq!(game.status(), Status::SOLO_WON);
    }
}
