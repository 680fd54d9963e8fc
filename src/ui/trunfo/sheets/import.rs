//! One import in progress: its file, the person's choices, and how the worker read it.

use leptos::prelude::*;
use web_sys::File;

use super::{ask, words};
use crate::{
    engine::Id,
    games::trunfo::{
        deck::MAX_NAME,
        sheets::protocol::{Choices, MAX_FILE_BYTES, Preview, Refusal, Request},
    },
    i18n::{sheets, trunfo_sheets as t},
    platform::{files, task, task::Task},
    ui::{trunfo::library::Library, widgets::focus},
};

/// Text that is being typed is read once it rests.
const TYPING_PAUSE_MS: u32 = 250;

#[derive(Default)]
struct Source {
    file: Vec<u8>,
    /// Names a new deck, unless the file has a name for it.
    title: String,
    choices: Choices,
}

#[derive(Clone, Copy)]
pub struct Import {
    source: StoredValue<Source>,
    preview: RwSignal<Option<Preview>>,
    pub joining: RwSignal<bool>,
    pub skipping: RwSignal<bool>,
    pub pasting: RwSignal<bool>,
    pub reading: RwSignal<bool>,
    storing: RwSignal<bool>,
    /// The deck that the last import went to, and how many cards it brought.
    imported: RwSignal<Option<(Id, usize)>>,
    task: Task,
    pub library: Library,
}

impl Import {
    pub fn new(library: Library) -> Self {
        let import = Self {
            source: StoredValue::default(),
            preview: RwSignal::new(None),
            joining: RwSignal::new(false),
            skipping: RwSignal::new(false),
            pasting: RwSignal::new(false),
            reading: RwSignal::new(false),
            storing: RwSignal::new(false),
            imported: RwSignal::new(None),
            task: Task::new(),
            library,
        };
        // The deck to join may be edited, or changed for another, under the preview.
        Effect::new(move || {
            library.current.track();
            if import.joining.get_untracked() {
                import.read_after(0);
            }
        });
        library.on_switch(move || {
            let current = library.current.get_untracked().id;
            import
                .imported
                .write()
                .take_if(|(deck, _)| *deck != current);
        });
        import
    }

    pub fn has_preview(self) -> bool {
        self.preview.read().is_some()
    }

    /// Tracked. Gives `T`'s default while there is no preview.
    pub fn with_preview<T: Default>(self, read: impl FnOnce(&Preview) -> T) -> T {
        self.preview.read().as_ref().map(read).unwrap_or_default()
    }

    pub fn status(self) -> String {
        match self.imported.get() {
            _ if self.reading.get() => sheets::READING.get().into(),
            _ if self.storing.get() => t::STORING.get().into(),
            Some((_, count)) => t::IMPORTED.with(&[&count]),
            None => String::new(),
        }
    }

    pub fn open(self, file: File) {
        self.reset();
        self.pasting.set(false);
        if file.size() > MAX_FILE_BYTES as f64 {
            return self.library.error.set(Some(sheets::TOO_LARGE.into()));
        }
        self.reading.set(true);
        self.task.run(async move {
            let name = file.name();
            let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
            let source = Source {
                file: files::read(&file).await,
                title: stem.chars().take(MAX_NAME).collect(),
                choices: Choices::default(),
            };
            self.source.set_value(source);
            self.read().await;
        });
    }

    pub fn paste(self, text: String) {
        self.reset();
        if !text.is_empty() {
            self.source.write_value().file = text.into();
            self.read_after(TYPING_PAUSE_MS);
        }
    }

    /// Reads the file again under a new choice.
    pub fn choose(self, change: impl FnOnce(&mut Choices)) {
        change(&mut self.source.write_value().choices);
        self.read_after(0);
    }

    /// Whether the cards join the current deck, or make a new one.
    pub fn set_joining(self, joining: bool) {
        self.joining.set(joining);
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
        let request = self.source.with_value(|source| Request::Read {
            file: source.file.clone(),
            choices: source.choices.clone(),
            join: self
                .joining
                .get_untracked()
                .then(|| self.library.current.get_untracked().deck.clone()),
        });
        let answer: Option<Result<Preview, Refusal>> = ask(request).await;
        let (preview, error) = match answer {
            Some(Ok(preview)) => (Some(preview), None),
            Some(Err(refusal)) => (None, Some(words::refusal(refusal).into())),
            None => (None, Some(sheets::WORKER_FAILED.into())),
        };
        self.preview.set(preview);
        self.library.error.set(error);
        self.reading.set(false);
    }

    pub fn confirm(self) {
        let Some(Preview { mut deck, .. }) = self.preview.get() else {
            return;
        };
        let title = self.source.read_value().title.clone();
        let is_joining = self.joining.get();
        self.close();
        self.storing.set(true);
        let count = deck.cards.len();
        let done = move |is_stored| {
            self.storing.try_set(false);
            let deck = self
                .library
                .current
                .try_get_untracked()
                .filter(|_| is_stored);
            self.imported.try_set(deck.map(|deck| (deck.id, count)));
        };
        if is_joining {
            self.library.add_cards(deck, done);
        } else {
            if deck.header.name.is_empty() {
                deck.header.name = title;
            }
            self.library.add_deck(deck, done);
        }
    }

    pub fn close(self) {
        self.reset();
        self.pasting.set(false);
        focus(".spreadsheets input");
    }

    fn reset(self) {
        self.task.cancel();
        self.source.set_value(Source::default());
        self.preview.set(None);
        for flag in [self.joining, self.skipping, self.reading] {
            flag.set(false);
        }
        self.library.error.set(None);
        self.imported.set(None);
    }
}
