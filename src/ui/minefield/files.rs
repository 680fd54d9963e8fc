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
        play::Source,
        widgets::{Button, FilePicker, TextField},
    },
};

pub fn files(field: Field) -> AnyView {
    let (game, hex, reading) = (field.game(), RwSignal::new(String::new()), Task::new());
    let open = move |read: Result<Deal, FormatError>| {
        scroll_to_board();
        match read {
            Ok(deal) => _ = game.start(deal, Source::Chosen),
            Err(error) => game.refuse(words::format_error(error)),
        }
    };
    let import = move |picked: Vec<web_sys::File>| {
        reading.run(async move {
            open(match picked[0].size() > MAX_INPUT_BYTES as f64 {
                true => Err(FormatError::TooLarge),
                false => formats::read_file(&files::read(&picked[0]).await),
            });
        });
    };
    let mbf = move || {
        // The file tells where the mines are.
        if !game.facts().is_over() {
            game.mark_assisted();
        }
        let bytes = game.with_session(|session| formats::write_mbf(session.deal()));
        bytes.unwrap_or_default()
    };
    let export = move || files::download("minefield.mbf", "application/octet-stream", &mbf());
    let undealt = Signal::derive(move || !field.is_dealt());
    view! {
        <fieldset class="mine-files">
            <legend>{t::FILES}</legend>
            <FilePicker id="mine-import" label=t::IMPORT on_pick=import />
            <Button id="mine-export-button" label=t::EXPORT disabled=undealt on_press=export />
            <Button id="mine-show-hex-button" label=t::SHOW_HEX disabled=undealt on_press=move || hex.set(formats::to_hex(&mbf())) />
            <TextField id="mine-hex" label=t::HEX placeholder="03 03 00 02 02 00 00 02" value=hex on_input=move |text| hex.set(text) />
            <Button id="mine-hex-button" label=t::OPEN_HEX on_press=move || open(formats::read_hex(&hex.get())) />
        </fieldset>
    }
    .into_any()
}
