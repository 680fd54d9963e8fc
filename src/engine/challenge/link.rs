//! What a challenge's link says. Nothing in it is believed until `Kind::verify` has replayed it.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use serde::{Deserialize, Serialize};

use crate::engine::{
    Occasion,
    codec::{self, Unreadable},
    link::LIMIT,
};

/// Starts a challenge's fragment, and no other link's.
pub const MARK: char = 'c';
/// In characters.
const MAX_NAME: usize = 40;
const MAX_MOVES: usize = 20_000;
/// The times of moves travel in tenths of a second. The total is exact.
const TICK_MS: u32 = 100;
/// A pause is written in groups of this many bits, so a quick one takes few.
const PAUSE_GROUP: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    Unaided,
    /// The deal was chosen, or played before.
    KnewDeal,
    Helped,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// `Rules::NAME`.
    pub game: String,
    pub occasion: Occasion,
    /// Tells this game from the others at the same occasion, under whatever name it is sent.
    pub run: u32,
    pub name: String,
    pub help: Help,
    pub(super) terms: Vec<u8>,
    pub elapsed_ms: u32,
    pub(super) moves: Moves,
}

/// For each move, its code in `width` bits, and then, in a timed game, the pause before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Moves {
    count: usize,
    width: u32,
    bits: Vec<u8>,
}

impl Moves {
    /// `times` is empty in a game with no clock.
    pub fn pack(codes: &[u32], times: &[u32]) -> io::Result<Self> {
        let width = codes.iter().max().unwrap_or(&0).max(&1).ilog2() + 1;
        let (mut writer, mut last_tick) = (BitWriter::endian(Vec::new(), BigEndian), 0);
        for (nth, &code) in codes.iter().enumerate() {
            writer.write_var(width, code)?;
            if let Some(ms) = times.get(nth) {
                let tick = last_tick.max(ms / TICK_MS);
                writer.write_unsigned_vbr::<PAUSE_GROUP, u32>(tick - last_tick)?;
                last_tick = tick;
            }
        }
        writer.byte_align()?;
        Ok(Self {
            count: codes.len(),
            width,
            bits: writer.into_writer(),
        })
    }

    /// Each move's code, and its time.
    pub fn unpack(&self, is_timed: bool) -> io::Result<Vec<(u32, u32)>> {
        let (mut reader, mut ms) = (BitReader::endian(&self.bits[..], BigEndian), 0u32);
        let next = |_| {
            let code = reader.read_var(self.width)?;
            if is_timed {
                let pause: u32 = reader.read_unsigned_vbr::<PAUSE_GROUP, _>()?;
                ms = ms.saturating_add(pause.saturating_mul(TICK_MS));
            }
            Ok((code, ms))
        };
        (0..self.count).map(next).collect()
    }
}

impl Link {
    /// Under this name, as far as a link takes it.
    pub fn signed(self, name: &str) -> Self {
        let printable = name.trim().chars().filter(|letter| !letter.is_control());
        Self {
            name: printable.take(MAX_NAME).collect(),
            ..self
        }
    }

    pub fn to_fragment(&self) -> Result<String, Unreadable> {
        let fragment = format!("{MARK}{}", codec::encode(self));
        let fits = fragment.len() <= LIMIT && self.moves.count <= MAX_MOVES;
        fits.then_some(fragment).ok_or(Unreadable::TooLarge)
    }

    pub fn from_fragment(fragment: &str) -> Result<Self, Unreadable> {
        if fragment.len() > LIMIT {
            return Err(Unreadable::TooLarge);
        }
        let link: Self = codec::decode(fragment.strip_prefix(MARK).ok_or(Unreadable::Damaged)?)?;
        let is_sound = link.moves.count <= MAX_MOVES
            && link.name.chars().count() <= MAX_NAME
            && !link.name.contains(char::is_control);
        is_sound.then_some(link).ok_or(Unreadable::Damaged)
    }
}

/// The fragments of the challenges in a text, such as a pasted chat.
pub fn fragments_in(text: &str) -> impl Iterator<Item = &str> {
    let is_past_end = |letter: char| !(letter.is_ascii_alphanumeric() || "-_".contains(letter));
    text.split('#').skip(1).filter_map(move |rest| {
        let (version, body) = rest.split_once('.')?;
        version
            .strip_prefix(MARK)?
            .strip_prefix('v')?
            .parse::<u32>()
            .ok()?;
        Some(&rest[..version.len() + 1 + body.find(is_past_end).unwrap_or(body.len())])
    })
}
