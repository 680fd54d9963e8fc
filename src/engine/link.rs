//! The fragment of a share link: what kind of thing it holds, then the thing itself.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Id, Rules, Session,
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

pub fn of_game<R: Rules>(deal: &R::Deal, moves: &[R::Move]) -> Result<String, Unreadable> {
    encode(R::NAME, &(deal, moves))
}

pub fn to_game<R: Rules>(id: Id, fragment: &str) -> Result<Session<R>, Unreadable> {
    let (deal, moves) = decode(R::NAME, fragment)?;
    Session::replayed(id, deal, moves).map_err(|_| Unreadable::Damaged)
}
