//! One import in progress: its file, the person's choices, and how the worker read it.

use leptos::prelude::*;
use web_sys::File;

use super::{ask, words};
use crate::{
    games::trunfo::{
        deck::MAX_NAME,
        sheets::protocol::{Choices, MAX_FILE_BYTES, Preview, Refusal, Request},
    },
    i18n::trunfo_sheets as t,
    platform::{files, task, task::Task},
    ui::{trunfo::library::Library, widgets::focus},
};

/// Text that is being typed is read once it rests.
const TYPING_PAUSE_MS: u32 = 250;

#[derive(Default)]
pub struct Draft {
    file: Vec<u8>,
    /// Names a new deck, unless the file has a name for it.
    title: String,
    pub choices: Choices,
    pub preview: Option<Preview>,
    /// A selector for what gets focus once the preview is drawn again.
    pub focus: String,
}

#[derive(Clone, Copy)]
pub struct Import {
    /// The person has asked for an import since the screen opened.
    pub begun: RwSignal<bool>,
    pub draft: StoredValue<Draft>,
    /// Tells the preview that the draft has a new one.
    pub previewed: Trigger,
    pub joining: RwSignal<bool>,
    pub skipping: RwSignal<bool>,
    pub pasting: RwSignal<bool>,
    pub reading: RwSignal<bool>,
    imported: RwSignal<usize>,
    task: Task,
    pub library: Library,
}

impl Import {
    pub fn new(library: Library) -> Self {
        Self {
            begun: RwSignal::new(false),
            draft: StoredValue::new(Draft::default()),
            previewed: Trigger::new(),
            joining: RwSignal::new(false),
            skipping: RwSignal::new(false),
            pasting: RwSignal::new(false),
            reading: RwSignal::new(false),
            imported: RwSignal::new(0),
            task: Task::new(),
            library,
        }
    }

    /// The deck to join may be edited, or changed for another, under the preview.
    pub fn follow_joined_deck(self) {
        self.library.current.track();
        if self.joining.get_untracked() {
            untrack(|| self.choose(String::new(), &|_| ()));
        }
    }

    pub fn status(self) -> String {
        match self.imported.get() {
            _ if self.reading.get() => t::READING.with(&[]),
            0 => String::new(),
            count => t::IMPORTED.with(&[&count]),
        }
    }

    pub fn open(self, file: File) {
        self.reset();
        self.pasting.set(false);
        if file.size() > MAX_FILE_BYTES as f64 {
            return self.library.error.set(Some(t::TOO_LARGE.into()));
        }
        self.reading.set(true);
        self.task.run(async move {
            let name = file.name();
            let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
            let draft = Draft {
                file: files::read(&file).await,
                title: stem.chars().take(MAX_NAME).collect(),
                focus: ".import-preview".into(),
                ..Draft::default()
            };
            self.draft.set_value(draft);
            self.read().await;
        });
    }

    pub fn paste(self, text: String) {
        self.reset();
        if !text.is_empty() {
            self.draft.write_value().file = text.into();
            self.read_after(TYPING_PAUSE_MS);
        }
    }

    /// Reads the file again under a new choice.
    pub fn choose(self, then_focus: String, change: &dyn Fn(&mut Choices)) {
        let mut draft = self.draft.write_value();
        change(&mut draft.choices);
        draft.focus = then_focus;
        self.read_after(0);
    }

    fn read_after(self, ms: u32) {
        self.reading.set(true);
        self.task.run(async move {
            task::sleep(ms).await;
            self.read().await;
        });
    }

    async fn read(self) {
        let request = self.draft.with_value(|draft| Request::Read {
            file: draft.file.clone(),
            choices: draft.choices.clone(),
            join: self
                .joining
                .get()
                .then(|| self.library.current.get().deck.clone()),
        });
        let answer: Option<Result<Preview, Refusal>> = ask(request).await;
        let (preview, error) = match answer {
            Some(Ok(preview)) => (Some(preview), None),
            Some(Err(refusal)) => (None, Some(words::refusal(refusal).into())),
            None => (None, Some(t::WORKER_FAILED.into())),
        };
        self.draft.write_value().preview = preview;
        self.library.error.set(error);
        self.reading.set(false);
        self.previewed.notify();
    }

    pub fn confirm(self) {
        let Draft { preview, title, .. } = std::mem::take(&mut *self.draft.write_value());
        let Some(Preview { mut deck, .. }) = preview else {
            return;
        };
        let is_joining = self.joining.get();
        self.close();
        self.imported.set(deck.cards.len());
        if is_joining {
            self.library.add_cards(deck.header, deck.cards);
        } else {
            if deck.header.name.is_empty() {
                deck.header.name = title;
            }
            self.library.add_deck(deck);
        }
    }

    pub fn close(self) {
        self.reset();
        self.pasting.set(false);
        focus(".spreadsheets input");
    }

    fn reset(self) {
        self.task.cancel();
        self.draft.set_value(Draft::default());
        for flag in [self.joining, self.skipping, self.reading] {
            flag.set(false);
        }
        self.library.error.set(None);
        self.imported.set(0);
        self.previewed.notify();
    }
}
