//! A digest is one row with something about each real game, so that a logbook of years is one read.
//! It is only a cache: filing a game leaves a mark, and the next reader takes the marked games in.

use serde::{Deserialize, Serialize};

use super::keys;
use crate::engine::{
    Genre, Id, Rules, Store, Stored, codec,
    database::{Access, Refused, Row, Scan, Table, Write},
    finished::{Recording, Summary},
    id,
    saved_game::SavedGame,
};

/// Past this many changes at once, deriving it all again is less work than marking each.
const MOST_MARKS: usize = 200;

#[derive(Serialize, Deserialize)]
struct Digest<T>(Vec<(Id, T)>);

impl<T: Stored> Stored for Digest<T> {
    const VERSION: u32 = T::VERSION;
}

/// For the transaction that changes these games.
pub(super) fn marks<'a>(changed: impl Iterator<Item = &'a Summary>) -> Vec<Write> {
    let mut real: Vec<&Summary> = changed
        .filter(|game| game.genre == Genre::RealGame)
        .collect();
    if real.len() <= MOST_MARKS {
        let mark = |game: &Summary| Write::item(keys::mark(&game.game, game.id), Some(&true));
        return real.into_iter().map(mark).collect();
    }
    real.dedup_by_key(|game| &game.game);
    let forget = |game: &Summary| Write::item::<bool>(keys::digest(&game.game), None);
    real.into_iter().map(forget).collect()
}

/// What `of` makes of everyone's games of one kind. Always give one kind the same `of`.
pub async fn digest<R: Rules, T: Stored>(
    store: &Store,
    of: fn(&SavedGame<R>) -> Option<T>,
) -> Result<Vec<T>, Refused> {
    let (key, mark_prefix) = (keys::digest(R::NAME), keys::marks(R::NAME));
    let transaction = store.database().begin(Access::Write).await?;
    let stored = transaction.get(Table::Items, vec![key.clone()]).await?;
    let marks = transaction.scan(Scan::keys(&mark_prefix)).await?;
    let known = stored[0]
        .as_ref()
        .and_then(|bytes| codec::unpack(bytes).ok());
    let is_current = known.is_some() && marks.is_empty();
    let (mut digest, recordings): (Digest<T>, Vec<Row>) = match known {
        Some(digest) if is_current => (digest, Vec::new()),
        Some(Digest(mut entries)) => {
            let marked = marks
                .iter()
                .filter_map(|(key, _)| id::after(&mark_prefix, key));
            let ids: Vec<Id> = marked.collect();
            entries.retain(|(id, _)| ids.binary_search(id).is_err());
            let keys: Vec<String> = ids.iter().map(|&id| keys::recording(R::NAME, id)).collect();
            let found = transaction.get(Table::Items, keys.clone()).await?;
            let rows = (keys.into_iter().zip(found)).filter_map(|(key, bytes)| Some((key, bytes?)));
            (Digest(entries), rows.collect())
        }
        None => {
            let all = transaction.scan(Scan::keys(keys::recordings(R::NAME)));
            (Digest(Vec::new()), all.await?)
        }
    };
    let entry = |(key, bytes): Row| {
        let id = id::after(&keys::recordings(R::NAME), &key)?;
        Some((
            id,
            of(&store.unpack::<Recording>(&key, &bytes)?.to_game(id)?)?,
        ))
    };
    digest.0.extend(recordings.into_iter().filter_map(entry));
    if !is_current {
        let unmark = |(key, _): Row| Write::item::<bool>(key, None);
        let writes = marks.into_iter().map(unmark);
        let writes = writes.chain([Write::item(key, Some(&digest))]).collect();
        // A full database only means doing this again next time.
        let _ = transaction.commit(writes).await;
    }
    Ok(digest.0.into_iter().map(|(_, entry)| entry).collect())
}
