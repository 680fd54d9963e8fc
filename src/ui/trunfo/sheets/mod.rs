//! Importing a deck from a spreadsheet, and exporting one. The worker does the reading and writing.

mod export;
mod import;
mod preview;
mod words;

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use web_sys::File;

use crate::{
    engine::codec,
    games::trunfo::sheets::protocol::Request,
    i18n::{Text, trunfo_sheets as t},
    platform::{task::Task, worker},
    ui::{
        extras::{self, later, wasm_split},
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

/// What a button asks for.
enum Order {
    Open(File),
    Paste,
    Export(Kind),
}

/// Only these buttons are in the first download.
#[component]
pub fn SheetControls(library: Library) -> impl IntoView {
    let (import, loading) = (Import::new(library), Task::new());
    let give = move |order| extras::run(loading, library.error, obey(import, order));
    let download = |id, label: Text, kind| {
        view! { <Button id label on_press=move || give(Order::Export(kind)) /> }.into_any()
    };
    view! {
        <div class="spreadsheets" role="group" aria-label=t::TITLE>
            <div class="toolbar">
                <FilePicker id="deck-import" label=t::IMPORT accept=ACCEPTED on_pick=move |mut files| give(Order::Open(files.swap_remove(0))) />
                <Button id="paste-cells-button" label=t::PASTE on_press=move || give(Order::Paste) />
                {download("deck-export-csv", t::EXPORT_CSV, Kind::Csv)}
                {download("deck-export-json", t::EXPORT_JSON, Kind::Json)}
                {download("deck-template", t::TEMPLATE, Kind::Template)}
            </div>
            {when(move || import.begun.get(), move || later(progress(import)))}
        </div>
    }
}

#[wasm_split(extras)]
fn obey(import: Import, order: Order) {
    match order {
        Order::Open(file) => import.open(file),
        Order::Paste => import.pasting.set(!import.pasting.get()),
        Order::Export(kind) => return export(import.library, kind),
    }
    import.begun.set(true);
}

#[wasm_split(extras)]
fn progress(import: Import) -> AnyView {
    effect(move || import.follow_joined_deck());
    let paste_box = move || {
        effect(|| focus(".spreadsheets textarea"));
        view! {
            <label class="field">
                <span>{t::PASTE_HERE}</span>
                <textarea data-testid="paste-cells" on:input=move |event| import.paste(event_target_value(&event))></textarea>
            </label>
        }
        .into_any()
    };
    view! {
        {when(move || import.pasting.get(), paste_box)}
        {preview::view(import)}
        <p role="status" data-testid="import-status">{Label::from(move || import.status())}</p>
    }
    .into_any()
}
