//! Calendar dates, for the daily puzzles.

use serde::{Deserialize, Serialize};

use super::Rng;

/// A date on the player's own calendar, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// The chance that everyone shares on this date.
    pub fn rng(self) -> Rng {
        Rng::new(0xDA11_0000_0000 | u64::from(self.0))
    }
}
