//! What the scorekeeper needs only after its first ball is one more file, fetched on first use.

use leptos::prelude::*;

use super::{correction_bar::CorrectionBar, state::ScorekeeperState};
use crate::ui::{
    bowling::statistics::{PlayerStatistics, Series},
    extras::wasm_split,
    widgets::LatePanel,
};

#[wasm_split(bowling_tools, fallible)]
pub fn statistics() -> LatePanel<ScorekeeperState> {
    Ok(
        |state| {
            view! { <PlayerStatistics players=Memo::new(move |_| state.totals()) /> }.into_any()
        },
    )
}

#[wasm_split(bowling_tools, fallible)]
pub fn series() -> LatePanel<ScorekeeperState> {
    Ok(|state| view! { <Series games=Memo::new(move |_| state.series()) /> }.into_any())
}

#[wasm_split(bowling_tools, fallible)]
pub fn correction_bar() -> LatePanel<ScorekeeperState> {
    Ok(|state| view! { <CorrectionBar state /> }.into_any())
}
