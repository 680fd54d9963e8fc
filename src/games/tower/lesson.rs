//! The classic recursion, stopped after any of its moves.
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
        let spare = third_peg(self.from, self.to);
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

    /// The call, this one or one inside it, that makes move `number`.
    pub fn making(self, number: usize) -> Option<Self> {
        if number == self.number {
            return Some(self);
        }
        self.inner()?[usize::from(number > self.number)].making(number)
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
