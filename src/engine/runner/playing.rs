//! Moves, by people and by bots, and taking them back.

use super::{Bot, BotTurn, Event, Runner};
use crate::engine::{Rules, Session, notes::Solution};

impl<R: Rules> Runner<R> {
    pub(super) fn bot_turn(&self) -> Option<BotTurn> {
        let game = self.game.as_ref().filter(|_| self.replay.is_none())?;
        let is_due = !game.session.is_over() && !game.session.state().awaits_person();
        is_due.then_some(if self.is_led_by_other_tab {
            BotTurn::OtherTab
        } else {
            BotTurn::ThisTab
        })
    }

    pub(super) fn play_for_person(&mut self, step: R::Move) {
        let Some(state) = self.shown().map(|game| game.session.state()) else {
            return;
        };
        if !state.awaits_person() && !state.status().is_over() {
            return;
        }
        if self.replay.is_some() {
            // A refused move leaves the replay as it is.
            if let Err(error) = state.clone().play(step.clone()) {
                return self.events.push(Event::Refused(error));
            } else if !self.take_over() {
                return;
            }
        }
        self.play(step);
    }

    pub(super) fn play_for_bot(&mut self, bot: Bot<R>) {
        let game = self.bot_turn().and(self.game.as_ref());
        if let Some(step) = game.and_then(|game| bot(game.session.state())) {
            self.play(step);
        }
    }

    fn play(&mut self, step: R::Move) {
        let Some(game) = &mut self.game else { return };
        let opens_attempt = game.notes.source.occasion().is_some() && game.session.cursor() == 0;
        let allowed = match opens_attempt {
            true => game.session.state().check_opening(&step),
            false => Ok(()),
        };
        match allowed.and_then(|()| game.session.play(step)) {
            Ok(change) => {
                (game.notes.solution, game.notes.is_senders) = (None, false);
                self.ahead.clear();
                self.changed(Event::Moved(change));
            }
            Err(error) => self.events.push(Event::Refused(error)),
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        match self.shown() {
            Some(game) if self.replay.is_some() => game.session.cursor() > 0,
            Some(game) if game.session.cursor() > 0 => {
                game.session.cursor() > game.notes.undo_floor
            }
            _ => self.front.previous.is_some(),
        }
    }

    pub(super) fn can_redo(&self) -> bool {
        let has_moves_ahead = |session: &Session<R>| session.cursor() < session.timeline().len();
        (self.replay.is_none() && !self.ahead.is_empty())
            || self
                .shown()
                .is_some_and(|game| has_moves_ahead(&game.session))
    }

    pub(super) fn cursor(&self) -> usize {
        self.shown().map_or(0, |game| game.session.cursor())
    }

    /// Undo and redo stop only where a person chooses.
    pub(super) fn undo(&mut self) {
        if !self.can_undo() {
            return;
        } else if self.replay.is_some() {
            return self.seek(self.cursor() - 1);
        }
        let Some(game) = self.game.as_mut().filter(|game| game.session.cursor() > 0) else {
            return self.return_to_previous_game();
        };
        let (session, notes) = (&mut game.session, &mut game.notes);
        while session.undo()
            && session.cursor() > notes.undo_floor
            && !session.state().awaits_person()
        {}
        notes.helped |= R::GENRE.undo_is_help();
        notes
            .solution
            .take_if(|solution| session.cursor() < solution.from);
        self.changed(Event::Jumped);
    }

    pub(super) fn redo(&mut self) {
        let cursor = self.cursor();
        if !self.can_redo() {
            return;
        } else if self.replay.is_some() {
            return self.seek(cursor + 1);
        } else if let Some((front, _)) = self.ahead.pop_if(|(_, at)| *at <= cursor) {
            return self.switch(front);
        }
        if let Some(game) = &mut self.game {
            while game.session.redo().is_some() && !game.session.state().awaits_person() {}
            self.changed(Event::Jumped);
        }
    }

    /// Help with a game that is over, or with its replay, changes nothing.
    pub(super) fn note_help(&mut self) {
        if self
            .game
            .as_ref()
            .is_some_and(|game| !game.session.is_over())
        {
            self.annotate(|notes| notes.helped = true);
        }
    }

    pub(super) fn solve(&mut self, moves: Vec<R::Move>, optimal: bool) {
        let solution = Some(Solution {
            from: self.cursor(),
            optimal,
        });
        if let Some(replay) = &mut self.replay {
            replay.game.session.foresee(moves);
            (replay.game.notes.solution, replay.game.notes.helped) = (solution, true);
        } else if let Some(game) = self.game.as_mut().filter(|game| !game.session.is_over()) {
            (game.notes.helped, game.notes.is_senders) = (true, false);
            game.foresee(&self.store, moves);
            game.notes.solution = solution;
            self.ahead.clear();
            self.save();
        }
    }
}
