//! One run of a game: its deal, its moves and a cursor between them.

use super::{Id, Rules};

/// Undo replays from the last checkpoint, so its cost does not grow with the game.
const CHECKPOINT_EVERY: usize = 128;

#[derive(Clone)]
pub struct Session<R: Rules> {
    pub id: Id,
    pub elapsed_ms: u32,
    deal: R::Deal,
    moves: Vec<R::Move>,
    cursor: usize,
    /// When each played move was made, on the game's own clock.
    times: Vec<u32>,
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
            deal,
            moves: Vec::new(),
            cursor: 0,
            times: Vec::new(),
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

    pub fn times(&self) -> &[u32] {
        &self.times
    }

    /// Moves beyond those that `times` covers take the last time, as release 1's saves have none.
    pub fn set_times(&mut self, mut times: Vec<u32>) {
        times.resize(self.cursor, times.last().copied().unwrap_or(0));
        self.times = times;
    }

    pub fn is_over(&self) -> bool {
        self.state.status().is_over()
    }

    pub fn play(&mut self, step: R::Move) -> Result<R::Change, R::Error> {
        let change = self.state.play(step.clone())?;
        self.moves.truncate(self.cursor);
        self.checkpoints
            .truncate(self.cursor / CHECKPOINT_EVERY + 1);
        self.moves.push(step);
        self.times.push(self.elapsed_ms);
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
        self.seek(earlier);
        true
    }

    pub fn redo(&mut self) -> Option<R::Change> {
        let step = self.moves.get(self.cursor)?.clone();
        let change = self.state.play(step).ok()?;
        self.cursor += 1;
        if self.times.len() < self.cursor {
            self.times.push(self.elapsed_ms);
        }
        Some(change)
    }

    pub fn seek(&mut self, target: usize) {
        let target = target.min(self.moves.len());
        if target < self.cursor {
            let checkpoint = target / CHECKPOINT_EVERY;
            self.state = self.checkpoints[checkpoint].clone();
            self.cursor = checkpoint * CHECKPOINT_EVERY;
            self.times.truncate(target);
        }
        while self.cursor < target && self.redo().is_some() {}
    }

    /// Puts moves ahead of the cursor, in place of what redo held. It stops at one that is illegal.
    pub fn foresee(&mut self, moves: Vec<R::Move>) {
        let from = self.cursor;
        self.moves.truncate(from);
        for step in moves {
            if self.play(step).is_err() {
                break;
            }
        }
        self.seek(from);
    }
}
