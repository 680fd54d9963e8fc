//! The fragment of a share link: what kind of thing it holds, then the thing itself.

use std::mem::replace;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Id, Rules, Session, Stored,
    codec::{self, Unreadable},
};

/// In characters. It bounds the moves that opening a link has to replay.
pub const LIMIT: usize = 32_000;

pub fn encode<T: Serialize>(kind: &str, value: &T) -> Result<String, Unreadable> {
    let fragment = codec::encode(&(kind, value));
    if fragment.len() > LIMIT {
        Err(Unreadable::TooLarge)
    } else {
        Ok(fragment)
    }
}

pub fn decode<T: DeserializeOwned>(kind: &str, fragment: &str) -> Result<T, Unreadable> {
    codec::from_bytes(&body(kind, fragment)?)
}

fn body(kind: &str, fragment: &str) -> Result<Vec<u8>, Unreadable> {
    if fragment.len() > LIMIT {
        return Err(Unreadable::TooLarge);
    }
    let payload = codec::unseal(fragment)?;
    let body = payload.strip_prefix(codec::to_bytes(kind).as_slice());
    body.map(<[u8]>::to_vec).ok_or(Unreadable::Damaged)
}

/// Names the game and the version of its deal, which version 1 leaves unsaid.
fn kind<R: Rules>(version: u32) -> String {
    match version {
        1 => R::NAME.into(),
        _ => format!("{}/{version}", R::NAME),
    }
}

/// A game with moves goes under this kind, and carries their times and the total.
fn timed_kind<R: Rules>() -> String {
    kind::<R>(R::Deal::VERSION) + "/timed"
}

#[cfg(test)]
pub fn of_game<R: Rules>(session: &Session<R>, with_moves: bool) -> Result<String, Unreadable> {
    of_amended_game(session, with_moves, &|deal| deal)
}

/// `amend` adds to the deal what the game alone doesn't know.
pub fn of_amended_game<R: Rules>(
    session: &Session<R>,
    with_moves: bool,
    amend: &dyn Fn(R::Deal) -> R::Deal,
) -> Result<String, Unreadable> {
    let deal = amend(session.state().deal_to_share(session.deal()));
    let moves = if with_moves { session.played() } else { &[] };
    if moves.is_empty() || !R::GENRE.is_timed() {
        return encode(&kind::<R>(R::Deal::VERSION), &(deal, moves));
    }
    let mut before = 0;
    let pauses = (session.times().iter()).map(|&at| at.saturating_sub(replace(&mut before, at)));
    let timed = |pauses: Vec<u32>| {
        encode(
            &timed_kind::<R>(),
            &(&deal, moves, pauses, session.elapsed_ms),
        )
    };
    // A very long game still fits with its total alone.
    timed(pauses.collect()).or_else(|_| timed(Vec::new()))
}

fn deal_and_moves<R: Rules>(fragment: &str) -> Result<(R::Deal, Vec<R::Move>), Unreadable> {
    for version in 1..R::Deal::VERSION {
        if let Ok(body) = body(&kind::<R>(version), fragment) {
            let mut rest = body.as_slice();
            let deal = R::Deal::upgrade(version, &mut rest)?;
            return Ok((deal, codec::from_bytes(rest)?));
        }
    }
    decode(&kind::<R>(R::Deal::VERSION), fragment)
}

pub fn to_game<R: Rules>(id: Id, fragment: &str) -> Result<Session<R>, Unreadable> {
    let untimed =
        |_| deal_and_moves::<R>(fragment).map(|(deal, moves)| (deal, moves, Vec::new(), 0));
    let (deal, moves, pauses, elapsed_ms): (_, _, Vec<u32>, _) =
        decode(&timed_kind::<R>(), fragment).or_else(untimed)?;
    let mut session = Session::replayed(id, deal, moves).map_err(|_| Unreadable::Damaged)?;
    let times = pauses.into_iter().scan(0u32, |at, pause| {
        *at = at.saturating_add(pause).min(elapsed_ms);
        Some(*at)
    });
    session.set_times(times.collect());
    session.elapsed_ms = elapsed_ms;
    Ok(session)
}
