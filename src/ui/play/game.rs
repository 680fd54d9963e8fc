//! A live game as its screen holds it.

use std::{
    cell::{Ref, RefCell},
    ops::Deref,
    rc::Rc,
};

use leptos::prelude::*;

use super::{
    controls::{self, Action, Controls, Driver, Facts, Solution},
    opening,
};
use crate::{
    engine::{Id, Rules, Session, codec::Unreadable, link, record, table::Table},
    platform::{chance, clock, storage, task},
    ui::widgets::Refusal,
};

/// Where a deal came from, which decides whether its run can set a record.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Dealt,
    /// Chosen or seen before: a file, a retry.
    Chosen,
    Daily,
}

type Listener<R> = Box<dyn Fn(Option<&R>, Option<&<R as Rules>::Change>)>;

pub(super) struct Live<R: Rules> {
    pub table: RefCell<Table<R>>,
    /// What the last action changed, where it was a single move.
    change: RefCell<Option<R::Change>>,
    listeners: RefCell<Vec<Listener<R>>>,
    word: fn(&R::Error) -> Refusal,
}

/// Dereferences to `Controls`, which has everything that doesn't depend on the rules.
pub struct Game<R: Rules> {
    controls: Controls,
    live: StoredValue<Rc<Live<R>>, LocalStorage>,
}

impl<R: Rules> Clone for Game<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Rules> Copy for Game<R> {}

impl<R: Rules> Deref for Game<R> {
    type Target = Controls;

    fn deref(&self) -> &Controls {
        &self.controls
    }
}

impl<R: Rules> From<Game<R>> for Controls {
    fn from(game: Game<R>) -> Self {
        game.controls
    }
}

impl<R: Rules> Game<R> {
    pub(super) fn new(table: Table<R>, is_puzzle: bool, word: fn(&R::Error) -> Refusal) -> Self {
        let is_shelved = table.is_shelved();
        let live = Rc::new(Live {
            table: RefCell::new(table),
            change: RefCell::new(None),
            listeners: RefCell::default(),
            word,
        });
        Self {
            controls: Controls::new(R::NAME, is_puzzle, is_shelved, live.clone()),
            live: StoredValue::new_local(live),
        }
    }

    /// One game that is kept until it is deleted, such as a bowling match. With `None`, or an
    /// unknown id, there is no session until `start`.
    pub fn kept(id: Option<Id>, word: fn(&R::Error) -> Refusal) -> Self {
        Self::new(
            storage::with_vault(|vault| Table::kept(vault, id)),
            false,
            word,
        )
    }

    pub(super) fn live(self) -> Rc<Live<R>> {
        self.live.get_value()
    }

    /// Reads the position, tracked; `None` while there is no game.
    pub fn with<T>(self, read: impl FnOnce(&R) -> T) -> Option<T> {
        self.with_session(|session| read(session.state()))
    }

    pub fn with_session<T>(self, read: impl FnOnce(&Session<R>) -> T) -> Option<T> {
        self.track();
        self.live().session().map(|session| read(&session))
    }

    /// For a board that writes only what changed: calls back at once after each change, with what
    /// one move changed, or with `None` where everything must be drawn again. It may not play.
    pub fn on_change(self, listener: impl Fn(Option<&R>, Option<&R::Change>) + 'static) {
        self.live().listeners.borrow_mut().push(Box::new(listener));
    }

    /// Displaces the present game. A deal that the rules refuse shows why, and changes nothing.
    pub fn start(self, deal: R::Deal, source: Source) -> bool {
        let Some(mut session) = self.session_of(deal) else {
            return false;
        };
        let is_seen = match source {
            Source::Dealt => chance::is_seeded(),
            Source::Chosen => true,
            Source::Daily => daily_was_played(R::NAME),
        };
        if is_seen {
            session.mark_assisted();
        }
        session.daily = (source == Source::Daily).then(clock::today);
        self.leave_address();
        self.install(session);
        true
    }

    /// Starts the same deal again, as a board that was seen before.
    pub fn retry(self) {
        if let Some(deal) = self.with_session(|session| session.deal().clone()) {
            self.start(deal, Source::Chosen);
        }
    }

