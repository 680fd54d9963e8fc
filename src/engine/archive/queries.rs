//! Reading the archive. A page, the records and a streak each read only the rows that they show.
//! None sees what is still in the outbox, so flush that first.

use std::cmp::Reverse;

use super::{Filter, keys};
use crate::engine::{
    Id, Rules, Store, codec,
    database::{Access, Refused, Row, Scan, Table, Write},
    finished::{FinishedGame, Recording, Summary},
    id,
    saved_game::SavedGame,
    stats::Stats,
};

pub(super) fn unpack_all(store: &Store, rows: Vec<Row>) -> Vec<Summary> {
    let unpack = |(key, bytes): Row| store.unpack(&key, &bytes);
    rows.into_iter().filter_map(unpack).collect()
}

pub(super) fn tagged(prefix: String, after: Option<String>, limit: Option<u32>) -> Scan {
    Scan {
        by_tag: true,
        prefix,
        after,
        limit,
    }
}

/// Up to `limit` games of a list, or all of it, from the one that follows `after`.
pub async fn page(
    store: &Store,
    filter: &Filter,
    after: Option<&Summary>,
    limit: Option<u32>,
) -> Result<Vec<Summary>, Refused> {
    let scan = tagged(
        filter.prefix(),
        after.and_then(|last| filter.tag(last)),
        limit,
    );
    Ok(unpack_all(store, store.scan(scan).await?))
}

/// For each id, its game's summary where the archive has it.
pub async fn summaries(store: &Store, ids: &[Id]) -> Result<Vec<Option<Summary>>, Refused> {
    let keys: Vec<String> = ids.iter().copied().map(keys::result).collect();
    let reading = store.database().begin(Access::Read).await?;
    let rows = reading.get(Table::Items, keys.clone()).await?;
    let unpack = |(key, bytes): (&String, Option<Vec<u8>>)| store.unpack(key, &bytes?);
    Ok(keys.iter().zip(rows).map(unpack).collect())
}

pub async fn game(store: &Store, id: Id) -> Result<Option<FinishedGame>, Refused> {
    Ok(games(store, &[id]).await?.pop())
}

/// Those of these games that the archive has, in the same order.
pub async fn games(store: &Store, ids: &[Id]) -> Result<Vec<FinishedGame>, Refused> {
    let found = summaries(store, ids).await?;
    with_recordings(store, found.into_iter().flatten().collect()).await
}

async fn with_recordings(
    store: &Store,
    summaries: Vec<Summary>,
) -> Result<Vec<FinishedGame>, Refused> {
    let key = |summary: &Summary| keys::recording(&summary.game, summary.id);
    let reading = store.database().begin(Access::Read).await?;
    let rows = reading
        .get(Table::Items, summaries.iter().map(key).collect())
        .await?;
    let whole = |(summary, bytes): (Summary, Option<Vec<u8>>)| FinishedGame {
        recording: bytes.and_then(|bytes| store.unpack(&key(&summary), &bytes)),
        summary,
    };
    Ok(summaries.into_iter().zip(rows).map(whole).collect())
}

/// All of a player's games of one kind, newest first.
pub async fn games_of<R: Rules>(
    store: &Store,
    player: Option<Id>,
) -> Result<Vec<SavedGame<R>>, Refused> {
    let filter = Filter {
        player,
        game: Some(R::NAME.into()),
        ..Filter::default()
    };
    let games = with_recordings(store, page(store, &filter, None, None).await?).await?;
    Ok(games.iter().filter_map(FinishedGame::to_game).collect())
}

/// Everyone's games, whole, oldest first, and the key to go on from; no key after the last.
pub async fn export_page(
    store: &Store,
    after: Option<String>,
    limit: u32,
) -> Result<(Vec<FinishedGame>, Option<String>), Refused> {
    let scan = Scan {
        after,
        limit: Some(limit),
        ..Scan::keys(keys::RESULT_PREFIX)
    };
    let rows = store.scan(scan).await?;
    let last = rows.last().map(|(key, _)| key.clone());
    Ok((with_recordings(store, unpack_all(store, rows)).await?, last))
}

/// Everyone's games of one kind, oldest first, from the one that follows `after`.
pub async fn recordings<R: Rules>(
    store: &Store,
    after: Option<Id>,
    limit: Option<u32>,
) -> Result<Vec<(Id, Recording)>, Refused> {
    let prefix = keys::recordings(R::NAME);
    let after = after.map(|id| keys::recording(R::NAME, id));
    let rows = store
        .scan(Scan {
            after,
            limit,
            ..Scan::keys(&prefix)
        })
        .await?;
    let unpack = |(key, bytes): Row| Some((id::after(&prefix, &key)?, store.unpack(&key, &bytes)?));
    Ok(rows.into_iter().filter_map(unpack).collect())
}

/// A player's statistics for each game and variant, the one played last in front.
pub async fn records(store: &Store, player: Option<Id>) -> Result<Vec<Stats>, Refused> {
    let mut all = Vec::new();
    for (key, bytes) in store.scan(Scan::keys(keys::tallies(player))).await? {
        all.push(match codec::unpack(&bytes) {
            Ok(Some(stats)) => stats,
            Ok(None) | Err(_) => derive_tally(store, player, key).await?,
        });
    }
    all.retain(|stats: &Stats| !stats.is_empty());
    all.sort_by_key(|stats| Reverse(stats.last_played_at));
    Ok(all)
}

async fn derive_tally(store: &Store, player: Option<Id>, key: String) -> Result<Stats, Refused> {
    let filter = keys::filter_of_tally(player, &key).ok_or(Refused)?;
    let transaction = store.database().begin(Access::Write).await?;
    let games = unpack_all(
        store,
        transaction
            .scan(tagged(filter.prefix(), None, None))
            .await?,
    );
    let stats = Stats::of(
        games
            .iter()
            .filter_map(|game| Some((game, game.score_of(player)?))),
    );
    let tally = Some(Some(stats.clone())).filter(|_| !stats.is_empty());
    // A full database only means deriving it again next time.
    let _ = transaction
        .commit(vec![Write::item(key, tally.as_ref())])
        .await;
    Ok(stats)
}
