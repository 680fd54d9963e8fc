//! What the scorekeeper knows of other sheets: everyone's statistics, and the series so far.

use leptos::prelude::*;

use super::late;
use crate::{
    engine::{Id, archive::RESULT_PREFIX},
    games::bowling::{
        logbook::{self, Logbook},
        scorekeeper::{Bowler, Scorekeeper},
        sheet::Sheet,
        stats::Stats,
    },
    platform::{
        database,
        task::{self, Task},
    },
    ui::{bowling::loading::load_logbook, filing::filed_store, play::Game},
};

#[derive(Clone, Copy)]
pub struct Past {
    logbook: RwSignal<Logbook>,
    /// Without the sheet in sight, so that a ball never adds them all up again.
    pub totals: Memo<Vec<Stats>>,
    /// The games of the series before the one in sight.
    pub earlier: RwSignal<Vec<Sheet>>,
}

impl Past {
    pub fn new(game: Game<Scorekeeper>, logbook: Logbook) -> Self {
        let (logbook, id) = (RwSignal::new(logbook), Memo::new(move |_| game.facts().id));
        Self {
            logbook,
            totals: Memo::new(move |_| logbook.read().totals(id.get())),
            earlier: RwSignal::new(Vec::new()),
        }
    }

    /// Keeps up with each new sheet and with other tabs, and carries a new name to the rest of its series.
    pub fn follow(self, game: Game<Scorekeeper>, player: Option<Id>) {
        let Self {
            logbook, earlier, ..
        } = self;
        let (id, changed, loading) = (
            Memo::new(move |_| game.facts().id),
            Trigger::new(),
            Task::new(),
        );
        database::on_outside_write(RESULT_PREFIX, move || changed.notify());
        Effect::new(move |last_id: Option<Option<Id>>| {
            changed.track();
            let setup = untrack(|| game.with(|keeper| keeper.setup.clone())).unwrap_or_default();
            let sent = setup.sent.and_then(|sent| sent.earlier_sheets().ok());
            if last_id != Some(id.get()) {
                earlier.set(sent.clone().unwrap_or_default());
            }
            loading.run(async move {
                let store = filed_store().await;
                if let (None, Ok(kept)) = (sent, logbook::sheets(&store, &setup.earlier).await) {
                    earlier.set(
                        kept.iter()
                            .map(|kept| kept.session.state().sheet.clone())
                            .collect(),
                    );
                }
                if let Ok(loaded) = load_logbook(player).await {
                    logbook.set(loaded);
                }
            });
            id.get()
        });
        on_rename(game, move |first, from, to| {
            let mut others = logbook.read_untracked().series(first);
            others.retain(|&other| Some(other) != id.get_untracked());
            task::detach(async move {
                if !others.is_empty()
                    && let Ok(renaming) = late::rename(others, from, to).await
                    && renaming.await.is_ok()
                    && !changed.is_disposed()
                {
                    changed.notify();
                }
            });
        });
    }
}

/// Calls back with the first sheet of the series, a row's old name, and who it is now. An undo is a rename too.
fn on_rename(game: Game<Scorekeeper>, renamed: impl Fn(Id, String, Bowler) + 'static) {
    let own_sheet = move |keeper: &Scorekeeper| {
        let facts = game.facts();
        let id = facts
            .id
            .filter(|_| !facts.is_replaying && facts.notes.is_own_effort())?;
        Some((id, keeper.setup.clone()))
    };
    let seen = StoredValue::new(untrack(|| game.with(own_sheet)).flatten());
    game.on_change(move |keeper, _| {
        let now = keeper.and_then(own_sheet);
        let before = std::mem::replace(&mut *seen.write_value(), now.clone());
        if let Some(((old_id, old), (id, new))) = before.zip(now)
            && (old_id, old.bowlers.len()) == (id, new.bowlers.len())
        {
            let first = new.earlier.first().copied().unwrap_or(id);
            for (old, new) in old.bowlers.into_iter().zip(new.bowlers) {
                if (&old.name, old.profile) != (&new.name, new.profile) {
                    renamed(first, old.name, new);
                }
            }
        }
    });
}
