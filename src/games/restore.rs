//! Merging a backup into this browser: all of it, or nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    catalogue::{self, KINDS},
    trunfo::store::{Decks, release1},
};
use crate::engine::{
    Entries, Id, Store,
    archive::{self, Filing, outbox},
    backup::{self, LOCAL_PREFIX, Part, Reader},
    codec::{self, Unreadable},
    database::{Refused, Row, Write},
    finished::{FinishedGame, Summary},
    id,
    memory::scratch_store,
    merge::{Change, Copy, Effect},
    profile, saved_game, upgrade,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub games: usize,
    pub cards: usize,
    pub profiles: usize,
}

impl Counts {
    pub fn total(self) -> usize {
        self.games + self.cards + self.profiles
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub added: Counts,
    pub updated: Counts,
    /// False where everything was already here, settings and untouched boards included.
    pub has_changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    File(backup::Fault),
    /// With what would have been stored.
    NoRoom(Report),
}

impl<Cause: Into<backup::Fault>> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::File(cause.into())
    }
}

impl From<Refused> for Failure {
    fn from(_: Refused) -> Self {
        Self::NoRoom(Report::default())
    }
}

/// `next_piece` gives the file's bytes in order, then `None`.
pub async fn restore(
    store: &Store,
    file_size: u64,
    next_piece: impl AsyncFnMut() -> Option<Vec<u8>>,
) -> Result<Report, Failure> {
    let mut file = Contents::default();
    let restored = async {
        file.read(store, file_size, next_piece).await?;
        file.merge_into(store).await
    }
    .await;
    if restored.is_err() && !file.new_photos.is_empty() {
        let removals = file
            .new_photos
            .into_iter()
            .map(|key| Write::photo(key, None));
        // Any that stay belong to no card, so the sweep frees them.
        let _ = store.commit(removals.collect()).await;
    }
    restored
}

/// What the file holds. Photos are stored as they come, so that they never all sit in memory;
/// nothing shows one until its card is committed.
#[derive(Default)]
struct Contents {
    entries: Entries,
    finished: Vec<FinishedGame>,
    items: Vec<Row>,
    new_photos: Vec<String>,
    has_refused_photo: bool,
}

impl Contents {
    async fn read(
        &mut self,
        store: &Store,
        file_size: u64,
        mut next_piece: impl AsyncFnMut() -> Option<Vec<u8>>,
    ) -> Result<(), Failure> {
        let present: BTreeSet<String> = store.photo_keys().await?.into_iter().collect();
        let mut reader = Reader::new(file_size);
        while let Some(piece) = next_piece().await {
            self.take(store, reader.feed(&piece)?, &present).await;
        }
        self.take(store, reader.finish()?, &present).await;
        for (_, text) in &self.entries {
            codec::unseal_up_to(u32::MAX, text)?;
        }
        Ok(())
    }

    async fn take(&mut self, store: &Store, parts: Vec<Part>, present: &BTreeSet<String>) {
        let mut photos = Vec::new();
        for part in parts {
            match part {
                Part::Disk(entries) => self.entries.extend(entries),
                Part::Games(games) => self.finished.extend(games),
                Part::Items(rows) => self.items.extend(rows),
                Part::Photo((key, _)) if present.contains(&key) || self.has_refused_photo => {}
                Part::Photo((key, bytes)) => photos.push(Write::photo(key, Some(bytes))),
            }
        }
        if !photos.is_empty() {
            self.new_photos
                .extend(photos.iter().map(|photo| photo.key.clone()));
            self.has_refused_photo = store.commit(photos).await.is_err();
        }
    }

    async fn merge_into(&mut self, store: &Store) -> Result<Report, Failure> {
        let theirs = scratch_store(std::mem::take(&mut self.entries));
        let finished = self.finished_games(&theirs);
        let mut decks = Decks::from_rows(&theirs, std::mem::take(&mut self.items));
        let old_decks = release1::read(&theirs, store, &theirs.keys(release1::PREFIX)).await?;
        decks.apply(decks.merge(old_decks).edit);
        if theirs
            .unreadable()
            .iter()
            .any(|(_, cause)| *cause == Unreadable::Newer)
        {
            return Err(Unreadable::Newer.into());
        }

        outbox::flush(store).await?;
        let cards = Decks::load(store).await?.merge(decks);
        let mut report = Report::default();
        (report.added.cards, report.updated.cards) = (cards.added, cards.updated);
        let mut entries = missing_entries(store, &theirs);
        report.added.profiles = (entries.iter())
            .filter(|(key, _)| key.starts_with(profile::PREFIX))
            .count();
        let mut filings = Vec::new();
        for mut change in game_changes(store, &theirs, finished).await? {
            let counts = match change.effect {
                Effect::Added | Effect::Twin => &mut report.added,
                Effect::Updated => &mut report.updated,
            };
            counts.games += usize::from(change.was_played);
            entries.append(&mut change.entries);
            filings.extend(change.filing);
        }
        let writes = cards.edit.writes();
        report.has_changed = !(entries.is_empty() && filings.is_empty() && writes.is_empty());

        let has_room = !self.has_refused_photo
            && store.database().is_durable()
            && store.has_room_for(&entries);
        if !has_room || archive::commit(store, filings, writes).await.is_err() {
            return Err(Failure::NoRoom(report));
        }
        store.write_all(entries);
        Ok(report)
    }

