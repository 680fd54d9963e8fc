//! What can be edited carries the time of its last change, so that of two copies the newer is known.

use serde::{Deserialize, Serialize};

use super::{
    Stored,
    codec::{self, Unreadable},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edited<T> {
    pub value: T,
    /// Milliseconds since 1970. Release 1 kept none.
    changed_at: Option<u64>,
    /// The checksum of the undated value that this one descends from.
    undated_ancestor: Option<u32>,
}

/// Version 1 is the bare value.
impl<T: Serialize + for<'de> Deserialize<'de>> Stored for Edited<T> {
    const VERSION: u32 = 2;

    fn upgrade(_: u32, input: &mut &[u8]) -> Result<Self, Unreadable> {
        codec::take(input).map(Self::undated)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Newer {
    Ours,
    Theirs,
    CannotTell,
}

impl<T: Serialize> Edited<T> {
    pub fn undated(value: T) -> Self {
        Self {
            value,
            changed_at: None,
            undated_ancestor: None,
        }
    }

    /// It is dated after what it replaces, even where that came from a device whose clock is ahead.
    pub fn replacing(before: Option<&Self>, value: T, now: u64) -> Self {
        let after_before = before
            .and_then(|before| before.changed_at)
            .map(|at| at.saturating_add(1));
        Self {
            value,
            changed_at: after_before.max(Some(now)),
            undated_ancestor: before.and_then(Self::lineage),
        }
    }

    pub fn is_dated(&self) -> bool {
        self.changed_at.is_some()
    }

    fn lineage(&self) -> Option<u32> {
        match self.changed_at {
            Some(_) => self.undated_ancestor,
            None => Some(codec::checksum(&codec::to_bytes(&self.value))),
        }
    }
}

impl<T: Serialize + PartialEq> Edited<T> {
    /// Of two that are the same, ours counts as the newer.
    pub fn newer(&self, theirs: &Self) -> Newer {
        let is_related = self.lineage() == theirs.lineage();
        match (self.changed_at, theirs.changed_at) {
            _ if self.value == theirs.value => Newer::Ours,
            (Some(ours), Some(theirs)) if ours > theirs => Newer::Ours,
            (Some(ours), Some(theirs)) if ours < theirs => Newer::Theirs,
            (Some(_), None) if is_related => Newer::Ours,
            (None, Some(_)) if is_related => Newer::Theirs,
            _ => Newer::CannotTell,
        }
    }
}
