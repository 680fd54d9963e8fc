mod analysis;
pub mod checker;
mod dealer;
mod drills;
mod formats;
mod hint;
mod odds;
mod patterns;
mod recordings;
mod review;
mod rules;

use super::{Action, Minefield, Seen, Setup, formats::parse_board};
use crate::engine::{Rng, Rules, job::Job};

/// A typed board after digging these cells.
pub fn played(board: &str, digs: &[usize]) -> Minefield {
    let mut game = Minefield::start(&parse_board(board).unwrap()).unwrap();
    for &cell in digs {
        game.play(Action::Open.at(cell)).unwrap();
    }
    game
}

/// A dealt board after its first click.
pub fn opened(setup: Setup, no_guess: bool, seed: u64) -> Minefield {
    let mut rng = Rng::new(seed);
    let start = rng.below(setup.shape.cells());
    let deal = super::dealer::deal(setup, start, no_guess, rng).finish();
    let mut game = Minefield::start(&deal).unwrap();
    game.play(Action::Open.at(start)).unwrap();
    game
}

/// Digs a cell if it is safe and does not end the game.
pub fn dig_if_safe(game: &mut Minefield, cell: usize) {
    let mut next = game.clone();
    if next.play(Action::Open.at(cell)).is_ok() && !next.status().is_over() {
        *game = next;
    }
}

pub fn is_mine(game: &Minefield, cell: usize) -> bool {
    game.deal_again().is_mine(cell)
}

/// A small unfinished game with scattered numbers and flags, right and wrong.
fn small_position(seed: u64) -> Option<Minefield> {
    let rng = &mut Rng::new(seed);
    let (rows, cols) = (1 + rng.below(4), 3 + rng.below(4));
    let mines = 1 + rng.below(rows * cols / 3);
    let mut game = opened(Setup::new(rows, cols, mines), false, seed);
    for _ in 0..rng.below(8) {
        dig_if_safe(&mut game, rng.below(rows * cols));
    }
    for _ in 0..rng.below(3) {
        _ = game.play(Action::Flag.at(rng.below(rows * cols)));
    }
    (!game.status().is_over()).then_some(game)
}

/// The board as text: `.` hidden, `F` flag, `?`, a digit, `*` mine, `!` exploded, `W` wrong flag.
fn picture(game: &Minefield) -> String {
    let symbol = |seen: &Seen| match *seen {
        Seen::Hidden => '.',
        Seen::Flag => 'F',
        Seen::Question => '?',
        Seen::Open(number) => char::from(b'0' + number),
        Seen::Mine => '*',
        Seen::Exploded => '!',
        Seen::WrongFlag => 'W',
    };
    let rows = game.view().cells.chunks(game.view().shape.cols);
    let rows: Vec<String> = rows.map(|row| row.iter().map(symbol).collect()).collect();
    rows.join("-")
}
