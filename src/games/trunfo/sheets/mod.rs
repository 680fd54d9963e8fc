//! Decks as spreadsheets. The page links only `protocol`; the rest runs in the `sheets` worker.
//!
//! Reading goes from bytes to a `table`, finds its `header`, gives the `columns` their roles and
//! turns the rows into `cards`.

mod cards;
mod columns;
mod export;
mod header;
mod import;
mod join;
mod json;
mod number;
mod ordered;
pub mod protocol;
mod table;
#[cfg(test)]
mod tests;
mod title;

use crate::engine::{
    codec::{from_bytes, to_bytes},
    tables::text,
};
use protocol::Request;

/// A request that cannot be read gets an empty answer, which cannot either.
pub fn answer(request: &[u8]) -> Vec<u8> {
    match from_bytes(request) {
        Ok(Request::Read {
            file,
            choices,
            join,
        }) => to_bytes(&import::preview(&file, &choices, join.as_ref())),
        Ok(Request::Csv { deck, lang }) => to_bytes(&export::csv(&deck, lang)),
        Ok(Request::Json { deck }) => to_bytes(&json::write(&deck)),
        Ok(Request::Template { lang }) => to_bytes(&export::template(lang)),
        Err(_) => Vec::new(),
    }
}
