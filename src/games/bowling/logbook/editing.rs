//! Changing sheets that are put away. Each change is a move on its sheet, and can be taken back.

use super::{Kept, sheets};
use crate::{
    engine::{
        Id, Rules, Store,
        archive::{self, Filing},
        database::Refused,
        finished::FinishedGame,
        saved_game,
    },
    games::bowling::{
        details::Detail,
        scorekeeper::{Bowler, Entry, Scorekeeper},
    },
};

#[derive(Clone)]
pub enum Edit {
    Describe(Vec<Detail>),
    /// One person's game. The sheet goes with its last one.
    Delete {
        seat: u8,
    },
    /// Makes a sheet with no owner this profile's, and links the row that bears its name.
    Claim(Bowler),
    Rename {
        from: String,
        to: Bowler,
    },
}

impl Edit {
    /// `None` where the sheet goes. A move that the rules refuse changes nothing.
    fn applied_to(&self, mut kept: Kept) -> Option<Kept> {
        let keeper = kept.session.state();
        let entries: Vec<Entry> = match self {
            Self::Describe(details) => details.iter().cloned().map(Entry::Describe).collect(),
            Self::Delete { .. } if keeper.sheet.rows.len() == 1 => return None,
            &Self::Delete { seat } => vec![Entry::Leave { seat }],
            Self::Claim(owner) => {
                kept.notes.owner = kept.notes.owner.or(owner.profile);
                Vec::from_iter(keeper.renaming(&owner.name, owner))
            }
            Self::Rename { from, to } => Vec::from_iter(keeper.renaming(from, to)),
        };
        for entry in entries {
            let _ = kept.session.play(entry);
        }
        Some(kept)
    }
}

/// Some sheets before a change and after it. `None` is one that isn't there.
pub struct Revision(Vec<(Id, [Option<Kept>; 2])>);

impl Revision {
    pub async fn of(store: &Store, ids: &[Id], edit: &Edit) -> Result<Self, Refused> {
        let revise = |kept: Kept| (kept.id(), [Some(kept.clone()), edit.applied_to(kept)]);
        let sheets = sheets(store, ids).await?;
        Ok(Self(sheets.into_iter().map(revise).collect()))
    }

    pub fn adding(sheets: Vec<Kept>) -> Self {
        let add = |kept: Kept| (kept.id(), [None, Some(kept)]);
        Self(sheets.into_iter().map(add).collect())
    }

    /// Makes the change, or takes it back. Where the archive refuses, nothing changes.
    pub async fn store(&self, store: &Store, forward: bool, now: u64) -> Result<(), Refused> {
        let saves = saved_game::list(store, Scorekeeper::NAME);
        let (mut filings, mut on_disk) = (Vec::new(), Vec::new());
        for (id, states) in &self.0 {
            let mut state = states[usize::from(forward)].clone();
            if let Some(kept) = &mut state {
                // Never back in time, or the archive would keep the sheet that it has.
                kept.notes.changed_at = kept.notes.changed_at.max(Some(now));
            }
            let finished = state.as_ref().filter(|kept| kept.session.is_over());
            filings.push(match finished {
                Some(kept) => Filing::File(FinishedGame::of(kept)),
                None => Filing::Withdraw(*id),
            });
            if finished.is_none() || saves.iter().any(|save| save.id == *id) {
                on_disk.push((*id, state));
            }
        }
        archive::commit(store, filings, Vec::new()).await?;
        for (id, state) in on_disk {
            match state {
                Some(mut kept) => kept.write(store),
                None if saves.iter().any(|save| save.id == id) => {
                    store.take(&saved_game::prefix(Scorekeeper::NAME, id));
                }
                None => {}
            }
        }
        Ok(())
    }
}
