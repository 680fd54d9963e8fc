//! The names of games, profiles, decks, cards and photos.

use super::codec;

/// The time in milliseconds above `RANDOM_BITS` random bits, so ids made later are larger.
pub type Id = u64;

pub const RANDOM_BITS: u32 = 20;

/// In milliseconds since 1970.
pub fn made_at(id: Id) -> u64 {
    id >> RANDOM_BITS
}

/// The id for a second copy of something, where both must stay. The same content always gets the
/// same one, so restoring a backup twice makes no third copy.
pub fn twin(id: Id, content: &[u8]) -> Id {
    id.wrapping_add(1 + Id::from(codec::checksum(content)) % (1 << RANDOM_BITS))
}

/// The id that a key has right after `prefix`, in sixteen hexadecimal digits.
pub fn after(prefix: &str, key: &str) -> Option<Id> {
    Id::from_str_radix(key.strip_prefix(prefix)?.get(..16)?, 16).ok()
}

/// Stands for an id in a link, and doesn't tell when it was made.
pub fn public(id: Id) -> u32 {
    super::codec::checksum(&id.to_le_bytes())
}
