//! Challenges: a finished game as a link, which others then play, and the table of their results.

mod link;
mod run;
pub mod table;

pub use link::{Help, Link, MARK, fragments_in};
pub use run::{Kind, Run};

use super::{Rules, Session, codec, day::Day, job::Job};

pub type Dealing<Deal> = Box<dyn Job<Output = Deal>>;

/// How a game travels in a challenge. What these write is a released format.
pub trait Challenge: Rules {
    /// One person's part of a finished game, as a game of its own. `None` where it has no such part.
    fn own_part(session: &Session<Self>) -> Option<(Self::Deal, Vec<Self::Move>)> {
        Some((session.deal().clone(), session.played().to_vec()))
    }

    /// The terms, which are the same bytes in a challenge and in each answer.
    fn write_terms(deal: &Self::Deal) -> Vec<u8> {
        codec::to_bytes(deal)
    }

    fn read_terms(terms: &[u8], _sender: &str) -> Option<Self::Deal> {
        codec::from_bytes(terms).ok()
    }

    /// A move as a number. The largest in a game sets the bits that each one takes.
    fn code(_deal: &Self::Deal, step: &Self::Move) -> u32 {
        let bytes = codec::to_bytes(step).into_iter().rev();
        bytes.fold(0, |code, byte| code << 8 | u32::from(byte))
    }

    fn step_of(_deal: &Self::Deal, code: u32) -> Option<Self::Move> {
        codec::take(&mut &code.to_le_bytes()[..]).ok()
    }

    /// What a player is dealt on accepting the challenge of this run.
    fn deal_against(run: &Session<Self>, _player: &str) -> Self::Deal {
        run.deal().clone()
    }

    /// Where results are not ranked by time.
    fn points(&self) -> Option<u16> {
        None
    }

    /// From 0 to 1, where the position tells it better than the share of the moves that are made.
    fn progress(&self) -> Option<f32> {
        None
    }

    fn daily(_day: Day) -> Option<Dealing<Self::Deal>> {
        None
    }
}
