//! Finds or deals the player's one attempt at the challenge, or the day, that the address names.

use super::own_run;
use crate::{
    engine::{
        Occasion, Source, Store,
        archive::{self, Attempt},
        challenge::{
            Kind, Run,
            table::{self, Arrival, Joining},
        },
        codec::Unreadable,
        day::Day,
        finished::FinishedGame,
        profile,
    },
    games::challenges,
    i18n::{challenge as t, records},
    platform::{address, clock, task},
    ui::{
        filing::filed_store,
        format,
        language::Label,
        play::{Asked, link_refusal},
        route::DAILY_PARAM,
        widgets::Refusal,
    },
};

/// What it refuses changes nothing.
pub async fn find(game: &'static str) -> Result<Asked, Refusal> {
    let (store, fragment) = (filed_store().await, address::fragment());
    let damaged = || link_refusal(Unreadable::Damaged);
    let kind = challenges::kind(game).ok_or_else(damaged)?;
    if fragment.is_empty() {
        let day = address::param(DAILY_PARAM)
            .and_then(|text| clock::day_of(&text))
            .ok_or(t::BAD_DAY)?;
        let deal = daily_deal(kind, day).await?;
        return attempt(&store, kind, Occasion::Day(day), deal).await;
    }
    let run = challenges::read(&fragment).map_err(link_refusal)?;
    let occasion = run.link.occasion;
    let is_its_own = match occasion {
        _ if run.link.game != game => false,
        Occasion::Day(day) => daily_deal(kind, day).await? == run.deal,
        Occasion::Challenge(_) => true,
    };
    if !is_its_own || table::add(&store, &run, Arrival::Opened, clock::now()) == Joining::OtherDeal
    {
        return Err(damaged());
    }
    let deal = (kind.deal_against)(&run, &own_run::name_on_sheet(&store)).ok_or_else(damaged)?;
    match attempt(&store, kind, occasion, deal).await? {
        fresh @ Asked::Fresh(..) => Ok(sent_game(&store, kind, &run)
            .await
            .map_or(fresh, Asked::Finished)),
        made => Ok(made),
    }
}

async fn daily_deal(kind: &Kind, day: Day) -> Result<Vec<u8>, Refusal> {
    if day > clock::today() {
        return Err(Refusal::from(Label::from(move || {
            t::FUTURE_DAY.with(&[&format::day(day)])
        })));
    }
    let mut dealing = (kind.daily)(day).ok_or(t::NO_DAILY)?;
    Ok(task::in_slices("daily-deal", &mut *dealing).await)
}

async fn attempt(
    store: &Store,
    kind: &Kind,
    occasion: Occasion,
    deal: Vec<u8>,
) -> Result<Asked, Refusal> {
    let found = archive::attempt(store, profile::signed_in(store), kind.name, occasion).await;
    let source = match (found.map_err(|_| records::UNREADABLE)?, occasion) {
        (Attempt::Open { save, .. }, _) => return Ok(Asked::Begun(save)),
        (Attempt::Finished(summary), _) if summary.is_replayable => {
            let finished = archive::game(store, summary.id).await.ok().flatten();
            return finished
                .map(Asked::Finished)
                .ok_or(records::UNREADABLE.into());
        }
        // Release 1 kept some results and pruned their games.
        (Attempt::Finished(_) | Attempt::Deleted, _) => Source::Retry,
        (Attempt::Unmade, Occasion::Day(day)) if day == clock::today() => Source::Daily(day),
        (Attempt::Unmade, Occasion::Day(day)) => Source::PastDaily(day),
        (Attempt::Unmade, Occasion::Challenge(challenge)) => Source::Challenge(challenge),
    };
    Ok(Asked::Fresh(deal, source))
}

/// The game with which this player made the challenge, or answered it.
async fn sent_game(store: &Store, kind: &Kind, opened: &Run) -> Option<FinishedGame> {
    let (rows, player) = (
        table::rows(store, kind, opened.link.occasion),
        profile::signed_in(store),
    );
    let row = rows.into_iter().find(|row| row.is_of(player))?;
    let id = row.own?.game;
    let filed = archive::game(store, id).await.ok().flatten();
    // A bowling match, or a game that was deleted, is shown as its link has it.
    Some(
        filed
            .filter(|game| game.summary.game == kind.name)
            .unwrap_or_else(|| row.run.game.owned_by(player, id)),
    )
}
