//! The live game of one kind: every change is saved, and no game is lost to the next one.

use super::{
    Id, Rules, Session,
    record::{self, Finish},
    save::SaveFile,
    shelf::{self, Front},
    vault::Vault,
};

pub struct Table<R: Rules> {
    live: Option<(SaveFile, Session<R>)>,
    front: Front,
    /// Whether games displace each other. Otherwise each is kept until it is deleted.
    shelved: bool,
    /// The games that undo stepped out of, each with the cursor at which redo returns to it.
    ahead: Vec<(Front, usize)>,
}

impl<R: Rules> Table<R> {
    /// Resumes the front game. True when `origin` asks for a game that has to be dealt.
    pub fn resume(vault: &mut Vault, origin: &str) -> (Self, bool) {
        let (front, is_new) = shelf::front_for(vault, R::NAME, origin);
        let mut table = Self {
            live: None,
            front: Front::default(),
            shelved: true,
            ahead: Vec::new(),
        };
        table.load(vault, front);
        table.set_origin(origin);
        (table, is_new)
    }

    /// One kept game, such as a bowling match, or none.
    pub fn kept(vault: &mut Vault, id: Option<Id>) -> Self {
        let live = id.and_then(|id| SaveFile::read(vault, id));
        Self {
            live,
            front: Front::default(),
            shelved: false,
            ahead: Vec::new(),
        }
    }

    pub fn session(&self) -> Option<&Session<R>> {
        self.live.as_ref().map(|(_, session)| session)
    }

    pub fn is_shelved(&self) -> bool {
        self.shelved
    }

    /// Stores that the front game now answers to another address.
    pub fn move_to_origin(&mut self, vault: &mut Vault, origin: &str) {
        if self.shelved && self.front.origin != origin {
            self.set_origin(origin);
            vault.save(&shelf::front_key(R::NAME), &self.front);
        }
    }

    /// Says what the address now asks for; the next save remembers it.
    pub fn set_origin(&mut self, origin: &str) {
        origin.clone_into(&mut self.front.origin);
    }

    /// Displaces the live game with another, or with none.
    pub fn replace(&mut self, vault: &mut Vault, session: Option<Session<R>>) {
        self.front.previous = self.front.current.or(self.front.previous);
        self.front.current = session.as_ref().map(|session| session.id);
        self.live = session.map(|session| {
            let mut file = SaveFile::new(R::NAME, session.id);
            file.head.previous = self.front.previous;
            file.head.origin.clone_from(&self.front.origin);
            (file, session)
        });
        self.ahead.clear();
        self.save(vault);
        if self.shelved {
            shelf::prune(vault, R::NAME, self.front.previous, !R::UNDO_IS_HELP);
        }
    }

    /// Puts a displaced game in front again, as it was.
    pub fn bring_back(&mut self, vault: &mut Vault, id: Id) {
        if self.front.current != Some(id) {
            let previous = self.front.current.or(self.front.previous);
            self.ahead.clear();
            self.switch(
                vault,
                Front {
                    current: Some(id),
                    previous,
                    origin: String::new(),
                },
            );
        }
    }

    pub fn play(
        &mut self,
        vault: &mut Vault,
        step: R::Move,
        finish: &Finish,
    ) -> Option<Result<R::Change, R::Error>> {
        let (_, session) = self.live.as_mut()?;
        let played = session.play(step);
        if played.is_ok() {
            record::file(vault, session, finish);
            self.ahead.clear();
            self.save(vault);
        }
        Some(played)
    }

    /// Lays a solution ahead of the cursor, for `seek` to walk through.
    pub fn foresee(&mut self, vault: &mut Vault, moves: Vec<R::Move>) {
        let Some((file, session)) = &mut self.live else {
            return;
        };
        let from = session.cursor();
        session.mark_assisted();
        for step in moves {
            if session.play(step).is_err() {
                break;
            }
            // The first move replaces what redo held, which the stored chunks must learn.
            if session.cursor() == from + 1 {
                file.write(vault, session);
            }
        }
        session.seek(from);
        self.ahead.clear();
        self.save(vault);
    }

