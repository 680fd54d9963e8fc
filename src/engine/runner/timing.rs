//! A game's own clock. It runs from the first move, and stops while nobody is playing.

use super::Runner;
use crate::engine::{Rules, notes::Standing, saved_game::SavedGame};

fn is_being_played<R: Rules>(game: &SavedGame<R>) -> bool {
    let (session, notes) = (&game.session, &game.notes);
    let is_under_way = !session.timeline().is_empty() && !session.is_over();
    is_under_way && notes.standing == Standing::Open && !notes.paused && !notes.is_senders
}

impl<R: Rules> Runner<R> {
    /// The time of the game in sight, as of the last command.
    pub fn elapsed_ms(&self) -> u32 {
        self.shown().map_or(0, |game| game.session.elapsed_ms)
    }

    pub(super) fn add_lap(&mut self) {
        if let (Some(start), Some(game)) = (&mut self.lap_start, &mut self.game) {
            let now = self.clock.stopwatch();
            let lap = u32::try_from(now.saturating_sub(*start)).unwrap_or(u32::MAX);
            game.session.elapsed_ms = game.session.elapsed_ms.saturating_add(lap);
            game.write_time(&self.store);
            *start = now;
        }
    }

    pub(super) fn settle_clock(&mut self) {
        let runs = self.is_visible
            && self.replay.is_none()
            && self.game.as_ref().is_some_and(is_being_played);
        self.lap_start = runs.then(|| self.lap_start.unwrap_or_else(|| self.clock.stopwatch()));
    }

    pub(super) fn set_visible(&mut self, is_visible: bool) {
        self.is_visible = is_visible;
        if let Some(game) = self
            .game
            .as_mut()
            .filter(|game| is_visible && is_being_played(game))
        {
            game.catch_up_time(&self.store);
        }
    }
}
