//! How values become bytes and text. The text form of saves, links and backups is `v<version>.`
//! and base64url of a payload and its CRC-32.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Serialize, de::DeserializeOwned};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Cut short, altered or never ours.
    Damaged,
    /// Written by a later release.
    Newer,
    /// Past a limit that `docs/formats.md` states.
    TooLarge,
}

/// A type that is saved. Postcard is positional, so any change to its fields needs the next
/// `VERSION`, and an `upgrade` that still reads every earlier one.
pub trait Stored: Serialize + DeserializeOwned {
    const VERSION: u32 = 1;

    /// Takes a value of an earlier version off the front of `input`.
    fn upgrade(_version: u32, _input: &mut &[u8]) -> Result<Self, Unreadable> {
        Err(Unreadable::Damaged)
    }
}

impl Stored for bool {}
impl Stored for u8 {}
impl Stored for u32 {}
impl Stored for u64 {}
impl Stored for usize {}
impl Stored for String {}

impl<T: Stored> Stored for Vec<T> {
    const VERSION: u32 = T::VERSION;

    fn upgrade(version: u32, input: &mut &[u8]) -> Result<Self, Unreadable> {
        let count: usize = take(input)?;
        (0..count).map(|_| T::upgrade(version, input)).collect()
    }
}

impl<T: Stored> Stored for Option<T> {
    const VERSION: u32 = T::VERSION;

    fn upgrade(version: u32, input: &mut &[u8]) -> Result<Self, Unreadable> {
        let is_some: bool = take(input)?;
        is_some.then(|| T::upgrade(version, input)).transpose()
    }
}

pub fn to_bytes<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    postcard::to_allocvec(value).expect("stored types have known lengths")
}

/// Takes one value off the front of `input`.
pub fn take<T: DeserializeOwned>(input: &mut &[u8]) -> Result<T, Unreadable> {
    let (value, rest) = postcard::take_from_bytes(input).map_err(|_| Unreadable::Damaged)?;
    *input = rest;
    Ok(value)
}

pub fn from_bytes<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, Unreadable> {
    let value = take(&mut bytes)?;
    bytes.is_empty().then_some(value).ok_or(Unreadable::Damaged)
}

/// Reads what this version of the type wrote, or an earlier one.
pub fn from_version<T: Stored>(version: u32, mut bytes: &[u8]) -> Result<T, Unreadable> {
    if version == T::VERSION {
        return from_bytes(bytes);
    } else if version > T::VERSION {
        return Err(Unreadable::Newer);
    }
    let value = T::upgrade(version, &mut bytes)?;
    bytes.is_empty().then_some(value).ok_or(Unreadable::Damaged)
}

/// The binary form, for the database: the version, then the value.
pub fn pack<T: Stored>(value: &T) -> Vec<u8> {
    to_bytes(&(T::VERSION, value))
}

pub fn unpack<T: Stored>(mut bytes: &[u8]) -> Result<T, Unreadable> {
    from_version(take(&mut bytes)?, bytes)
}

pub fn checksum(bytes: &[u8]) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

/// The text form of a link, or of a line of a backup.
pub fn encode<T: Serialize + ?Sized>(value: &T) -> String {
    seal(to_bytes(value))
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    from_bytes(&unseal(text)?)
}

pub fn seal(payload: Vec<u8>) -> String {
    seal_as(1, payload)
}

pub fn unseal(text: &str) -> Result<Vec<u8>, Unreadable> {
    unseal_up_to(1, text).map(|(_, payload)| payload)
}

/// The text form of a stored value, under its type's version.
pub fn to_text<T: Stored>(value: &T) -> String {
    seal_as(T::VERSION, to_bytes(value))
}

pub fn from_text<T: Stored>(text: &str) -> Result<T, Unreadable> {
    let (version, payload) = unseal_up_to(T::VERSION, text)?;
    from_version(version, &payload)
}

fn seal_as(version: u32, mut payload: Vec<u8>) -> String {
    payload.extend(checksum(&payload).to_le_bytes());
    format!("v{version}.{}", URL_SAFE_NO_PAD.encode(payload))
}

/// The version and the payload, where that version is at most `newest`.
pub fn unseal_up_to(newest: u32, text: &str) -> Result<(u32, Vec<u8>), Unreadable> {
    let (version, body) = text
        .strip_prefix('v')
        .and_then(|rest| rest.split_once('.'))
        .ok_or(Unreadable::Damaged)?;
    let version = match version.parse() {
        Ok(later) if later > newest => return Err(Unreadable::Newer),
        Ok(0) | Err(_) => return Err(Unreadable::Damaged),
        Ok(version) => version,
    };
    let mut bytes = URL_SAFE_NO_PAD
        .decode(body)
        .map_err(|_| Unreadable::Damaged)?;
    match bytes.split_last_chunk() {
        Some((payload, sum)) if checksum(payload).to_le_bytes() == *sum => {
            bytes.truncate(bytes.len() - 4);
            Ok((version, bytes))
        }
        _ => Err(Unreadable::Damaged),
    }
}

/// For `#[serde(with)]` on a field whose type has versions of its own.
pub mod nested {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{Stored, pack, unpack};

    pub fn serialize<T: Stored, S: Serializer>(value: &T, out: S) -> Result<S::Ok, S::Error> {
        pack(value).serialize(out)
    }

    pub fn deserialize<'de, T: Stored, D: Deserializer<'de>>(input: D) -> Result<T, D::Error> {
        unpack(&Vec::deserialize(input)?).map_err(|_| D::Error::custom("unreadable field"))
    }
}
