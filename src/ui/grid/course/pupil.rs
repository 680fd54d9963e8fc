//! Where the player stands in the course: the step, the try at it, and the steps passed.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    engine::{Outcome, Stored},
    games::grid::{
        Shift,
        course::{Attempt, STEPS},
    },
    i18n::grid_course as t,
    platform::{
        address,
        sound::{self, Sound},
        task::{self, Task},
    },
    ui::{reactive::remembered, widgets::Refusal},
};

const STEP_PARAM: &str = "step";
/// A step that shows itself takes about this long, between these times for each move.
const SHOW_MS: u32 = 25_000;
const MOVE_MS: (u32, u32) = (300, 1300);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
    step: usize,
    /// The player's own moves at that step.
    played: Vec<Shift>,
    passed: [bool; STEPS.len()],
}

impl Stored for Progress {}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Trying,
    /// The next move is marked.
    Hinted,
    /// The step is playing itself.
    Showing,
    /// It played itself to its end, which passes nothing.
    Shown,
}

#[derive(Clone, Copy)]
pub struct Pupil {
    progress: RwSignal<Progress>,
    /// What the board shows: the player's try, or the step's own.
    pub attempt: RwSignal<Attempt>,
    pub mode: RwSignal<Mode>,
    pub error: RwSignal<Option<Refusal>>,
    /// Called at once after each change of the board, with the shift where it was one.
    pub on_change: StoredValue<Option<Callback<(Option<Shift>,)>>>,
    showing: Task,
}

impl Pupil {
    pub fn open() -> Self {
        let pupil = Self {
            progress: remembered("grid.course", Progress::default()),
            attempt: RwSignal::new(Attempt::new(&STEPS[0])),
            mode: RwSignal::new(Mode::Trying),
            error: RwSignal::new(None),
            on_change: StoredValue::new(None),
            showing: Task::new(),
        };
        untrack(|| {
            pupil.resume();
            match address::param(STEP_PARAM).map(|number| number.parse::<usize>()) {
                None => {}
                Some(Ok(number)) if number == pupil.step() + 1 => {}
                Some(Ok(number)) if (1..=STEPS.len()).contains(&number) => pupil.go_to(number - 1),
                Some(_) => pupil
                    .error
                    .set(Some(t::BAD_STEP.message(&[&STEPS.len()]).into())),
            }
        });
        pupil
    }

    pub fn step(self) -> usize {
        self.progress.read().step.min(STEPS.len() - 1)
    }

    pub fn has_passed(self, step: usize) -> bool {
        self.progress.read().passed[step]
    }

    /// Whether the player's own try is done.
    pub fn is_done(self) -> bool {
        !self.is_watching() && self.attempt.read().is_done()
    }

    /// Whether the next move is marked and explained.
    pub fn shows_move(self) -> bool {
        matches!(self.mode.get(), Mode::Hinted | Mode::Showing)
    }

    pub fn is_watching(self) -> bool {
        matches!(self.mode.get(), Mode::Showing | Mode::Shown)
    }

    /// The first step after this one, or else before it, that is not passed.
    pub fn next_step(self) -> Option<usize> {
        let mut others = (1..=STEPS.len()).map(|ahead| (self.step() + ahead) % STEPS.len());
        others.find(|&step| !self.has_passed(step))
    }

    pub fn go_to(self, step: usize) {
        self.progress
            .update(|progress| (progress.step, progress.played) = (step, Vec::new()));
        address::set_param(STEP_PARAM, &(step + 1).to_string());
        self.resume();
    }

    pub fn can_undo(self) -> bool {
        !self.is_watching() && !self.progress.read().played.is_empty()
    }

    pub fn undo(self) {
        self.progress.write().played.pop();
        self.resume();
    }

    /// Shows the player's own try.
    pub fn resume(self) {
        self.showing.cancel();
        let attempt = Attempt::replayed(&STEPS[self.step()], &self.progress.read().played);
        self.attempt.set(attempt);
        self.changed(Mode::Trying, None);
    }

    pub fn play(self, shift: Shift) {
        if self.is_watching() || !self.attempt.write().play(shift) {
            return;
        }
        let (step, is_done) = (self.step(), self.is_done());
        self.progress.update(|progress| {
            progress.played.push(shift);
            progress.passed[step] |= is_done;
        });
        sound::play(Sound::after_move(is_done.then_some(Outcome::Won)));
        self.changed(Mode::Trying, Some(shift));
    }

    pub fn hint(self) {
        self.stop_watching();
        self.mode.set(Mode::Hinted);
    }

    pub fn stop_watching(self) {
        if self.is_watching() {
            self.resume();
        }
    }

    /// Plays the step from its start, and leaves the player's own try as it is.
    pub fn show(self) {
        let start = Attempt::new(&STEPS[self.step()]);
        let moves = start.clone().finish().max(1) as u32;
        self.attempt.set(start);
        self.changed(Mode::Showing, None);
        self.showing.run(async move {
            while let Some(advice) = self.attempt.with_untracked(Attempt::advice) {
                task::sleep((SHOW_MS / moves).clamp(MOVE_MS.0, MOVE_MS.1)).await;
                self.attempt.write().play(advice.shift);
                self.changed(Mode::Showing, Some(advice.shift));
            }
            self.mode.set(Mode::Shown);
        });
    }

    fn changed(self, mode: Mode, shift: Option<Shift>) {
        self.mode.set(mode);
        self.error.maybe_update(|error| error.take().is_some());
        if let Some(on_change) = self.on_change.get_value() {
            untrack(|| on_change.run((shift,)));
        }
    }
}
