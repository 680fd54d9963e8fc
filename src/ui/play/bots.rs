//! Plays for a bot whenever the runner says that it is one's turn.

use leptos::prelude::*;

use super::Game;
use crate::{
    engine::{
        Rules,
        runner::{BotTurn, Command},
    },
    platform::task::{self, Task},
};

/// Longer than any move takes to show, so that the tab whose turn it is plays first.
const OTHER_TAB_MS: u32 = 5000;

impl<R: Rules> Game<R> {
    /// `pause_ms` is tracked: it says how long the bot waits, or `None` while the screen is not
    /// ready for its move. `take_turn` then calls `play_for_bot`.
    pub fn drive_bots(
        self,
        pause_ms: impl Fn() -> Option<u32> + 'static,
        take_turn: impl Fn() + Copy + 'static,
    ) {
        let (turn, waiting) = (Memo::new(move |_| self.facts().bot_turn), Task::new());
        Effect::new(move || {
            self.track();
            let pause_ms = match (turn.get(), pause_ms()) {
                (Some(BotTurn::OtherTab), Some(_)) => Some(OTHER_TAB_MS),
                (turn, pause_ms) => turn.and(pause_ms),
            };
            self.awaiting_bot.set(pause_ms.is_some());
            let Some(pause_ms) = pause_ms else {
                return waiting.cancel();
            };
            waiting.run(async move {
                task::sleep(pause_ms).await;
                take_turn();
            });
        });
    }

    /// True where it was a bot's turn, and the rules took its move.
    pub fn play_for_bot(self, choose: impl FnOnce(&R) -> Option<R::Move> + 'static) -> bool {
        self.send(Command::PlayForBot(Box::new(choose)))
    }
}
