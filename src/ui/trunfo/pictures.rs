//! Pictures that arrive as files: picked, dropped or pasted; for the form, or many for the deck.

use std::collections::BTreeMap;

use leptos::prelude::*;
use web_sys::{ClipboardEvent, File};

use super::{photos, state::Editor, tools, words::fold};
use crate::{
    games::trunfo::{
        browse::file_names,
        deck::{Card, MAX_NAME, Picture},
        draft::Input,
    },
    i18n::{Text, shell, trunfo as t},
    platform::{
        events::{comes_from, listen},
        files,
        task::Task,
    },
    ui::{language::Label, widgets::Refusal},
};

const MAX_MEGABYTES: u32 = 50;

#[derive(Clone, Copy)]
pub struct Pictures {
    editor: Editor,
    /// How far a batch of photos has come.
    pub progress: RwSignal<Label>,
    for_one: Task,
    for_many: Task,
}

impl Pictures {
    /// Takes drops and pastes for as long as the screen is open.
    pub fn listen(editor: Editor) -> Self {
        let pictures = Self {
            editor,
            progress: RwSignal::default(),
            for_one: Task::new(),
            for_many: Task::new(),
        };
        editor
            .library
            .on_switch(move || pictures.progress.set(Label::default()));
        files::on_drop(move |files, drop| pictures.take(files, comes_from(drop, ".deck")));
        listen(&window(), "paste", move |paste: &ClipboardEvent| {
            let Some(data) = paste.clipboard_data() else {
                return;
            };
            let files = files::from_list(data.files());
            // Office programs put a picture of copied text beside the text itself.
            let is_text = data.get_data("text/plain").is_ok_and(|text| {
                files
                    .first()
                    .is_none_or(|file| !text.is_empty() && !text.contains(&file.name()))
            });
            if !is_text && !files.is_empty() {
                paste.prevent_default();
                pictures.take(files, false);
            }
        });
        pictures
    }

    /// Several files, like any that are meant `for_deck`, go to the cards that they name.
    pub fn take(self, files: Vec<File>, for_deck: bool) {
        self.editor.library.error.set(None);
        if for_deck || files.len() > 1 {
            return self.for_many.run(async move {
                match tools::photo_batch(self, files).await {
                    Ok(matching) => matching.await,
                    Err(_) => self
                        .editor
                        .library
                        .error
                        .set(Some(shell::NOT_DOWNLOADED.into())),
                }
            });
        }
        self.for_one.run(async move {
            match keep(&files[0]).await {
                Ok(picture) => self.editor.input(Input::Picture(picture)),
                Err(why) => self
                    .editor
                    .library
                    .error
                    .set(Some(refusal(vec![(why, files[0].name())]))),
            }
        });
    }

    pub(super) async fn match_to_cards(self, files: Vec<File>) {
        let saved = self.editor.library.current.get_untracked();
        let labels =
            saved.deck.cards.iter().map(|card| {
                [&card.picture.address, &card.name, &card.code].map(|label| fold(label))
            });
        let labels: Vec<[String; 3]> = labels.collect();
        let (mut placed, mut refused) = (Vec::new(), Vec::new());
        for (done, file) in files.iter().enumerate() {
            self.progress
                .set(t::PHOTOS_READING.message(&[&(done + 1), &files.len()]));
            let name = fold(&file.name());
            let named = saved
                .card_ids
                .iter()
                .zip(&labels)
                .filter(|(_, labels)| labels.iter().any(|label| file_names(&name, label)));
            let named: Vec<_> = named.map(|(id, _)| *id).collect();
            match if named.is_empty() {
                Err(t::PHOTO_UNMATCHED)
            } else {
                keep(file).await
            } {
                Ok(picture) => placed.extend(named.into_iter().map(|id| (id, picture.clone()))),
                Err(why) => refused.push((why, file.name())),
            }
        }
        // The cards may have been edited while the photos were read.
        let library = self.editor.library;
        let now = untrack(|| library.deck(saved.id));
        let mut cards = BTreeMap::new();
        for (id, picture) in placed {
            if let Some(card) = now.card(id) {
                cards.entry(id).or_insert(Card {
                    picture,
                    ..card.clone()
                });
            }
        }
        library
            .error
            .set((!refused.is_empty()).then(|| refusal(refused)));
        let count = cards.len();
        let done = move |is_stored| {
            self.progress
                .try_set(t::PHOTOS_PLACED.message(&[&if is_stored { count } else { 0 }]));
        };
        match count {
            0 => done(false),
            _ => library.put(saved.id, None, cards.into_iter().collect(), done),
        }
    }
}

async fn keep(file: &File) -> Result<Picture, Text<1>> {
    if file.size() > f64::from(MAX_MEGABYTES << 20) {
        return Err(t::PHOTO_TOO_LARGE);
    }
    let kept = photos::keep_file(file)
        .await
        .map_err(|_| t::PHOTO_NO_ROOM)?;
    let photo = Some(kept.ok_or(t::PHOTO_UNREADABLE)?);
    Ok(Picture {
        address: file.name().chars().take(MAX_NAME).collect(),
        photo,
        ..Picture::default()
    })
}

/// Each cause once, with the files that it applies to.
fn refusal(refused: Vec<(Text<1>, String)>) -> Refusal {
    let text = move || {
        let sentence = |cause: Text<1>| {
            let names: Vec<String> = refused
                .iter()
                .filter(|it| it.0 == cause)
                .map(|it| it.1.clone())
                .collect();
            if names.is_empty() {
                String::new()
            } else {
                cause.with(&[&names.join(", ")])
            }
        };
        [
            t::PHOTO_UNMATCHED,
            t::PHOTO_UNREADABLE,
            t::PHOTO_TOO_LARGE,
            t::PHOTO_NO_ROOM,
        ]
        .map(sentence)
        .join(" ")
    };
    Refusal {
        text: text.into(),
        rule: None,
    }
}