    /// Moves the cursor, and returns the change where that was one move forward. With `finish` the
    /// new position is the game's own; without, it is only being shown, and nothing is saved.
    pub fn seek(
        &mut self,
        vault: &mut Vault,
        to: usize,
        finish: Option<&Finish>,
    ) -> Option<R::Change> {
        let (_, session) = self.live.as_mut()?;
        let change = (to == session.cursor() + 1)
            .then(|| session.redo())
            .flatten();
        session.seek(to);
        if let Some(finish) = finish {
            record::file(vault, session, finish);
            self.save(vault);
        }
        change
    }

    fn cursor(&self) -> usize {
        self.session().map_or(0, Session::cursor)
    }

    pub fn can_undo(&self) -> bool {
        self.cursor() > 0 || (self.shelved && self.front.previous.is_some())
    }

    pub fn can_redo(&self) -> bool {
        !self.ahead.is_empty()
            || self
                .session()
                .is_some_and(|session| session.cursor() < session.timeline().len())
    }

    /// Takes back a move or, with none left, the start of this game.
    pub fn undo(&mut self, vault: &mut Vault) {
        if let Some((_, session)) = self
            .live
            .as_mut()
            .filter(|(_, session)| session.cursor() > 0)
        {
            while session.undo() && !session.state().awaits_person() {}
            return self.save(vault);
        }
        let wanted = self.front.previous.filter(|_| self.shelved);
        let Some(id) = wanted.and_then(|wanted| shelf::nearest(vault, R::NAME, wanted)) else {
            self.front.previous = None;
            return;
        };
        let left = self.front.clone();
        self.load(
            vault,
            Front {
                current: Some(id),
                ..Front::default()
            },
        );
        self.front.previous = self.live.as_ref().and_then(|(file, _)| file.head.previous);
        self.ahead.push((left, self.cursor()));
        self.save(vault);
    }

    pub fn redo(&mut self, vault: &mut Vault) {
        let cursor = self.cursor();
        if let Some((front, _)) = self.ahead.pop_if(|(_, at)| *at <= cursor) {
            return self.switch(vault, front);
        }
        if let Some((_, session)) = &mut self.live {
            while session.redo().is_some() && !session.state().awaits_person() {}
            self.save(vault);
        }
    }

    pub fn mark_assisted(&mut self, vault: &mut Vault) {
        if let Some((_, session)) = self
            .live
            .as_mut()
            .filter(|(_, session)| !session.is_assisted())
        {
            session.mark_assisted();
            self.save(vault);
        }
    }

    pub fn add_time(&mut self, vault: &mut Vault, ms: u32) {
        if let Some((file, session)) = &mut self.live {
            session.elapsed_ms = session.elapsed_ms.saturating_add(ms);
            file.write_time(vault, session.elapsed_ms);
        }
    }

    /// Takes in what another tab did to this same game. True when that changed anything.
    pub fn follow(&mut self, vault: &mut Vault) -> bool {
        let Some((_, session)) = self.live.as_ref().filter(|(file, _)| file.is_stale(vault)) else {
            return false;
        };
        let stored = SaveFile::read(vault, session.id);
        // A shelved game that another tab pruned is written whole by its next move.
        let changed = stored.is_some() || !self.shelved;
        if changed {
            self.live = stored;
        }
        changed
    }

    pub fn save(&mut self, vault: &mut Vault) {
        if let Some((file, session)) = &mut self.live {
            file.write(vault, session);
        }
        if self.shelved {
            vault.save(&shelf::front_key(R::NAME), &self.front);
        }
    }

    fn switch(&mut self, vault: &mut Vault, front: Front) {
        self.load(vault, front);
        self.save(vault);
    }

    /// Reads the game that `front` names. The origin stays that of the present address.
    fn load(&mut self, vault: &mut Vault, front: Front) {
        self.live = front.current.and_then(|id| SaveFile::read(vault, id));
        self.front.current = front.current.filter(|_| self.live.is_some());
        self.front.previous = front.previous;
    }
}
