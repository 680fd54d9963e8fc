//! Solvers, hints, odds and exports are cut out of their game's file. A function marked
//! `#[wasm_split(extras)]` becomes `async`, and all that only such functions reach moves to one file.

use wasm_split_helpers::SplitLoaderError;
pub use wasm_split_helpers::wasm_split;

use super::widgets::Refusal;
use crate::i18n::shell as t;

#[wasm_split(extras, fallible)]
fn fetch() -> Result<(), SplitLoaderError> {
    Ok(())
}

/// Await this before a split function, which would panic where the file can't be fetched.
pub async fn load() -> Result<(), Refusal> {
    fetch().await.map_err(|_| t::NOT_DOWNLOADED.into())
}
