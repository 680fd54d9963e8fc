//! A password's hash: salted PBKDF2 with HMAC-SHA-256, stored with its count of rounds.

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::job::Job;

/// What OWASP advises. It takes long enough that the page must not wait for it.
pub const ROUNDS: u32 = 600_000;
/// Of every hash from before the count was stored.
pub(super) const FIRST_ROUNDS: u32 = 20_000;
const ROUNDS_PER_STEP: u32 = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Password {
    pub salt: Vec<u8>,
    pub hash: Vec<u8>,
    pub rounds: u32,
}

/// A hash of 32 bytes that is yet to be worked out.
pub struct Derivation {
    pub password: Vec<u8>,
    pub salt: Vec<u8>,
    pub rounds: u32,
}

impl Derivation {
    /// For a page with no Web Crypto. The `pbkdf2` crate can't stop between rounds.
    pub fn in_steps(self) -> impl Job<Output = Vec<u8>> {
        let keyed = Hmac::<Sha256>::new_from_slice(&self.password).expect("any key fits HMAC");
        let mut block = [&self.salt[..], &1u32.to_be_bytes()].concat();
        let (mut hash, mut left) = (vec![0; 32], self.rounds);
        move || {
            for _ in 0..left.min(ROUNDS_PER_STEP) {
                block = keyed
                    .clone()
                    .chain_update(&block)
                    .finalize()
                    .into_bytes()
                    .to_vec();
                hash.iter_mut()
                    .zip(&block)
                    .for_each(|(sum, byte)| *sum ^= byte);
                left -= 1;
            }
            (left == 0).then(|| hash.clone())
        }
    }
}
