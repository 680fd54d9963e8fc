use std::collections::HashSet;

use super::{checker::layouts, is_mine, opened};
use crate::{
    engine::{Rng, Rules, Session, codec, job::Job},
    games::minefield::{
        Action, Level, Minefield, Seen, View,
        drills::{Attempt, Drill, Notebook, Progress, generate, mistakes},
        formats::parse_board,
        odds::odds,
        pattern::Pattern,
    },
};

/// The drill's flags are given, and it has no total. Only cells beside a number can be certain.
fn brute_force_safe_cells(view: &View) -> Vec<usize> {
    let (mut near, all) = (view.clone(), Vec::from_iter(0..view.cells.len()));
    let touches_number = |cell| {
        view.shape
            .neighbours(cell)
            .any(|other| view.number(other).is_some())
    };
    all.iter()
        .filter(|&&cell| view.cells[cell] == Seen::Hidden && !touches_number(cell))
        .for_each(|&cell| near.cells[cell] = Seen::Mine);
    let flags: u32 = all
        .iter()
        .filter(|&&cell| view.cells[cell] == Seen::Flag)
        .map(|cell| 1 << cell)
        .sum();
    let fitting = layouts(&near, &all, None)
        .into_iter()
        .filter(|layout| layout & flags == flags);
    let may_be_mines = fitting.fold(0, |union, layout| union | layout);
    all.into_iter()
        .filter(|&cell| near.cells[cell] == Seen::Hidden && may_be_mines >> cell & 1 == 0)
        .collect()
}

#[test]
fn generated_drills_show_their_pattern_however_they_are_turned() {
    let rng = &mut Rng::new(1);
    for (pattern, is_reduced) in Pattern::ALL
        .into_iter()
        .flat_map(|pattern| [(pattern, false), (pattern, true)])
    {
        let mut pictures = HashSet::new();
        for turn in 0..5 * Drill::TURNS {
            let mut attempt =
                Attempt::new(&generate(pattern, is_reduced, rng).turned(turn % Drill::TURNS))
                    .unwrap();
            let seen = attempt.proof().unwrap().pattern.unwrap();
            assert_eq!((seen.pattern, seen.is_reduced), (pattern, is_reduced));
            assert_eq!(attempt.left(), brute_force_safe_cells(attempt.view()));
            pictures.insert(format!("{:?}", attempt.view()));
            attempt
                .left()
                .into_iter()
                .for_each(|cell| attempt.dig(cell));
            assert_eq!(attempt.progress(), Progress::Solved);
        }
        assert!(
            pictures.len() > 25,
            "{pattern:?} has only {}",
            pictures.len()
        );
    }
}

#[test]
fn a_cell_that_is_not_certain_fails_the_try_even_if_it_is_safe() {
    let fresh = Attempt::new(&generate(Pattern::OneTwoOne, false, &mut Rng::new(1))).unwrap();
    let wall = fresh.view().shape.cols;
    for (cell, was_certainly_a_mine) in (0..wall)
        .map(|cell| (cell, false))
        .chain([(wall + 2, true)])
    {
        let mut attempt = fresh.clone();
        attempt.dig(cell);
        fresh.left().into_iter().for_each(|cell| attempt.dig(cell));
        assert_eq!(
            (attempt.progress(), attempt.view()),
            (
                Progress::Failed {
                    cell,
                    was_certainly_a_mine
                },
                fresh.view()
            )
        );
    }
}

#[test]
fn a_slow_move_becomes_a_drill_and_a_quick_game_gives_none() {
    let drills = |times: [u32; 3]| {
        let moves = [17, 7, 5].map(|cell| Action::Open.at(cell)).to_vec();
        let mut game = Session::<Minefield>::replayed(
            0,
            parse_board("x...x-.x.x.-.....-.....").unwrap(),
            moves,
        )
        .unwrap();
        game.set_times(times.into());
        mistakes(game).finish()
    };
    assert_eq!(drills([0, 400, 800]), []);
    assert_eq!(
        drills([0, 6000, 6400])
            .iter()
            .map(|drill| drill.pattern)
            .collect::<Vec<_>>(),
        [Some(Pattern::OneOne)]
    );
}

#[test]
fn most_needless_losses_at_expert_become_drills() {
    let (mut losses, mut drilled) = (0, 0);
    for seed in 0..100 {
        let (rng, deal) = (
            &mut Rng::new(seed),
            opened(Level::Expert.setup(), true, seed).deal_again(),
        );
        let mut game = Session::<Minefield>::replayed(
            0,
            deal.clone(),
            vec![Action::Open.at(deal.start.unwrap())],
        )
        .unwrap();
        for _ in 0..5 + rng.below(60) {
            let (view, chances) = (game.state().view(), odds(game.state().view()).finish());
            let safe =
                (0..480).find(|&cell| view.cells[cell].can_open() && chances[cell].mine == 0.0);
            game.play(Action::Open.at(safe.unwrap())).unwrap();
        }
        let mines: Vec<usize> = (0..480)
            .filter(|&cell| is_mine(game.state(), cell))
            .collect();
        game.play(Action::Open.at(mines[rng.below(99)])).unwrap();
        assert!(game.state().status().is_over());
        let drills = mistakes(game).finish();
        assert!(drills.iter().all(|drill| {
            (0..Drill::TURNS).all(|turn| Attempt::new(&drill.turned(turn)).is_some())
        }));
        (losses, drilled) = (losses + 1, drilled + drills.len());
    }
    assert!(drilled * 10 >= losses * 9, "{drilled} of {losses}");
}

#[test]
fn a_drill_comes_back_until_it_is_quick_twice_in_a_row() {
    let (rng, mut notebook) = (&mut Rng::new(1), Notebook::default());
    let own = generate(Pattern::OneTwo, true, rng);
    notebook.add_own(vec![own.clone(), own.clone()]);
    assert_eq!(notebook.due(), 1);
    for (time, comes_back) in [
        (None, true),
        (Some(1000), true),
        (Some(9000), true),
        (Some(1000), true),
        (Some(2000), false),
    ] {
        let card = notebook.next(None, rng);
        assert!(card.is_own && card.drill == own);
        assert_eq!(notebook.record(card, time, 5000), comes_back);
        let between = notebook.next(Some(Pattern::OneOne), rng);
        assert!(!notebook.next(None, rng).is_own, "never twice running");
        assert!(!notebook.record(between, Some(500), 5000));
        notebook = codec::from_text(&codec::to_text(&notebook)).unwrap();
    }
    let score = notebook.score(Some(Pattern::OneTwo));
    assert_eq!(
        (
            notebook.due(),
            score.tried,
            score.right,
            score.latest_mean_ms(),
            score.first_mean_ms()
        ),
        (0, 5, 4, Some(3250), None)
    );
}

#[test]
fn a_newcomer_meets_each_pattern_and_sees_progress() {
    let (rng, mut notebook, mut met) = (&mut Rng::new(1), Notebook::default(), Vec::new());
    for round in 0..40 {
        let card = notebook.next(None, rng);
        met.extend(card.drill.pattern);
        notebook.record(card, Some(if round < 20 { 3000 } else { 1000 }), 5000);
    }
    assert_eq!(met[..4], Pattern::ALL);
    let score = notebook.score(Some(Pattern::OneTwoTwoOne));
    assert_eq!(
        (score.tried, score.first_mean_ms(), score.latest_mean_ms()),
        (10, Some(3000), Some(1000))
    );
}
