//! Downloads: the current deck with its packs, photos, or the template.

use leptos::prelude::*;

use super::ask;
use crate::{
    games::trunfo::sheets::protocol::{MAX_FILE_BYTES, Request},
    i18n::trunfo_sheets as t,
    platform::{files, task},
    ui::{
        trunfo::{library::Library, packs, photos, words::deck_name},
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
    let lang = crate::ui::language::current();
    let (name, media_type) = match kind {
        Kind::Csv => (deck_name(&saved.deck.header.name) + ".csv", "text/csv"),
        Kind::Json => (
            deck_name(&saved.deck.header.name) + ".json",
            "application/json",
        ),
        Kind::Template => (t::TEMPLATE_NAME.with(&[]) + ".csv", "text/csv"),
    };
    task::detach(async move {
        // A large deck's cards may still be on their way from IndexedDB.
        packs::fetch(&saved.packs).await;
        let deck = photos::embed(packs::load(saved.id).deck).await;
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
            None => Some(t::WORKER_FAILED),
        };
        library.error.try_set(trouble.map(Refusal::from));
    });
}
