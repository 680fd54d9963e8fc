//! How one finished game stands against the player's other games at the same level.

use super::{Filter, Order, page, records, summaries};
use crate::engine::{
    Score, Source, Store,
    database::Refused,
    finished::Summary,
    stats::{Measure, result_of},
};

const PAGE: u32 = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub measure: Measure,
    /// This game's, by `measure`.
    pub result: Option<u32>,
    /// Of the other games that count for records.
    pub best: Option<u32>,
    pub mean: Option<f64>,
    /// It was played here, counts for records, and no other game is as good.
    pub is_best: bool,
    /// With this game, where it counts.
    pub played: u32,
    pub won: u32,
    pub trimmed_means: [Option<f64>; 3],
}

/// The game may or may not be in the archive.
pub async fn compare(store: &Store, game: &Summary, score: &Score) -> Result<Comparison, Refused> {
    let counted_result = |game: &Summary| {
        let score = game.score_of(score.profile).filter(|_| !game.assisted)?;
        result_of(game, score)
    };
    let stats = (records(store, score.profile).await?.into_iter())
        .find(|stats| stats.game == game.game && stats.variant == game.variant)
        .unwrap_or_default();
    let filed = summaries(store, &[game.id]).await?.pop().flatten();
    let own = filed.as_ref().and_then(counted_result);
    let (measure, mean) = (Measure::of(game, score), stats.mean_without(own));
    // The tally knows the best of all, which may be this very game.
    let mut best = stats.best.filter(|&best| Some(best) != own);
    let filter = Filter {
        player: score.profile,
        game: Some(game.game.clone()),
        variant: Some(game.variant.clone()),
        order: if measure == Measure::Time {
            Order::Time
        } else {
            Order::Score
        },
    };
    let mut last = None;
    while best.is_none() && mean.is_some() {
        let mut ranked = page(store, &filter, last.as_ref(), Some(PAGE)).await?;
        best = (ranked.iter().filter(|other| other.id != game.id)).find_map(counted_result);
        last = ranked.pop();
        if last.is_none() {
            break;
        }
    }
    Ok(Comparison {
        measure,
        result: result_of(game, score),
        best,
        mean,
        is_best: game.source != Source::Imported
            && counted_result(game).is_some_and(|result| measure.beats(result, best)),
        played: stats.played,
        won: stats.won,
        trimmed_means: stats.trimmed_means(),
    })
}
