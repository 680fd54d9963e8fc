//! MBF boards in and out, as files and as hex.

use leptos::prelude::*;
use web_sys::File;

use super::{field::Field, words};
use crate::{
    games::minefield::{
        Deal,
        formats::{self, FormatError, MAX_INPUT_BYTES},
    },
    i18n::minefield as t,
    platform::{files, task::Task},
    ui::{
        play::Source,
        shell::{Section, offer_in},
        widgets::{Button, FilePicker, TextField},
    },
};

#[component]
pub fn BoardFiles(field: Field) -> impl IntoView {
    let (hex, reading) = (RwSignal::new(String::new()), Task::new());
    let undealt = move || !field.is_dealt();
    let import = move |picked: Vec<File>| {
        reading.run(async move { open(field, read_file(&picked[0]).await) });
    };
    let export = move || files::download("minefield.mbf", "application/octet-stream", &mbf(field));
    let show_hex = move || hex.set(formats::to_hex(&mbf(field)));
    offer_in(Section::Files, t::HEX_MENU, move || {
        field.game.panels.show_tools(".mine-files [type=text]")
    });
    let open_hex = move || open(field, formats::read_hex(&hex.get()));
    view! {
        <fieldset class="mine-files">
            <legend>{t::FILES}</legend>
            <FilePicker id="mine-import" label=t::IMPORT menu=true on_pick=import />
            <Button id="mine-export-button" label=t::EXPORT menu=Section::Files disabled=undealt on_press=export />
            <Button id="mine-show-hex-button" label=t::SHOW_HEX disabled=undealt on_press=show_hex />
            <TextField
                id="mine-hex"
                label=t::HEX
                placeholder="03 03 00 02 02 00 00 02"
                value=hex
                on_input=move |text| hex.set(text)
            />
            <Button id="mine-hex-button" label=t::OPEN_HEX on_press=open_hex />
        </fieldset>
    }
}

async fn read_file(file: &File) -> Result<Deal, FormatError> {
    if file.size() > MAX_INPUT_BYTES as f64 {
        return Err(FormatError::TooLarge);
    }
    formats::read_file(&files::read(file).await)
}

fn open(field: Field, read: Result<Deal, FormatError>) {
    field.game.panels.show_board();
    match read {
        Ok(deal) => _ = field.game.start(deal, Source::Chosen),
        Err(error) => field.game.refuse(words::format_error(error)),
    }
}

/// The bytes tell where the mines are, so they count as help while the game goes on.
fn mbf(field: Field) -> Vec<u8> {
    let game = field.game;
    if !game.facts().is_over() {
        game.note_help();
    }
    let bytes = game.with_session(|session| formats::write_mbf(session.deal()));
    bytes.unwrap_or_default()
}
