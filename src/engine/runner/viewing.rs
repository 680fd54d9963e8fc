//! Looking at a game is not playing it: a replay moves through a copy.

use super::{Event, Replay, Runner};
use crate::engine::{
    Rules, Session, Source, finished::Summary, notes::Notes, recent_games::is_open_to,
    saved_game::SavedGame,
};

fn seek<R: Rules>(session: &mut Session<R>, to: usize) -> Event<R> {
    let change = (to == session.cursor() + 1)
        .then(|| session.redo())
        .flatten();
    session.seek(to);
    change.map_or(Event::Jumped, Event::Stepped)
}

impl<R: Rules> Replay<R> {
    fn new(game: SavedGame<R>, is_from_history: bool) -> Self {
        let times = game.session.times().to_vec();
        Self {
            result: Summary::of(&game),
            game,
            times,
            is_from_history,
        }
    }
}

impl<R: Rules> Runner<R> {
    /// How the game in sight ended, wherever its replay stands.
    pub fn result(&self) -> Option<Summary> {
        match (&self.replay, &self.game) {
            (Some(replay), _) => Some(replay.result.clone()),
            (None, game) => game
                .as_ref()
                .filter(|game| game.session.is_over())
                .map(Summary::of),
        }
    }

    /// When each move of the game in sight was made, wherever its replay stands.
    pub fn times(&self) -> &[u32] {
        match (&self.replay, &self.game) {
            (Some(replay), _) => &replay.times,
            (None, game) => game.as_ref().map_or(&[], |game| game.session.times()),
        }
    }

    pub(super) fn seek(&mut self, to: usize) {
        if let (None, Some(game)) = (&self.replay, &mut self.game) {
            if game.session.is_over() {
                self.replay = Some(Replay::new(game.clone(), false));
            } else if let Some(solution) = game.notes.solution {
                // Walking through a solution is the game's own progress, and its end is a win.
                let event = seek(&mut game.session, to.max(solution.from));
                return self.changed(event);
            }
        }
        let Some(replay) = &mut self.replay else {
            return;
        };
        self.events.push(seek(&mut replay.game.session, to));
        let is_back_at_end =
            |game: &SavedGame<R>| game.session.played() == replay.game.session.played();
        if !replay.is_from_history && self.game.as_ref().is_some_and(is_back_at_end) {
            self.replay = None;
        }
    }

    pub(super) fn replay_from_history(&mut self, game: SavedGame<R>) {
        self.replay = Some(Replay::new(game, true));
        self.events.push(Event::Switched);
    }

    pub(super) fn leave_replay(&mut self) {
        self.events
            .extend(self.replay.take().map(|_| Event::Switched));
    }

    /// Makes the position that the replay shows one to play on from. A puzzle becomes a new game, and
    /// the finished one stays as it is; a sheet can be corrected only where it ended, by its keeper.
    pub(super) fn take_over(&mut self) -> bool {
        let may_play = |Replay { game, .. }: &mut Replay<R>| {
            !R::GENRE.is_correctable()
                || (game.session.is_over() && is_open_to::<R>(&game.notes, self.player))
        };
        let Some(Replay {
            mut game, times, ..
        }) = self.replay.take_if(may_play)
        else {
            return false;
        };
        game.session.set_times(times);
        if R::GENRE.is_correctable() {
            self.resume(game);
        } else {
            let mut session = game.session;
            session.foresee(Vec::new());
            session.id = self.clock.new_id();
            session.elapsed_ms = session.times().last().copied().unwrap_or(0);
            self.replace(Some(SavedGame::new(
                session,
                Notes::new(self.player, Source::Retry),
            )));
            // The address that named the finished game still leads to that one.
            self.game.iter_mut().for_each(|game| game.origin.clear());
        }
        true
    }
}
