use std::collections::HashSet;

use super::{
    checker::{brute_force_odds, layouts, neighbours},
    is_mine, opened, played,
};
use crate::{
    engine::{Rng, Rules, Session, job::Job},
    games::minefield::{
        Action::{self, Flag, Open},
        Minefield, Move, Seen, Setup, View,
        formats::parse_board,
        hint::Reason,
        review::{Review, Verdict, explain, review},
    },
};

fn reviewed(board: &str, moves: &[Move], times: &[u32]) -> Review {
    review(parse_board(board).unwrap(), moves.to_vec(), times.to_vec()).finish()
}

fn verdicts(review: &Review) -> Vec<&'static str> {
    review.0.iter().map(|click| click.verdict.key()).collect()
}

/// A player who digs, chords and flags at random, but is lucky three times in four.
fn random_game(seed: u64) -> Session<Minefield> {
    let rng = &mut Rng::new(seed);
    let (rows, cols) = (2 + rng.below(3), 3 + rng.below(3));
    let mut deal = opened(
        Setup::new(rows, cols, 1 + rng.below(rows * cols / 3)),
        false,
        seed,
    )
    .deal_again();
    deal.start = None;
    let mut game = Session::<Minefield>::new(0, deal).unwrap();
    while !game.is_over() {
        let (cell, action) = (
            rng.below(rows * cols),
            [
                Open,
                Open,
                Action::Chord,
                Action::Chord,
                Flag,
                Action::Unmark,
            ][rng.below(6)],
        );
        if action != Open || !is_mine(game.state(), cell) || rng.below(4) == 0 {
            _ = game.play(action.at(cell));
        }
    }
    game
}

fn brute_force_verdict(view: &View, step: Move) -> Verdict {
    let cells = match step.action {
        Open => vec![step.cell],
        Action::Chord => neighbours(view, step.cell),
        _ => return Verdict::Flag,
    };
    if view.cells.iter().all(|seen| seen.is_covered()) {
        return Verdict::Start;
    }
    let odds = brute_force_odds(view);
    let dug = cells
        .iter()
        .filter(|&&cell| view.cells[cell] == Seen::Hidden);
    match dug.map(|&cell| odds[cell]).fold(0.0, f64::max) {
        0.0 => Verdict::Proven,
        1.0 => Verdict::Blunder,
        _ if (0..odds.len()).any(|cell| view.cells[cell].is_covered() && odds[cell] == 0.0) => {
            Verdict::Needless
        }
        _ => Verdict::Forced,
    }
}

#[test]
fn verdicts_and_their_proofs_equal_brute_force() {
    let mut met = HashSet::new();
    for mut game in (0..1500).map(random_game) {
        let clicks = review(game.deal().clone(), game.played().to_vec(), Vec::new())
            .finish()
            .0;
        assert_eq!(clicks.len(), game.cursor());
        for click in clicks {
            game.seek(click.cursor);
            let (view, step) = (game.state().view(), game.timeline()[click.cursor]);
            assert_eq!(
                click.verdict,
                brute_force_verdict(view, step),
                "{step:?} in {view:?}"
            );
            met.insert((click.verdict.key(), step.action == Action::Chord));
            if !matches!(click.verdict, Verdict::Start | Verdict::Flag) {
                assert_explained(view, step, click.verdict);
            }
        }
    }
    assert_eq!(
        met.len(),
        10,
        "each verdict must come up, for digs and for chords: {met:?}"
    );
}

fn assert_explained(view: &View, step: Move, verdict: Verdict) {
    let (explained, odds) = (explain(view, step).finish(), brute_force_odds(view));
    let least = (0..odds.len())
        .filter(|&cell| view.cells[cell].is_covered())
        .map(|cell| odds[cell])
        .fold(1.0, f64::min);
    assert!((explained.risk.taken.mine - odds[explained.cell]).abs() < 1e-9);
    assert_eq!(
        explained.risk.had_better(),
        least < odds[explained.cell] - 1e-9
    );
    assert_eq!(
        explained.own_proof.is_some(),
        matches!(verdict, Verdict::Proven | Verdict::Blunder)
    );
    assert_eq!(
        explained.safe_proof.is_some(),
        verdict != Verdict::Proven && least == 0.0
    );
    for proof in explained.own_proof.iter().chain(&explained.safe_proof) {
        let uses_total = matches!(
            proof.reason,
            Reason::Total { .. } | Reason::NumbersAndTotal { .. }
        );
        let total = (uses_total || odds.len() > 16).then_some(view.mines);
        let flagged: u32 = (0..odds.len())
            .filter(|&cell| view.cells[cell] == Seen::Flag && odds[cell] == 1.0)
            .map(|cell| 1 << cell)
            .sum();
        let mut fitting = layouts(view, &proof.proof, total)
            .into_iter()
            .filter(|layout| layout & flagged == flagged);
        assert!(
            fitting.all(|layout| (layout >> proof.cell & 1 == 1) == proof.mine),
            "{proof:?} in {view:?}"
        );
    }
}

#[test]
fn the_first_dig_is_never_judged_even_on_a_mine() {
    assert_eq!(
        verdicts(&reviewed("x..", &[Flag.at(2), Open.at(0)], &[])),
        ["flag", "start"]
    );
}

#[test]
fn a_chord_on_a_wrong_flag_is_a_blunder_and_the_flag_stands_out() {
    let moves = [
        Open.at(0),
        Flag.at(1),
        Action::Unmark.at(1),
        Open.at(2),
        Flag.at(3),
        Action::Chord.at(2),
    ];
    let review = reviewed(".x..x", &moves, &[]);
    assert_eq!(verdicts(&review)[4..], ["flag", "blunder"]);
    assert_eq!(
        review
            .0
            .iter()
            .map(|click| click.is_wrong_flag)
            .collect::<Vec<_>>(),
        [false, false, false, false, true, false]
    );
}

#[test]
fn wasted_clicks_stand_before_their_move() {
    let review = reviewed(
        ".x..x",
        &[
            Open.at(0),
            Move {
                wasted: 2,
                ..Open.at(2)
            },
            Open.at(3),
        ],
        &[0, 700, 900],
    );
    assert_eq!(
        verdicts(&review),
        ["start", "wasted", "wasted", "forced", "proven"]
    );
    let places: Vec<_> = review
        .0
        .iter()
        .map(|click| (click.cursor, click.pause_ms))
        .collect();
    assert_eq!(places, [(0, 0), (1, 0), (1, 0), (1, 700), (2, 200)]);
}

#[test]
fn accuracy_and_time_add_up_by_verdict() {
    let moves = [
        Open.at(0),
        Flag.at(1),
        Open.at(2),
        Open.at(5),
        Open.at(3),
        Open.at(4),
    ];
    let review = reviewed(".x..x..x", &moves, &[0, 300, 700, 9700, 10_000, 10_500]);
    assert_eq!(
        verdicts(&review),
        ["start", "flag", "forced", "needless", "proven", "blunder"]
    );
    assert_eq!(review.accuracy(), Some(0.5));
    assert_eq!(review.time_before(|click| click.verdict.is_mistake()), 9500);
    let long: Vec<_> = review
        .0
        .iter()
        .filter(|click| click.is_long_pause)
        .map(|click| click.cursor)
        .collect();
    assert_eq!(long, [3]);
}

#[test]
fn a_certain_mine_is_no_forced_guess() {
    let risk = played("x.-..-..-..-..-..-xx", &[6, 12])
        .fatal_risk()
        .unwrap()
        .finish();
    assert_eq!((risk.taken.mine, risk.least.mine), (1.0, 0.5));
}
