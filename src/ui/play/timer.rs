//! A puzzle's playing time. It runs from the first move, and stops while nobody can see the board.

use std::rc::Rc;

use leptos::prelude::*;

use super::controls::{Action, Controls, Driver};
use crate::platform::{
    clock,
    events::listen,
    task::{self, Task},
};

/// Adds the time since its last flush to the session; dropping it flushes too.
struct Lap {
    driver: Rc<dyn Driver>,
    since: Option<f64>,
}

impl Lap {
    fn flush(&mut self) {
        if let Some(since) = &mut self.since {
            let ms = (clock::stopwatch() - *since) as u32;
            *since += f64::from(ms);
            self.driver.act(Action::AddTime(ms));
        }
    }
}

impl Drop for Lap {
    fn drop(&mut self) {
        self.flush();
    }
}

#[derive(Clone, Copy)]
pub(super) struct Stopwatch {
    lap: StoredValue<Lap, LocalStorage>,
    seconds: RwSignal<u32>,
    ticker: Task,
}

impl Stopwatch {
    pub fn new(driver: Rc<dyn Driver>) -> Self {
        Self {
            lap: StoredValue::new_local(Lap {
                driver,
                since: None,
            }),
            seconds: RwSignal::new(0),
            ticker: Task::new(),
        }
    }

    /// Brings the session's time up to now, and returns it.
    pub fn flush(self) -> u32 {
        let mut lap = self.lap.write_value();
        lap.flush();
        lap.driver.facts().elapsed_ms
    }

    fn show(self, elapsed: u32) {
        if self.seconds.get_untracked() != elapsed / 1000 {
            self.seconds.set(elapsed / 1000);
        }
    }

    fn run(self, running: bool) {
        if running == self.lap.read_value().since.is_some() {
            return self.show(self.lap.read_value().driver.facts().elapsed_ms);
        }
        self.show(self.flush());
        self.lap.write_value().since = running.then(clock::stopwatch);
        if !running {
            return self.ticker.cancel();
        }
        self.ticker.run(async move {
            loop {
                let elapsed = self.flush();
                self.show(elapsed);
                task::sleep(1000 - elapsed % 1000).await;
            }
        });
    }
}

impl Controls {
    /// Whole seconds played.
    pub fn seconds(self) -> u32 {
        self.parts().stopwatch.seconds.get()
    }

    pub fn is_paused(self) -> bool {
        self.parts().paused.get()
    }

    /// Stops the timer until it is resumed or the position changes.
    pub fn set_paused(self, paused: bool) {
        self.parts().paused.set(paused);
        self.sync_timer();
    }

    pub(super) fn sync_timer(self) {
        let (parts, facts) = (self.parts(), self.driver().facts());
        let in_play = parts.is_puzzle && facts.length > 0 && !facts.is_over();
        let halted =
            parts.paused.get_untracked() || parts.replaying.get_untracked() || document().hidden();
        parts.stopwatch.run(in_play && !halted);
    }

    pub(super) fn watch_visibility(self) {
        listen(
            &document(),
            "visibilitychange",
            move |_: &web_sys::Event| self.sync_timer(),
        );
        listen(&window(), "pagehide", move |_: &web_sys::Event| {
            self.sync_timer()
        });
    }
}
