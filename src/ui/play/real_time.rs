//! Plays a replay at the pace at which it was played, with its clock.

use leptos::prelude::*;

use super::{Controls, Review};
use crate::{
    engine::runner::Control,
    platform::{clock, task},
};

/// The covered board shows for this long before the first move.
const LEAD_IN_MS: u32 = 400;
const FRAME_MS: u32 = 16;

#[derive(Clone, Copy)]
pub(super) struct RealTime {
    game: Controls,
    clock_ms: RwSignal<Option<u32>>,
}

impl RealTime {
    pub fn follow(game: Controls, review: Review) -> Self {
        let (clock_ms, place) = (
            review.clock_ms,
            Memo::new(move |_| (game.facts().id, game.facts().cursor)),
        );
        on_cleanup(move || _ = clock_ms.try_set(None));
        let real_time = Self { game, clock_ms };
        Effect::new(move || {
            let ((_, cursor), times) = (place.get(), game.times());
            let is_before_end = cursor < times.len() && real_time.is_known();
            clock_ms.set(is_before_end.then(|| times[..cursor].last().copied().unwrap_or(0)));
        });
        real_time
    }

    /// Release 1 kept no times.
    pub fn is_known(self) -> bool {
        self.game.times().last().is_some_and(|&last| last > 0)
    }

    /// From the cursor to the end.
    pub async fn play(self, speed: impl Fn() -> f64) {
        let (game, times) = (self.game, self.game.times());
        let cursor = || game.facts().cursor;
        if cursor() == 0 {
            task::sleep(LEAD_IN_MS).await;
        }
        let (mut now, mut last) = (
            f64::from(self.clock_ms.get().unwrap_or(0)),
            clock::stopwatch(),
        );
        while cursor() < times.len() {
            task::sleep(FRAME_MS).await;
            let stopwatch = clock::stopwatch();
            now += (stopwatch - std::mem::replace(&mut last, stopwatch)) * speed();
            let due = times
                .iter()
                .skip(cursor())
                .take_while(|&&time| f64::from(time) <= now)
                .count();
            if due > 0 {
                game.control(Control::Seek(cursor() + due));
            } else {
                self.clock_ms.set(Some(now as u32));
            }
        }
    }
}
