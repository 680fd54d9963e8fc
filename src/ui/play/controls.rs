//! The part of a live game that is the same for all rules, so that it is compiled once.

use std::{pin::Pin, rc::Rc};

use leptos::prelude::*;

use super::{opening, timer::Stopwatch};
use crate::{
    engine::{Id, Outcome, Status, codec::Unreadable, day::Day, job::Job, record::Finish, save},
    platform::{
        address, clock,
        sound::{self, Sound},
        storage,
        task::{self, Task},
    },
    ui::{extras, widgets::Refusal},
};

/// What the shared controls need to know of a session.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Facts {
    pub id: Option<Id>,
    pub status: Option<Status>,
    /// Moves played.
    pub cursor: usize,
    /// Moves played, and those that redo would bring back.
    pub length: usize,
    pub assisted: bool,
    pub daily: Option<Day>,
    pub elapsed_ms: u32,
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Facts {
    pub fn is_over(self) -> bool {
        self.status.is_some_and(Status::is_over)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Undo,
    Redo,
    Clear,
    BringBack(Id),
    /// Moves through a solution, which is saved, or through a replay, which is not.
    Seek {
        to: usize,
        saved: bool,
    },
    MarkAssisted,
    AddTime(u32),
    Follow,
    SetOrigin,
}

/// A table with its rules erased.
pub(super) trait Driver {
    fn facts(&self) -> Facts;
    /// True when the position changed.
    fn act(&self, action: Action) -> bool;
    /// Tells the views what changed.
    fn redraw(&self);
    fn link(&self, with_moves: bool) -> Result<String, Unreadable>;
}

/// A solution that waits in the session's timeline, from the move `from` on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Solution {
    pub from: usize,
    pub optimal: bool,
}

#[derive(Clone, Copy)]
pub struct Controls(StoredValue<Parts>);

/// Behind one handle, because every closure of a screen captures a copy of `Controls`.
#[derive(Clone, Copy)]
pub(super) struct Parts {
    pub name: &'static str,
    pub is_puzzle: bool,
    pub is_shelved: bool,
    pub driver: StoredValue<Rc<dyn Driver>, LocalStorage>,
    pub facts: RwSignal<Facts>,
    pub position: Trigger,
    pub error: RwSignal<Option<Refusal>>,
    pub solution: RwSignal<Option<Solution>>,
    /// A finished puzzle is being shown at an earlier move.
    pub replaying: RwSignal<bool>,
    pub autoplaying: RwSignal<bool>,
    pub working: RwSignal<bool>,
    pub animating: RwSignal<bool>,
    pub paused: RwSignal<bool>,
    pub job: Task,
    pub stopwatch: Stopwatch,
}

pub(super) fn finish() -> Finish {
    Finish {
        profile: storage::load(crate::engine::record::SIGNED_IN_KEY).flatten(),
        now: clock::now(),
    }
}

impl Controls {
    pub(super) fn new(
        name: &'static str,
        is_puzzle: bool,
        is_shelved: bool,
        driver: Rc<dyn Driver>,
    ) -> Self {
        let controls = Self(StoredValue::new(Parts {
            name,
            is_puzzle,
            is_shelved,
            facts: RwSignal::new(driver.facts()),
            driver: StoredValue::new_local(driver.clone()),
            position: Trigger::new(),
            error: RwSignal::new(None),
            solution: RwSignal::new(None),
            replaying: RwSignal::new(false),
            autoplaying: RwSignal::new(false),
            working: RwSignal::new(false),
            animating: RwSignal::new(false),
            paused: RwSignal::new(false),
            job: Task::new(),
            stopwatch: Stopwatch::new(driver),
        }));
        controls.watch_visibility();
        controls.sync_timer();
        storage::on_outside_change(&save::game_prefix(name), move || {
            controls.step(Action::Follow)
        });
        controls
    }

    pub(super) fn parts(self) -> Parts {
        self.0.get_value()
    }

    pub(super) fn driver(self) -> Rc<dyn Driver> {
        self.parts().driver.get_value()
    }

    /// Tracked, like every reader here.
    pub fn facts(self) -> Facts {
        self.parts().facts.get()
    }

    /// Makes the running effect follow every change of position, and nothing else.
    pub fn track(self) {
        self.parts().position.track();
    }

    pub fn error(self) -> RwSignal<Option<Refusal>> {
        self.parts().error
    }