    /// The file's archive, with what it had yet to file, whichever release wrote it.
    fn finished_games(&mut self, theirs: &Store) -> BTreeMap<Id, FinishedGame> {
        let (upgraded, conclude) = catalogue::prepare_upgrade(theirs);
        conclude(theirs);
        let games = upgraded.into_iter().chain(self.finished.drain(..));
        let mut finished: BTreeMap<Id, FinishedGame> =
            games.map(|game| (game.summary.id, game)).collect();
        for (_, filing) in outbox::waiting(theirs) {
            match filing {
                Filing::File(game) | Filing::Replace(game) => {
                    finished.insert(game.summary.id, game)
                }
                Filing::Withdraw(id) => finished.remove(&id),
            };
        }
        finished
    }
}

/// Profiles, settings, fronts and the half-typed card, where this browser has none of its own.
fn missing_entries(ours: &Store, theirs: &Store) -> Entries {
    let handled_apart = [
        LOCAL_PREFIX,
        saved_game::PREFIX,
        outbox::PREFIX,
        upgrade::RECORD_PREFIX,
        release1::PREFIX,
    ];
    let mut entries = theirs.entries("");
    entries.retain(|(key, _)| {
        !handled_apart.iter().any(|prefix| key.starts_with(prefix)) && ours.read(key).is_none()
    });
    entries
}

async fn game_changes(
    ours: &Store,
    theirs: &Store,
    mut finished: BTreeMap<Id, FinishedGame>,
) -> Result<Vec<Change>, Refused> {
    let mut changes = Vec::new();
    for kind in &KINDS {
        let prefix = saved_game::game_prefix(kind.name);
        let saves = theirs.keys(&prefix);
        let mut ids: BTreeSet<Id> = saves
            .iter()
            .filter_map(|key| id::after(&prefix, key))
            .collect();
        ids.extend(
            (finished.values())
                .filter(|game| game.summary.game == kind.name)
                .map(|game| game.summary.id),
        );
        let ids = Vec::from_iter(ids);
        for (id, filed_here) in ids
            .iter()
            .copied()
            .zip(archive::summaries(ours, &ids).await?)
        {
            let their_finished = finished.remove(&id);
            let our_finished = match (filed_here, &their_finished) {
                (None, _) => None,
                (Some(here), Some(there)) if is_same_game(&here, &there.summary) => {
                    changes.extend(missing_scores(&here, there));
                    continue;
                }
                (Some(_), _) => archive::game(ours, id).await?,
            };
            let our_copy = Copy {
                store: ours,
                finished: our_finished,
            };
            for change in (kind.merge)(
                id,
                our_copy,
                Copy {
                    store: theirs,
                    finished: their_finished,
                },
            ) {
                let is_known = change.effect == Effect::Twin
                    && (saved_game::describe(ours, kind.name, change.id).is_some()
                        || archive::summaries(ours, &[change.id]).await?[0].is_some());
                changes.extend((!is_known).then_some(change));
            }
        }
    }
    Ok(changes)
}

/// Whoever it counts for, since one of its players may have deleted it.
fn is_same_game(ours: &Summary, theirs: &Summary) -> bool {
    *ours
        == Summary {
            scores: ours.scores.clone(),
            ..theirs.clone()
        }
}

fn missing_scores(ours: &Summary, theirs: &FinishedGame) -> Option<Change> {
    let mut whole = theirs.clone();
    whole
        .summary
        .scores
        .retain(|score| ours.score_of(score.profile).is_none());
    if whole.summary.scores.is_empty() {
        return None;
    }
    whole.summary.scores.extend(&ours.scores);
    Some(Change {
        id: ours.id,
        effect: Effect::Updated,
        entries: Vec::new(),
        filing: Some(Filing::Replace(whole)),
        was_played: true,
    })
}
