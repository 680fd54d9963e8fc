//! Cuts drills out of a game, where the player went wrong or was slow.

use super::{Attempt, Cell, Drill};
use crate::{
    engine::Session,
    games::minefield::{
        Minefield, Seen, Shape,
        hint::Hint,
        review::{Click, Verdict, explain, review},
        rules::MINE,
        task::Task,
    },
};

const MOST_PER_GAME: usize = 3;
const SLOW_MS: u32 = 2000;
/// What fits a phone, and what one try may ask for.
const MOST_SIDE: usize = 11;
const MOST_TARGETS: usize = 12;

/// Mistakes come before slow moves, and the last mistake first.
pub fn mistakes(mut game: Session<Minefield>) -> Task<Vec<Drill>> {
    Task::new(async move {
        let clicks = review(
            game.deal().clone(),
            game.played().to_vec(),
            game.times().to_vec(),
        )
        .await
        .0;
        let wrong = clicks
            .iter()
            .rev()
            .filter(|click| click.verdict.is_mistake());
        let is_slow = |click: &&Click| {
            click.verdict == Verdict::Proven && click.is_long_pause && click.pause_ms >= SLOW_MS
        };
        let mut drills = Vec::new();
        for click in wrong
            .take(MOST_PER_GAME)
            .chain(clicks.iter().filter(is_slow))
        {
            game.seek(click.cursor);
            let explained = explain(game.state().view(), game.timeline()[click.cursor]).await;
            let proof = explained
                .safe_proof
                .or(explained.own_proof)
                .filter(|proof| !proof.mine);
            let drill = proof
                .and_then(|proof| (2..=4).find_map(|margin| cut(game.state(), &proof, margin)));
            drills.extend(drill.filter(|drill| !drills.contains(drill)));
        }
        drills.truncate(MOST_PER_GAME);
        drills
    })
}

/// The cells within `margin` of a proof's numbers, as a board of their own. Numbers on its rim lose
/// the mines that lay outside, which may spoil it.
fn cut(game: &Minefield, proof: &Hint, margin: usize) -> Option<Drill> {
    let (view, whole) = (game.view(), game.view().shape);
    let numbers = proof
        .proof
        .iter()
        .filter(|&&cell| view.number(cell).is_some());
    let (rows, cols): (Vec<usize>, Vec<usize>) = numbers.map(|&cell| whole.row_col(cell)).unzip();
    let span = |lines: &[usize], count: usize| {
        Some(
            lines.iter().min()?.saturating_sub(margin)..count.min(lines.iter().max()? + margin + 1),
        )
    };
    let (rows, cols) = (span(&rows, whole.rows)?, span(&cols, whole.cols)?);
    let shape = Shape {
        rows: rows.len(),
        cols: cols.len(),
    };
    let source = |cell| {
        let (row, col) = shape.row_col(cell);
        (rows.start + row) * whole.cols + cols.start + col
    };
    let kind = |cell| match (view.cells[cell], game.numbers[cell] == MINE) {
        (Seen::Open(_), _) => Cell::Open,
        (Seen::Flag, true) => Cell::Flagged,
        (_, true) => Cell::Mine,
        (_, false) => Cell::Safe,
    };
    let mut drill = Drill {
        shape,
        cells: (0..shape.cells()).map(source).map(kind).collect(),
        key: (0..shape.cells()).find(|&cell| source(cell) == proof.cell)?,
        pattern: None,
    };
    let fits = shape.rows.max(shape.cols) <= MOST_SIDE;
    let attempt = fits.then(|| Attempt::new(&drill))??;
    drill.pattern = attempt.proof()?.pattern.map(|seen| seen.pattern);
    (attempt.left().len() <= MOST_TARGETS).then_some(drill)
}