    pub fn refuse(self, why: Refusal) {
        sound::play(Sound::REFUSED);
        self.error().set(Some(why));
    }

    pub fn is_busy(self) -> bool {
        let parts = self.parts();
        parts.working.get() | parts.animating.get() | parts.autoplaying.get()
    }

    /// Set it while the screen animates or plays for a bot.
    pub fn animating(self) -> RwSignal<bool> {
        self.parts().animating
    }

    /// Sets the game aside and leaves none, as before a minefield's first click.
    pub fn clear(self) {
        self.leave_address();
        self.step(Action::Clear);
    }

    pub fn bring_back(self, id: Id) {
        self.step(Action::BringBack(id));
    }

    /// Call when a hint or the odds are shown.
    pub fn mark_assisted(self) {
        self.driver().act(Action::MarkAssisted);
        self.refresh_facts();
    }

    /// Brings back today's puzzle where it was already started.
    pub(super) fn resume_daily(self) -> bool {
        let saves = storage::with_vault(|vault| save::list(vault, self.parts().name));
        let started = saves
            .iter()
            .find(|(_, head)| head.daily == Some(clock::today()));
        started.map(|(id, _)| self.bring_back(*id)).is_some()
    }

    /// Runs a solver or a dealer in slices. Any change of position, or leaving the screen, cancels it.
    pub fn work<T: 'static>(
        self,
        name: &'static str,
        mut job: impl Job<Output = T> + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        let Parts {
            working, job: task, ..
        } = self.parts();
        working.set(true);
        task.run(async move {
            let output = task::in_slices(name, &mut job).await;
            working.set(false);
            done(output);
        });
    }

    /// Calls a split function, such as one that starts a solver; the game is busy while it loads.
    pub fn with_extras(self, call: impl Future<Output = ()> + 'static) {
        self.with_boxed_extras(Box::pin(call));
    }

    fn with_boxed_extras(self, call: Pin<Box<dyn Future<Output = ()>>>) {
        let Parts { working, job, .. } = self.parts();
        working.set(true);
        job.run(async move {
            let loaded = extras::load().await;
            working.set(false);
            match loaded {
                Ok(()) => call.await,
                Err(why) => self.refuse(why),
            }
        });
    }

    pub(super) fn step(self, action: Action) {
        let driver = self.driver();
        let before = driver.facts().id;
        self.parts().stopwatch.flush();
        if driver.act(action) {
            if driver.facts().id != before && self.parts().is_shelved {
                self.leave_address();
            }
            self.end_playback();
            self.changed();
        } else {
            self.refresh_facts();
        }
    }

    pub(super) fn seek(self, to: usize) {
        let parts = self.parts();
        let saved = parts.solution.get_untracked().is_some();
        parts.stopwatch.flush();
        parts
            .replaying
            .set(!saved && to < self.driver().facts().length);
        self.driver().act(Action::Seek { to, saved });
        self.changed();
    }

    /// The address stops asking for a board once another game takes its place.
    pub(super) fn leave_address(self) {
        if !opening::origin().is_empty() {
            address::forget_game();
        }
        self.driver().act(Action::SetOrigin);
    }

    pub(super) fn end_playback(self) {
        let parts = self.parts();
        parts
            .solution
            .maybe_update(|solution| solution.take().is_some());
        for flag in [parts.replaying, parts.autoplaying] {
            lower(flag);
        }
    }

    pub(super) fn changed(self) {
        let parts = self.parts();
        parts.job.cancel();
        for flag in [parts.working, parts.paused] {
            lower(flag);
        }
        parts.error.maybe_update(|error| error.take().is_some());
        self.refresh_facts();
        self.sync_timer();
        parts.position.notify();
        untrack(|| self.driver().redraw());
    }

    pub(super) fn refresh_facts(self) {
        let (facts, now) = (self.parts().facts, self.driver().facts());
        if facts.get_untracked() != now {
            facts.set(now);
        }
    }

    pub(super) fn sound_move(self) {
        sound::play(
            match self
                .driver()
                .facts()
                .status
                .and_then(|status| status.outcome_for(0))
            {
                None => Sound::MOVE,
                Some(Outcome::Lost) => Sound::LOST,
                Some(_) => Sound::WON,
            },
        );
    }
}

/// Wakes the flag's readers only where it was raised.
fn lower(flag: RwSignal<bool>) {
    if flag.get_untracked() {
        flag.set(false);
    }
}
