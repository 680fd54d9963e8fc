//! What the lane's first ball doesn't need is one more file, fetched once the lane is on the screen.

use leptos::prelude::*;

use super::{
    dials::Settings,
    export::ExportButtons,
    lane_options::{BallSelect, LaneOptions},
    opponent::Opponent,
    shared_sheet::SharedSheet,
};
use crate::{
    games::bowling::{conditions::Cover, contest::Match},
    ui::{extras::wasm_split, widgets::LatePanel},
};

#[wasm_split(lane_tools, fallible)]
pub fn options() -> LatePanel<Settings> {
    Ok(|settings| view! { <LaneOptions settings /> }.into_any())
}

#[wasm_split(lane_tools, fallible)]
pub fn ball_select() -> LatePanel<(Settings, Vec<Cover>)> {
    Ok(|(settings, covers)| view! { <BallSelect settings covers /> }.into_any())
}

#[wasm_split(lane_tools, fallible)]
pub fn export_buttons() -> LatePanel<RwSignal<Match>> {
    Ok(|shown| {
        view! { <ExportButtons games=move || vec![shown.read().sheet.clone()] /> }.into_any()
    })
}

/// The bot that is up, or else the first one in the match.
#[wasm_split(lane_tools, fallible)]
pub fn opponent() -> LatePanel<RwSignal<Match>> {
    Ok(|shown| {
        let rival = Memo::new(move |_| {
            let state = shown.read();
            let up = state.up().and_then(|(_, row, _)| row.bot);
            up.or_else(|| state.sheet.rows.iter().find_map(|row| row.bot))
        });
        (move || rival.get().map(|bot| view! { <Opponent bot /> })).into_any()
    })
}

#[wasm_split(lane_tools, fallible)]
pub fn shared_sheet() -> LatePanel<String> {
    Ok(|fragment| view! { <SharedSheet fragment /> }.into_any())
}
