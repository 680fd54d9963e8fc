//! The logbook as its screen holds it, and the changes that can be undone there.

use std::rc::Rc;

use leptos::prelude::*;

use crate::{
    engine::{Id, Rules, archive::RESULT_PREFIX, database::Refused, saved_game},
    games::bowling::{
        logbook::{
            Logbook,
            editing::{Edit, Revision},
        },
        scorekeeper::Scorekeeper,
    },
    i18n::{Text, records, shell},
    platform::{
        clock, database, storage,
        task::{self, Task},
    },
    ui::{
        bowling::loading::load_logbook, filing::filed_store, language::Label, play::Edits,
        widgets::Refusal,
    },
};

#[derive(Clone, Copy)]
pub struct Book {
    pub logbook: RwSignal<Logbook>,
    pub player: Option<Id>,
    pub edits: Edits,
    pub error: RwSignal<Option<Refusal>>,
    loading: Task,
}

impl Book {
    pub fn new(logbook: Logbook, player: Option<Id>) -> Self {
        let book = Self {
            logbook: RwSignal::new(logbook),
            player,
            edits: Edits::new(),
            error: RwSignal::new(None),
            loading: Task::new(),
        };
        database::on_outside_write(RESULT_PREFIX, move || book.reload());
        storage::on_outside_change(&saved_game::game_prefix(Scorekeeper::NAME), move || {
            book.reload()
        });
        book
    }

    fn reload(self) {
        self.loading.run(async move {
            match load_logbook(self.player).await {
                Ok(logbook) => _ = self.logbook.try_set(logbook),
                Err(why) => _ = self.error.try_set(Some(why.into())),
            }
        });
    }

    pub fn edit(self, sheets: Vec<Id>, edit: Edit, notice: Text) {
        task::detach(async move {
            match Revision::of(&filed_store().await, &sheets, &edit).await {
                Ok(revision) => self.revise(revision, notice.into()).await,
                Err(Refused) => _ = self.error.try_set(Some(records::UNREADABLE.into())),
            }
        });
    }

    /// It goes on if the player leaves the screen.
    pub async fn revise(self, revision: Revision, notice: Label) {
        if !self.store(&revision, true).await || self.error.is_disposed() {
            return;
        }
        let revision = Rc::new(revision);
        self.edits.record(move |forward| {
            let revision = revision.clone();
            task::detach(async move { _ = self.store(&revision, forward).await });
        });
        self.edits.tell(notice);
    }

    async fn store(self, revision: &Revision, forward: bool) -> bool {
        let stored = revision
            .store(&storage::store(), forward, clock::now())
            .await;
        self.error
            .try_set(stored.err().map(|_| shell::NO_ROOM.into()));
        self.reload();
        stored.is_ok()
    }
}
