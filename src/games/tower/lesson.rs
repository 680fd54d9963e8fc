//! The classic recursion, stopped at any of its lines.
//!
//! Each call makes one move between its two inner calls, so numbering the moves from 1 also
//! numbers the calls: move `m` belongs to a call on `m.trailing_zeros() + 1` discs.

use super::{
    Move,
    three_pegs::{gather, third_peg},
};

pub const PEGS: u8 = 3;
/// The largest tree whose calls can still be told apart on a phone.
pub const MAX_DISCS: u8 = 6;

pub fn move_count(discs: u8) -> usize {
    (1 << discs) - 1
}

/// "Take the `discs` smallest discs from one peg to another."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub discs: u8,
    pub from: u8,
    pub to: u8,
    /// The number of the move that this call makes itself.
    pub number: usize,
}

impl Call {
    pub fn root(discs: u8) -> Self {
        Self {
            discs,
            from: 0,
            to: PEGS - 1,
            number: 1 << (discs - 1),
        }
    }

    /// The calls that clear the smaller discs away and bring them back; `None` for one disc.
    pub fn inner(self) -> Option<[Self; 2]> {
        let offset = 1 << self.discs.checked_sub(2)?;
        let spare = self.spare();
        let call = |from, to, number| Self {
            discs: self.discs - 1,
            from,
            to,
            number,
        };
        Some([
            call(self.from, spare, self.number - offset),
            call(spare, self.to, self.number + offset),
        ])
    }

    pub fn spare(self) -> u8 {
        third_peg(self.from, self.to)
    }

    /// Whether this call and those inside it have made all their moves.
    pub fn is_done(self, played: usize) -> bool {
        played >= self.number + move_count(self.discs - 1)
    }

    /// Whether this call is on the stack while move `number` is made.
    pub fn is_running(self, number: usize) -> bool {
        self.number.abs_diff(number) <= move_count(self.discs - 1)
    }
}

/// The peg of each disc after the first `played` moves.
pub fn board_after(discs: u8, played: usize) -> Vec<u8> {
    let mut board = vec![0; discs.into()];
    let mut moves: Vec<Move> = Vec::new();
    gather(&mut board.clone(), PEGS - 1, &mut moves);
    for (number, step) in (1..=played).zip(moves) {
        board[number.trailing_zeros() as usize] = step.to();
    }
    board
}

/// The lines of a listing that do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The program's one call.
    Start,
    ClearAway,
    Move,
    BringBack,
}

/// A line that has just run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub line: Line,
    /// The call whose line it is; at the start, the first call.
    pub frame: Call,
    /// The call that the line began, or whose move it made.
    pub call: Call,
    /// Moves made so far.
    pub played: usize,
}

pub fn moments(discs: u8) -> Vec<Moment> {
    fn run(line: Line, frame: Call, call: Call, all: &mut Vec<Moment>) {
        let played = all.last().map_or(0, |last| last.played);
        all.push(Moment {
            line,
            frame,
            call,
            played,
        });
        if let Some([first, _]) = call.inner() {
            run(Line::ClearAway, call, first, all);
        }
        all.push(Moment {
            line: Line::Move,
            frame: call,
            call,
            played: call.number,
        });
        if let Some([_, second]) = call.inner() {
            run(Line::BringBack, call, second, all);
        }
    }
    let (mut all, root) = (Vec::new(), Call::root(discs));
    run(Line::Start, root, root, &mut all);
    all
}

impl Moment {
    /// What a pupil may take this moment's call or move to be, in an order that gives nothing away.
    /// Moves are all those that were legal.
    pub fn choices(self, discs: u8) -> Vec<Call> {
        let pairs = (0..PEGS).flat_map(|from| (0..PEGS).map(move |to| (from, to)));
        let (call, board) = (self.call, board_after(discs, self.played.saturating_sub(1)));
        let top = |peg| (1..=discs).find(|&disc| board[usize::from(disc - 1)] == peg);
        let choice = |(from, to): (u8, u8)| {
            let discs = match self.line {
                Line::Move => top(from).filter(|&disc| top(to).is_none_or(|under| disc < under))?,
                _ => Some(call.discs).filter(|_| from == call.from || to == call.to)?,
            };
            (from != to).then_some(Call {
                discs,
                from,
                to,
                ..call
            })
        };
        pairs.filter_map(choice).collect()
    }
}
