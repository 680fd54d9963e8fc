//! The one text form of saves, links and backups: `v1.` and base64url of a payload and its CRC-32.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Serialize, de::DeserializeOwned};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Cut short, altered or never ours.
    Damaged,
    /// Written by a later release.
    Newer,
    /// Past a limit that `docs/formats.md` states.
    TooLarge,
}

pub fn encode<T: Serialize + ?Sized>(value: &T) -> String {
    seal(to_bytes(value))
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    from_bytes(&unseal(text)?)
}

pub fn to_bytes<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    let Ok(bytes) = postcard::to_allocvec(value) else {
        unreachable!("stored types have known lengths")
    };
    bytes
}

pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(Unreadable::Damaged),
    }
}

pub fn checksum(bytes: &[u8]) -> u32 {
    // One table of 1 kB: the faster crates carry sixteen.
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

pub fn seal(mut payload: Vec<u8>) -> String {
    payload.extend(checksum(&payload).to_le_bytes());
    format!("v{VERSION}.{}", URL_SAFE_NO_PAD.encode(payload))
}

pub fn unseal(text: &str) -> Result<Vec<u8>, Unreadable> {
    let (version, body) = text
        .strip_prefix('v')
        .and_then(|rest| rest.split_once('.'))
        .ok_or(Unreadable::Damaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err(Unreadable::Newer),
        _ => return Err(Unreadable::Damaged),
    }
    let mut bytes = URL_SAFE_NO_PAD
        .decode(body)
        .map_err(|_| Unreadable::Damaged)?;
    match bytes.split_last_chunk() {
        Some((payload, sum)) if checksum(payload).to_le_bytes() == *sum => {
            bytes.truncate(bytes.len() - 4);
            Ok(bytes)
        }
        _ => Err(Unreadable::Damaged),
    }
}
