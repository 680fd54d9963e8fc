//! Which game is in front: opening one, starting the next, and going back. None is lost to another.

use std::rc::Rc;

use super::{Clock, Event, Runner};
use crate::engine::{
    Genre, Id, Rules, Session, Source, Store,
    notes::{Notes, Standing},
    recent_games::{self, Front},
    saved_game::{Listed, SavedGame},
};

impl<R: Rules> Runner<R> {
    /// Resumes the player's game. `origin` names what the address asks for, and is empty for the
    /// autosave; the flag is true where that is a game which has yet to be received.
    pub fn open(
        store: Store,
        clock: Rc<dyn Clock>,
        player: Option<Id>,
        origin: &str,
    ) -> (Self, bool) {
        let mut runner = Self::new(store, clock, player);
        let front = recent_games::front::<R>(&runner.store, player);
        runner.load(front.clone());
        origin.clone_into(&mut runner.front.origin);
        let is_hidden = front.current.is_some() && runner.game.is_none();
        if origin.is_empty() || (front.origin == origin && !is_hidden) {
            return (runner, false);
        }
        let received = runner
            .saves()
            .into_iter()
            .find(|save| save.head.origin == origin);
        if let Some(save) = received
            .as_ref()
            .filter(|save| Some(save.id) != front.current)
        {
            let set_aside = runner.game_in_progress();
            runner.bring_back(save.id);
            runner.annotate(|notes| notes.set_aside = set_aside);
            runner.events.retain(|event| matches!(event, Event::Filed));
        }
        (runner, received.is_none())
    }

    /// One match of a list: its save, or else its copy in the archive. With neither there is no game until `Start`.
    pub fn open_listed(
        store: Store,
        clock: Rc<dyn Clock>,
        player: Option<Id>,
        id: Option<Id>,
        archived: Option<SavedGame<R>>,
    ) -> Self {
        let mut runner = Self::new(store, clock, player);
        runner.load(Front {
            current: id,
            ..Front::default()
        });
        runner.game = runner.game.take().or(archived);
        runner
    }

    /// Says what the address now asks for, after another game took the place of the one that it named.
    pub fn move_to_origin(&mut self, origin: &str) {
        if self.front.origin != origin {
            origin.clone_into(&mut self.front.origin);
            self.save_front();
        }
    }

    /// The address asked for a game that was refused, so a reload should ask again.
    pub fn forget_origin(&mut self) {
        self.front.origin.clear();
    }

    fn saves(&self) -> Vec<Listed> {
        recent_games::list::<R>(&self.store, self.player)
    }

    /// The games that are not in front, newest first.
    pub fn earlier_games(&self) -> Vec<SavedGame<R>> {
        let others = self
            .saves()
            .into_iter()
            .filter(|save| Some(save.id) != self.front.current);
        others
            .filter_map(|save| SavedGame::read(&self.store, save.id))
            .collect()
    }

    fn game_in_progress(&self) -> Option<Id> {
        let game = self.game.as_ref().filter(|game| game.is_in_progress())?;
        // A second link leads back to the player's own game, and not to the first link's.
        if game.notes.is_senders {
            game.notes.set_aside
        } else {
            Some(game.id())
        }
    }

    pub(super) fn start(&mut self, deal: R::Deal, source: Source) {
        match Session::new(self.clock.new_id(), deal) {
            Ok(session) => self.replace(Some(self.new_game(session, source))),
            Err(error) => self.events.push(Event::Refused(error)),
        }
    }

    pub(super) fn receive(&mut self, game: Option<(Session<R>, Source)>) {
        let mut game = game.map(|(session, source)| self.new_game(session, source));
        if let Some(game) = &mut game {
            game.notes.is_senders = game.session.cursor() > 0;
            let passed_on = self.game.as_ref().and_then(|before| before.notes.set_aside);
            game.notes.set_aside = self.game_in_progress().or(passed_on);
        }
        self.replace(game);
    }

