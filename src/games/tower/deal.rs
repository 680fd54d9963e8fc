//! Starting positions: the usual stack, a scramble, or a board from an address.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Error;
use crate::engine::Rng;

pub const DISCS: RangeInclusive<u8> = 3..=12;
pub const PEGS: RangeInclusive<u8> = 3..=5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub pegs: u8,
    /// The peg of each disc, smallest first. Any such list is a legal position.
    pub board: Vec<u8>,
}

impl Deal {
    pub fn stacked(discs: u8, pegs: u8) -> Self {
        let board = vec![0; discs.into()];
        Self { pegs, board }
    }

    /// The largest disc starts off the last peg, so that every disc is part of the puzzle.
    pub fn scrambled(discs: u8, pegs: u8, rng: &mut Rng) -> Self {
        loop {
            let board = (1..=discs)
                .map(|disc| rng.below(usize::from(pegs - u8::from(disc == discs))) as u8)
                .collect();
            let deal = Self { pegs, board };
            if deal.home().is_none() {
                return deal;
            }
        }
    }

    /// Reads the `board` and `pegs` parameters of an address.
    pub fn parse(board: &str, pegs: Option<&str>) -> Result<Self, Error> {
        let digit = |byte: &u8| byte.is_ascii_digit().then(|| byte - b'0');
        let pegs = match pegs.map(str::as_bytes) {
            None => Some(*PEGS.start()),
            Some([byte]) => digit(byte),
            Some(_) => None,
        };
        let board: Option<_> = board.as_bytes().iter().map(digit).collect();
        let deal = Self {
            pegs: pegs.ok_or(Error::PegCount)?,
            board: board.ok_or(Error::NotDigits)?,
        };
        deal.check().map(|()| deal)
    }

    /// The peg that holds every disc, unless the deal is scrambled.
    pub fn home(&self) -> Option<u8> {
        common_peg(&self.board)
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        if !PEGS.contains(&self.pegs) {
            Err(Error::PegCount)
        } else if !u8::try_from(self.board.len()).is_ok_and(|discs| DISCS.contains(&discs)) {
            Err(Error::DiscCount)
        } else if self.board.iter().any(|&peg| peg >= self.pegs) {
            Err(Error::NoSuchPeg)
        } else {
            Ok(())
        }
    }
}

pub(super) fn common_peg(board: &[u8]) -> Option<u8> {
    let first = *board.first()?;
    board.iter().all(|&peg| peg == first).then_some(first)
}
