//! The frame's panels that a first move doesn't need are one more file, fetched on first use.

use leptos::prelude::*;

use super::{
    Controls, Ending, best_times::BestTimes, earlier::EarlierGames, player::Player,
    result::ResultPanel, share::GameLink,
};
use crate::ui::{extras::wasm_split, widgets::LatePanel};

#[wasm_split(play_tools, fallible)]
pub fn result() -> LatePanel<(Controls, Ending)> {
    Ok(|(game, ending)| view! { <ResultPanel game ending /> }.into_any())
}

#[wasm_split(play_tools, fallible)]
pub fn player() -> LatePanel<Controls> {
    Ok(|game| view! { <Player game /> }.into_any())
}

#[wasm_split(play_tools, fallible)]
pub fn share() -> LatePanel<Controls> {
    Ok(|game| view! { <GameLink game /> }.into_any())
}

#[wasm_split(play_tools, fallible)]
pub fn earlier_games() -> LatePanel<Controls> {
    Ok(|game| view! { <EarlierGames game /> }.into_any())
}

#[wasm_split(play_tools, fallible)]
pub fn best_times() -> LatePanel<(Controls, Vec<String>)> {
    Ok(|(game, levels)| view! { <BestTimes game levels /> }.into_any())
}
