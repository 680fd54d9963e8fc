//! The tables that a deck can come in: any spreadsheet, and JSON.

use super::{header, json, protocol::Refusal};
pub use crate::engine::tables::{Cell, MAX_COLUMNS, Row, Source, Table};
use crate::{
    engine::tables::{self, Shape},
    games::trunfo::deck::{Header, MAX_CARDS},
};

/// Room for a full deck, with titles and notes around it.
pub const MAX_ROWS: usize = MAX_CARDS + 100;

pub const SHAPE: Shape = Shape {
    max_rows: MAX_ROWS,
    find_titles: header::find,
};

/// With what our own JSON says about the deck besides its cards.
pub fn read(bytes: &[u8]) -> Result<(Source, Option<Header>), Refusal> {
    let mut settings = None;
    let source = tables::read(bytes, SHAPE, |content, encoding| {
        let as_table = || tables::read_delimited(content, encoding, SHAPE);
        // A title such as "[rascunho]" also starts with a bracket; a slash starts a comment, which JSON forbids.
        if !content.trim_start().starts_with(['{', '[', '/']) {
            return Ok(as_table()?);
        }
        match json::read(content) {
            Ok((source, said)) => {
                settings = said;
                Ok(source)
            }
            Err(refusal @ Refusal::BadJson { line: 1 }) => as_table().or(Err(refusal)),
            Err(refusal) => Err(refusal),
        }
    })?;
    Ok((source, settings))
}
