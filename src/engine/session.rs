//! One run of a game: its deal, its moves and a cursor between them.

use super::{Id, Rules, day::Day};

/// Undo replays from the last checkpoint, so its cost does not grow with the game.
const CHECKPOINT_EVERY: usize = 128;

#[derive(Clone)]
pub struct Session<R: Rules> {
    pub id: Id,
    pub elapsed_ms: u32,
    /// The date, when this is a daily puzzle.
    pub daily: Option<Day>,
    deal: R::Deal,
    moves: Vec<R::Move>,
    cursor: usize,
    assisted: bool,
    state: R,
    /// Entry `n` is the position after `n * CHECKPOINT_EVERY` moves.
    checkpoints: Vec<R>,
}

impl<R: Rules> Session<R> {
    pub fn new(id: Id, deal: R::Deal) -> Result<Self, R::Error> {
        let state = R::start(&deal)?;
        Ok(Self {
            id,
            elapsed_ms: 0,
            daily: None,
            deal,
            moves: Vec::new(),
            cursor: 0,
            assisted: false,
            checkpoints: vec![state.clone()],
            state,
        })
    }

    /// Loading is playing: every move goes through the rules.
    pub fn replayed(id: Id, deal: R::Deal, moves: Vec<R::Move>) -> Result<Self, R::Error> {
        let mut session = Self::new(id, deal)?;
        for step in moves {
            session.play(step)?;
        }
        Ok(session)
    }

    pub fn deal(&self) -> &R::Deal {
        &self.deal
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    /// The moves that led to the present position.
    pub fn played(&self) -> &[R::Move] {
        &self.moves[..self.cursor]
    }

    /// The played moves, then those that redo would bring back.
    pub fn timeline(&self) -> &[R::Move] {
        &self.moves
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Nothing clears the mark.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    pub fn play(&mut self, step: R::Move) -> Result<R::Change, R::Error> {
        let change = self.state.play(step.clone())?;
        self.moves.truncate(self.cursor);
        self.checkpoints
            .truncate(self.cursor / CHECKPOINT_EVERY + 1);
        self.moves.push(step);
        self.cursor += 1;
        if self.cursor.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.state.clone());
        }
        Ok(change)
    }

    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.cursor.checked_sub(1) else {
            return false;
        };
        self.assisted |= R::UNDO_IS_HELP;
        self.seek(earlier);
        true
    }

    pub fn redo(&mut self) -> Option<R::Change> {
        let step = self.moves.get(self.cursor)?.clone();
        let change = self.state.play(step).ok()?;
        self.cursor += 1;
        Some(change)
    }

    /// Moves the cursor without marking the run, as a replay or a load does.
    pub fn seek(&mut self, target: usize) {
        let target = target.min(self.moves.len());
        let checkpoint = target / CHECKPOINT_EVERY;
        if !(checkpoint * CHECKPOINT_EVERY..=target).contains(&self.cursor) {
            self.state = self.checkpoints[checkpoint].clone();
            self.cursor = checkpoint * CHECKPOINT_EVERY;
        }
        while self.cursor < target && self.redo().is_some() {}
    }
}