    pub(super) fn session_of(self, deal: R::Deal) -> Option<Session<R>> {
        let session = Session::new(chance::new_id(), deal);
        session
            .map_err(|error| self.refuse((self.live().word)(&error)))
            .ok()
    }

    pub(super) fn install(self, session: Session<R>) {
        self.parts().stopwatch.flush();
        storage::with_vault(|vault| self.live().table.borrow_mut().replace(vault, Some(session)));
        self.end_playback();
        self.changed();
    }

    /// Plays and saves a move. One that the rules refuse shows why.
    pub fn play(self, step: R::Move) -> bool {
        let (live, finish) = (self.live(), controls::finish());
        self.parts().stopwatch.flush();
        match storage::with_vault(|vault| live.table.borrow_mut().play(vault, step, &finish)) {
            Some(Ok(change)) => {
                live.change.replace(Some(change));
                self.moved();
                return true;
            }
            Some(Err(error)) => self.refuse((live.word)(&error)),
            None => {}
        }
        false
    }

    /// Puts the moves that win from here in the `Player`, and marks the run as assisted.
    pub fn show_solution(self, moves: Vec<R::Move>, optimal: bool) {
        let from = self.driver().facts().cursor;
        storage::with_vault(|vault| self.live().table.borrow_mut().foresee(vault, moves));
        self.end_playback();
        self.parts().solution.set(Some(Solution { from, optimal }));
        self.refresh_facts();
    }
}

fn daily_was_played(game: &str) -> bool {
    let (records, today) = (storage::with_vault(record::all), Some(clock::today()));
    records
        .iter()
        .any(|record| record.game == game && record.daily == today)
}

impl Controls {
    fn moved(self) {
        // Playing on from the middle of a replay is playing a board that was seen before.
        if self.parts().replaying.get_untracked() {
            self.driver().act(Action::MarkAssisted);
        }
        self.end_playback();
        self.changed();
        self.sound_move();
        // Firefox asks the player, so this waits until there is a result worth keeping.
        if self.driver().facts().is_over() {
            task::detach(async {
                storage::ask_to_persist().await;
            });
        }
    }
}

impl<R: Rules> Live<R> {
    fn session(&self) -> Option<Ref<'_, Session<R>>> {
        Ref::filter_map(self.table.borrow(), Table::session).ok()
    }
}

impl<R: Rules> Driver for Live<R> {
    fn facts(&self) -> Facts {
        let table = self.table.borrow();
        let history = Facts {
            can_undo: table.can_undo(),
            can_redo: table.can_redo(),
            ..Facts::default()
        };
        table.session().map_or(history, |session| Facts {
            id: Some(session.id),
            status: Some(session.state().status()),
            cursor: session.cursor(),
            length: session.timeline().len(),
            assisted: session.is_assisted(),
            daily: session.daily,
            elapsed_ms: session.elapsed_ms,
            ..history
        })
    }

    fn act(&self, action: Action) -> bool {
        let finish = matches!(action, Action::Seek { saved: true, .. }).then(controls::finish);
        let mut table = self.table.borrow_mut();
        storage::with_vault(|vault| {
            match action {
                Action::Undo => table.undo(vault),
                Action::Redo => table.redo(vault),
                Action::Clear => table.replace(vault, None),
                Action::BringBack(id) => table.bring_back(vault, id),
                Action::Seek { to, .. } => {
                    drop(self.change.replace(table.seek(vault, to, finish.as_ref())))
                }
                Action::MarkAssisted => table.mark_assisted(vault),
                Action::AddTime(ms) => table.add_time(vault, ms),
                Action::Follow => return table.follow(vault),
                Action::SetOrigin => table.move_to_origin(vault, &opening::origin()),
            }
            true
        })
    }

    fn redraw(&self) {
        let (session, change) = (self.session(), self.change.take());
        for listener in self.listeners.borrow().iter() {
            listener(session.as_deref().map(Session::state), change.as_ref());
        }
    }

    fn link(&self, with_moves: bool) -> Result<String, Unreadable> {
        let session = self.session().ok_or(Unreadable::Damaged)?;
        link::of_game::<R>(
            &session.state().deal_to_share(session.deal()),
            if with_moves { session.played() } else { &[] },
        )
    }
}
