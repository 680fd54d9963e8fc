//! MBF boards in and out, as files and as hex.

use leptos::prelude::*;

use super::{
    field::{Field, scroll_to_board},
    words,
};
use crate::{
    games::minefield::{
        Deal,
        formats::{self, FormatError, MAX_INPUT_BYTES},
    },
    i18n::minefield as t,
    platform::{files, task::Task},
    ui::{
        extras::wasm_split,
        play::Source,
        widgets::{Button, FilePicker, TextField},
    },
};

pub fn files(field: Field) -> AnyView {
    let (game, hex, reading) = (field.game(), RwSignal::new(String::new()), Task::new());
    let undealt = Signal::derive(move || !field.is_dealt());
    view! {
        <fieldset class="mine-files">
            <legend>{t::FILES}</legend>
            <FilePicker id="mine-import" label=t::IMPORT on_pick=move |picked| game.with_extras(import(field, picked, reading)) />
            <Button id="mine-export-button" label=t::EXPORT disabled=undealt on_press=move || game.with_extras(export(field)) />
            <Button id="mine-show-hex-button" label=t::SHOW_HEX disabled=undealt on_press=move || game.with_extras(show_hex(field, hex)) />
            <TextField id="mine-hex" label=t::HEX placeholder="03 03 00 02 02 00 00 02" value=hex on_input=move |text| hex.set(text) />
            <Button id="mine-hex-button" label=t::OPEN_HEX on_press=move || game.with_extras(open_hex(field, hex)) />
        </fieldset>
    }
    .into_any()
}

#[wasm_split(extras)]
fn import(field: Field, picked: Vec<web_sys::File>, reading: Task) {
    reading.run(async move {
        let read = match picked[0].size() > MAX_INPUT_BYTES as f64 {
            true => Err(FormatError::TooLarge),
            false => formats::read_file(&files::read(&picked[0]).await),
        };
        open(field, read);
    });
}

#[wasm_split(extras)]
fn open_hex(field: Field, hex: RwSignal<String>) {
    open(field, formats::read_hex(&hex.get()));
}

fn open(field: Field, read: Result<Deal, FormatError>) {
    scroll_to_board();
    match read {
        Ok(deal) => _ = field.game().start(deal, Source::Chosen),
        Err(error) => field.game().refuse(words::format_error(error)),
    }
}

#[wasm_split(extras)]
fn export(field: Field) {
    files::download("minefield.mbf", "application/octet-stream", &mbf(field));
}

#[wasm_split(extras)]
fn show_hex(field: Field, hex: RwSignal<String>) {
    hex.set(formats::to_hex(&mbf(field)));
}

/// The bytes tell where the mines are, so they count as help while the game goes on.
fn mbf(field: Field) -> Vec<u8> {
    let game = field.game();
    if !game.facts().is_over() {
        game.mark_assisted();
    }
    let bytes = game.with_session(|session| formats::write_mbf(session.deal()));
    bytes.unwrap_or_default()
}
