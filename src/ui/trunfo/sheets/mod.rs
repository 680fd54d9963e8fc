//! Importing a deck from a spreadsheet, and exporting one. The worker does the reading and writing.

mod export;
mod import;
mod preview;
mod words;

use leptos::prelude::*;
use serde::de::DeserializeOwned;

use crate::{
    engine::codec,
    games::trunfo::sheets::protocol::Request,
    i18n::{Text, trunfo_sheets as t},
    platform::worker,
    ui::{
        language::Label,
        reactive::{effect, when},
        trunfo::library::Library,
        widgets::{Button, FilePicker, focus},
    },
};
use export::{Kind, export};
use import::Import;

const ACCEPTED: &str = ".xlsx,.ods,.csv,.tsv,.txt,.json,text/csv,application/json";

async fn ask<T: DeserializeOwned>(request: Request) -> Option<T> {
    codec::from_bytes(&worker::ask(&codec::to_bytes(&request)).await?).ok()
}

#[component]
pub fn SheetControls(library: Library) -> impl IntoView {
    let import = Import::new(library);
    let pasting = import.pasting;
    let download = |id, label: Text, kind| {
        view! { <Button id label on_press=move || export(library, kind) /> }.into_any()
    };
    let paste_box = move || {
        effect(|| focus(".sheets textarea"));
        view! {
            <label class="field">
                <span>{t::PASTE_HERE}</span>
                <textarea data-testid="paste-cells" on:input=move |event| import.paste(event_target_value(&event))></textarea>
            </label>
        }
        .into_any()
    };
    view! {
        <div class="sheets" role="group" aria-label=t::TITLE>
            <div class="toolbar">
                <FilePicker id="deck-import" label=t::IMPORT accept=ACCEPTED on_pick=move |mut files| import.open(files.swap_remove(0)) />
                <Button id="paste-cells-button" label=t::PASTE on_press=move || pasting.set(!pasting.get()) />
                {download("deck-export-csv", t::EXPORT_CSV, Kind::Csv)}
                {download("deck-export-json", t::EXPORT_JSON, Kind::Json)}
                {download("deck-template", t::TEMPLATE, Kind::Template)}
                <p role="status" data-testid="import-status">{Label::from(move || import.status())}</p>
            </div>
            {when(move || pasting.get(), paste_box)}
            {preview::view(import)}
        </div>
    }
}
