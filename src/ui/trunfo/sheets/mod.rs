//! Importing a deck from a spreadsheet, and exporting one. The worker does the reading and writing.

mod choices;
mod export;
mod import;
mod preview;
mod words;

use leptos::{html, prelude::*};
use serde::de::DeserializeOwned;

use crate::{
    engine::codec,
    games::trunfo::sheets::protocol::Request,
    i18n::trunfo_sheets as t,
    ui::{
        importing,
        shell::Section,
        trunfo::{library::Library, tools},
        widgets::{Button, Fetched, FilePicker, Show},
    },
};
use export::{Kind, export};
pub use import::Import;
pub use preview::ImportPreview;

const ACCEPTED: &str = ".xlsx,.ods,.csv,.tsv,.txt,.json,text/csv,application/json";

async fn ask<T: DeserializeOwned>(request: Request) -> Option<T> {
    importing::ask(&codec::to_bytes(&request)).await
}

#[component]
pub fn SheetControls(library: Library) -> impl IntoView {
    let import = Import::new(library);
    view! {
        <div class="spreadsheets" role="group" aria-label=t::TITLE>
            <div class="toolbar">
                <FilePicker
                    id="deck-import"
                    label=t::IMPORT
                    accept=ACCEPTED
                    menu=true
                    on_pick=move |mut files| import.open(files.swap_remove(0))
                />
                <Button id="paste-cells-button" label=t::PASTE menu=Section::Files on_press=move || import.pasting.update(|on| *on = !*on) />
                <Button id="deck-export-csv" label=t::EXPORT_CSV menu=Section::Files on_press=move || export(library, Kind::Csv) />
                <Button id="deck-export-json" label=t::EXPORT_JSON menu=Section::Files on_press=move || export(library, Kind::Json) />
                <Button id="deck-template" label=t::TEMPLATE menu=Section::Files on_press=move || export(library, Kind::Template) />
            </div>
            <Show when=move || import.pasting.get()>
                <PasteBox import />
            </Show>
            <Show when=move || import.has_preview()>
                <Fetched view=tools::import_preview() props=import />
            </Show>
            <p role="status" data-testid="import-status">{move || import.status()}</p>
        </div>
    }
}

#[component]
fn PasteBox(import: Import) -> impl IntoView {
    let cells = NodeRef::<html::Textarea>::new();
    Effect::new(move || {
        if let Some(cells) = cells.get() {
            let _ = cells.focus();
        }
    });
    view! {
        <label class="field">
            <span>{t::PASTE_HERE}</span>
            <textarea
                node_ref=cells
                data-testid="paste-cells"
                on:input=move |event| import.paste(event_target_value(&event))
            ></textarea>
        </label>
    }
}
