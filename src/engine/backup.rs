//! The backup file: every stored value and every picture, which merge into another browser's.

use super::{
    codec::{self, Unreadable},
    vault::{Entries, Vault},
};

/// In bytes.
pub const LIMIT: usize = 100_000_000;
/// Keys that describe this browser alone, such as who is signed in.
pub const LOCAL_PREFIX: &str = "local.";
const HEADER: &str = "fliperama-backup";

pub type Blobs = Vec<(String, Vec<u8>)>;

#[derive(Debug, PartialEq)]
pub struct Backup {
    pub entries: Entries,
    pub blobs: Blobs,
}

impl Backup {
    pub fn of(vault: &mut Vault, blobs: Blobs) -> Self {
        let mut entries = vault.entries("");
        entries.retain(|(key, _)| !key.starts_with(LOCAL_PREFIX));
        Self { entries, blobs }
    }

    pub fn to_text(&self) -> String {
        format!(
            "{HEADER} {}\n",
            codec::encode(&(&self.entries, &self.blobs))
        )
    }

    /// Checks the whole file, so that a bad one changes nothing.
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let body = text
            .trim_start_matches('\u{feff}')
            .trim_ascii()
            .strip_prefix(HEADER)
            .ok_or(Unreadable::Damaged)?;
        let (entries, blobs): (Entries, Blobs) = codec::decode(body.trim_ascii())?;
        for (_, text) in &entries {
            codec::unseal(text)?;
        }
        Ok(Self { entries, blobs })
    }
}
