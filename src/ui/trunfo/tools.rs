//! What the editor needs only now and then is one more file, fetched on first use.

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{
    balance::BalanceReport,
    bin::DeckBin,
    deck_settings::DeckSettings,
    library::Library,
    link::DeckLinkPanel,
    sheets::{Import, ImportPreview},
};
use crate::{
    engine::{Id, database::Pending},
    games::trunfo::store::{Decks, photos},
    platform::{clock, storage},
    ui::widgets::LatePanel,
};

#[wasm_split(trunfo_tools, fallible)]
pub fn deck_settings() -> LatePanel<Library> {
    Ok(|library| view! { <DeckSettings library /> }.into_any())
}

#[wasm_split(trunfo_tools, fallible)]
pub fn balance_report() -> LatePanel<Library> {
    Ok(|library| view! { <BalanceReport library /> }.into_any())
}

#[wasm_split(trunfo_tools, fallible)]
pub fn deck_bin() -> LatePanel<Library> {
    Ok(|library| view! { <DeckBin library /> }.into_any())
}

#[wasm_split(trunfo_tools, fallible)]
pub fn deck_link() -> LatePanel<(Library, RwSignal<bool>)> {
    Ok(|(library, open)| view! { <DeckLinkPanel library open /> }.into_any())
}

#[wasm_split(trunfo_tools, fallible)]
pub fn import_preview() -> LatePanel<Import> {
    Ok(|import| view! { <ImportPreview import /> }.into_any())
}

#[wasm_split(trunfo_tools, fallible)]
pub fn photo_sweep(on_cards: Vec<Id>) -> Result<Pending<'static, ()>, SplitLoaderError> {
    Ok(Box::pin(async {
        photos::sweep(
            &storage::store(),
            on_cards.into_iter().collect(),
            clock::now(),
        )
        .await
    }))
}

#[wasm_split(trunfo_tools, fallible)]
pub fn decks_with_release_1() -> Result<Pending<'static, Decks>, SplitLoaderError> {
    Ok(Box::pin(async { Decks::load(&storage::store()).await }))
}
