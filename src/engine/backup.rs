//! The backup file: a first line that says how much follows, then a part on each line. It is
//! written and read a part at a time, so its size is bounded by the disk and not by memory.

use serde::{Deserialize, Serialize};

use super::{
    Entries,
    codec::{self, Unreadable},
    database::Row,
    finished::FinishedGame,
};

/// Keys that describe this browser alone, such as who is signed in.
pub const LOCAL_PREFIX: &str = "local.";
/// In bytes. Release 1 wrote one line, which has to be read whole.
pub const VERSION_1_LIMIT: u64 = 1_000_000_000;
const MAGIC: &str = "fliperama-backup ";
const VERSION: u32 = 2;
/// The first line is no longer than this, in bytes.
const HEADER_ROOM: usize = 64;
/// For the first line, a byte-order mark and blank lines at the end, in bytes.
const SLACK: u64 = 1024;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Disk(Entries),
    Games(#[serde(with = "codec::nested")] Vec<FinishedGame>),
    /// Decks and cards.
    Items(Vec<Row>),
    Photo(Row),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable(Unreadable),
    /// The file is far larger than the backup that its first line describes.
    Padded,
}

impl From<Unreadable> for Fault {
    fn from(cause: Unreadable) -> Self {
        Self::Unreadable(cause)
    }
}

#[derive(Default)]
pub struct Writer {
    parts: u64,
    bytes: u64,
}

impl Writer {
    pub fn line(&mut self, part: &Part) -> String {
        let line = codec::encode(part) + "\n";
        self.parts += 1;
        self.bytes += line.len() as u64;
        line
    }

    /// Goes before all the lines.
    pub fn first_line(self) -> String {
        format!("{MAGIC}v{VERSION}.{}.{}\n", self.parts, self.bytes)
    }
}

enum Expecting {
    Header,
    Version1,
    Parts(u64),
}

pub struct Reader {
    file_size: u64,
    expecting: Expecting,
    /// The bytes since the last end of a line.
    line: Vec<u8>,
}

impl Reader {
    pub fn new(file_size: u64) -> Self {
        Self {
            file_size,
            expecting: Expecting::Header,
            line: Vec::new(),
        }
    }

    /// Takes the next piece of the file, and returns the parts that it completes.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<Vec<Part>, Fault> {
        let mut parts = Vec::new();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend(piece);
            let is_whole = piece.ends_with(b"\n");
            if matches!(self.expecting, Expecting::Header)
                && (is_whole || self.line.len() >= HEADER_ROOM)
            {
                self.read_header()?;
            }
            if is_whole {
                parts.extend(self.read_line()?);
            }
        }
        Ok(parts)
    }

    /// Returns the last parts, where the file is whole.
    pub fn finish(mut self) -> Result<Vec<Part>, Fault> {
        let parts = self.feed(b"\n")?;
        match self.expecting {
            Expecting::Parts(0) => Ok(parts),
            _ => Err(Unreadable::Damaged.into()),
        }
    }

    /// Leaves in `line` what follows the header.
    fn read_header(&mut self) -> Result<(), Fault> {
        let start =
            String::from_utf8_lossy(&self.line[..self.line.len().min(HEADER_ROOM)]).into_owned();
        let (before, rest) = start.split_once(MAGIC).ok_or(Unreadable::Damaged)?;
        if !before.trim_start_matches('\u{feff}').trim().is_empty() {
            return Err(Unreadable::Damaged.into());
        }
        let fields = rest.trim().trim_start_matches('v').split('.');
        let numbers: Vec<Option<u64>> = fields.map(|field| field.parse().ok()).collect();
        match numbers[..] {
            [Some(1), ..] if self.file_size > VERSION_1_LIMIT => {
                return Err(Unreadable::TooLarge.into());
            }
            [Some(1), ..] => {
                self.line.drain(..before.len() + MAGIC.len());
                self.expecting = Expecting::Version1;
            }
            [Some(2), Some(parts), Some(bytes)] => {
                // An editor may have given each line a carriage return.
                if self.file_size > bytes.saturating_add(parts).saturating_add(SLACK) {
                    return Err(Fault::Padded);
                }
                self.line.clear();
                self.expecting = Expecting::Parts(parts);
            }
            [Some(3..), ..] => return Err(Unreadable::Newer.into()),
            _ => return Err(Unreadable::Damaged.into()),
        }
        Ok(())
    }

    fn read_line(&mut self) -> Result<Vec<Part>, Unreadable> {
        let line = std::mem::take(&mut self.line);
        let text = str::from_utf8(line.trim_ascii()).map_err(|_| Unreadable::Damaged)?;
        match self.expecting {
            _ if text.is_empty() => Ok(Vec::new()),
            Expecting::Version1 => {
                let (entries, blobs): (Entries, Vec<Row>) = codec::decode(text)?;
                self.expecting = Expecting::Parts(0);
                Ok([Part::Disk(entries)]
                    .into_iter()
                    .chain(blobs.into_iter().map(Part::Photo))
                    .collect())
            }
            Expecting::Parts(left @ 1..) => {
                self.expecting = Expecting::Parts(left - 1);
                Ok(vec![codec::decode(text)?])
            }
            Expecting::Parts(0) | Expecting::Header => Err(Unreadable::Damaged),
        }
    }
}
