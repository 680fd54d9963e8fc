//! Downloads: the current deck with its photos, or the template.

use leptos::prelude::*;

use super::ask;
use crate::{
    games::trunfo::sheets::protocol::{MAX_FILE_BYTES, Request},
    i18n::{sheets, trunfo_sheets as t},
    platform::{files, task},
    ui::{
        language,
        trunfo::{library::Library, photos, words::deck_name},
        widgets::Refusal,
    },
};

#[derive(Clone, Copy)]
pub enum Kind {
    Csv,
    Json,
    Template,
}

pub fn export(library: Library, kind: Kind) {
    let saved = library.current.get();
    let lang = language::current();
    let (name, media_type) = match kind {
        Kind::Csv => (deck_name(&saved.deck.header.name) + ".csv", "text/csv"),
        Kind::Json => (
            deck_name(&saved.deck.header.name) + ".json",
            "application/json",
        ),
        Kind::Template => (t::TEMPLATE_NAME.get().to_owned() + ".csv", "text/csv"),
    };
    task::detach(async move {
        let deck = photos::embed(saved.deck.clone()).await;
        let request = match kind {
            Kind::Csv => Request::Csv { deck, lang },
            Kind::Json => Request::Json { deck },
            Kind::Template => Request::Template { lang },
        };
        let trouble = match ask::<String>(request).await {
            Some(text) => {
                files::download(&name, media_type, text.as_bytes());
                (text.len() > MAX_FILE_BYTES).then_some(t::EXPORT_TOO_LARGE)
            }
            None => Some(sheets::WORKER_FAILED),
        };
        library.error.try_set(trouble.map(Refusal::from));
    });
}