    fn new_game(&self, session: Session<R>, source: Source) -> SavedGame<R> {
        let notes = Notes {
            standing: if session.is_over() {
                Standing::Uncounted
            } else {
                Standing::Open
            },
            changed_at: Some(self.clock.now()),
            ..Notes::new(self.player, source)
        };
        SavedGame::new(session, notes)
    }

    /// Displaces the game in front with a new one, or with none.
    pub(super) fn replace(&mut self, mut game: Option<SavedGame<R>>) {
        if R::GENRE != Genre::ListedMatch {
            self.front.previous = self.front.current.or(self.front.previous);
        }
        self.front.current = game.as_ref().map(SavedGame::id);
        if let Some(game) = &mut game {
            game.previous = self.front.previous;
            game.origin.clone_from(&self.front.origin);
        }
        (self.game, self.replay, self.lap_start) = (game, None, None);
        self.is_led_by_other_tab = false;
        self.ahead.clear();
        self.events.push(Event::Switched);
        self.save();
        recent_games::prune::<R>(&self.store);
    }

    pub(super) fn bring_back(&mut self, id: Id) {
        if self.front.current == Some(id) {
            self.leave_replay();
        } else if self.read(id).is_some() {
            let previous = self.front.current.or(self.front.previous);
            self.ahead.clear();
            self.switch(Front {
                current: Some(id),
                previous,
                ..Front::default()
            });
            self.annotate(|notes| notes.set_aside = None);
            self.stop_undo_at_finished_sheet();
        }
    }

    /// Puts in front a game that an address names, and offers the way back to the one in progress.
    pub(super) fn reopen(&mut self, put_in_front: impl FnOnce(&mut Self)) {
        let in_progress = self.game_in_progress();
        put_in_front(self);
        if in_progress.is_some() && in_progress != self.front.current {
            self.annotate(|notes| notes.set_aside = in_progress);
        }
    }

    pub(super) fn resume(&mut self, mut game: SavedGame<R>) {
        if self.read(game.id()).is_none() {
            game.write(&self.store);
        }
        self.bring_back(game.id());
    }

    /// Goes to the game before this one, or to the next older where that one was pruned.
    pub(super) fn return_to_previous_game(&mut self) {
        let wanted = self.front.previous;
        let Some(save) = self
            .saves()
            .into_iter()
            .find(|save| Some(save.id) <= wanted && Some(save.id) != self.front.current)
        else {
            self.front.previous = None;
            return;
        };
        let left = self.front.clone();
        self.switch(Front {
            current: Some(save.id),
            previous: save.head.previous,
            ..Front::default()
        });
        self.ahead.push((left, self.cursor()));
        self.stop_undo_at_finished_sheet();
    }

    /// One undo too many must not unmake a sheet that was finished and put away.
    fn stop_undo_at_finished_sheet(&mut self) {
        let is_finished_sheet = R::GENRE.is_correctable() && self.facts().is_over();
        let cursor = self.cursor();
        if is_finished_sheet {
            self.annotate(|notes| notes.undo_floor = cursor);
        }
    }

    pub(super) fn switch(&mut self, front: Front) {
        self.load(front);
        self.events.push(Event::Switched);
        self.save_front();
    }

    fn read(&self, id: Id) -> Option<SavedGame<R>> {
        SavedGame::read(&self.store, id)
            .filter(|game| recent_games::is_open_to::<R>(&game.notes, self.player))
    }

    /// Reads the game that `front` names. The origin stays that of the present address.
    fn load(&mut self, front: Front) {
        self.game = front.current.and_then(|id| self.read(id));
        (self.replay, self.lap_start, self.is_led_by_other_tab) = (None, None, false);
        self.front.current = self.game.as_ref().map(SavedGame::id);
        self.front.previous = front.previous;
        // The disk may have filled between a game's last move and its result.
        if self.settle_result(false)
            && let Some(game) = &mut self.game
        {
            game.write(&self.store);
        }
    }

    pub(super) fn save_front(&self) {
        let key = recent_games::front_key::<R>(self.player);
        if R::GENRE != Genre::ListedMatch && self.store.load(&key).as_ref() != Some(&self.front) {
            self.store.save(&key, &self.front);
        }
    }
}
