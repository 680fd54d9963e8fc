//! The whole job of the `sheets` worker, which reads decks and bowling logbooks.

use super::{bowling::import, trunfo};

pub fn answer(request: &[u8]) -> Vec<u8> {
    match request.strip_prefix(import::protocol::MARK) {
        Some(request) => import::answer(request),
        None => trunfo::sheets::answer(request),
    }
}
