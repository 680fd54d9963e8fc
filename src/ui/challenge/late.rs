//! The ways into the challenges' file.

use futures::{FutureExt, future::LocalBoxFuture};
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{banner::Banner, message::MessageSheet, opening, standings::Standings};
use crate::{
    engine::Occasion,
    ui::{
        play::{Asked, Controls},
        widgets::LatePanel,
    },
};

#[wasm_split(challenges, fallible)]
pub fn attempt_in_address(
    game: &'static str,
) -> Result<LocalBoxFuture<'static, Asked>, SplitLoaderError> {
    Ok(opening::find(game)
        .map(|found| found.unwrap_or_else(Asked::Refused))
        .boxed_local())
}

#[wasm_split(challenges, fallible)]
pub fn banner() -> LatePanel<(Controls, Occasion)> {
    Ok(|(game, occasion)| view! { <Banner game occasion /> }.into_any())
}

#[wasm_split(challenges, fallible)]
pub fn message() -> LatePanel<(Controls, Signal<Option<usize>>)> {
    Ok(|(game, par)| view! { <MessageSheet game par /> }.into_any())
}

#[wasm_split(challenges, fallible)]
pub fn standings() -> LatePanel<(Controls, Occasion, Signal<Option<usize>>)> {
    Ok(|(game, occasion, par)| view! { <Standings game occasion par /> }.into_any())
}
