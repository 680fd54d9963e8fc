//! What the player can see. Screens, odds and hints take this, never the game.

use super::{Action, Move, Refusal, Setup, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Hidden,
    Flag,
    Question,
    Open(u8),
    Mine,
    Exploded,
    WrongFlag,
}

impl Seen {
    pub fn is_covered(self) -> bool {
        matches!(self, Self::Hidden | Self::Flag | Self::Question)
    }

    /// A flagged cell never opens.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Hidden | Self::Question)
    }

    /// What marking this cell does: flag, then "?" where those are on, then nothing.
    pub fn next_mark(self, questions: bool) -> Action {
        match self {
            Self::Flag if questions => Action::Question,
            Self::Flag | Self::Question => Action::Unmark,
            _ => Action::Flag,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub shape: Shape,
    pub mines: usize,
    pub cells: Vec<Seen>,
    pub start: Option<usize>,
    flags: usize,
}

impl View {
    pub fn covered(setup: Setup) -> Self {
        Self {
            shape: setup.shape,
            mines: setup.mines,
            cells: vec![Seen::Hidden; setup.shape.cells()],
            start: None,
            flags: 0,
        }
    }

    pub fn setup(&self) -> Setup {
        Setup::new(self.shape.rows, self.shape.cols, self.mines)
    }

    /// Mines minus flags; negative when there are too many flags.
    pub fn counter(&self) -> i32 {
        self.mines as i32 - self.flags as i32
    }

    /// The cell to open first, until it is open.
    pub fn pending_start(&self) -> Option<usize> {
        self.start.filter(|&cell| self.cells[cell].is_covered())
    }

    pub fn number(&self, cell: usize) -> Option<u8> {
        match self.cells[cell] {
            Seen::Open(number) => Some(number),
            _ => None,
        }
    }

    pub fn flags_around(&self, cell: usize) -> u8 {
        let is_flag = |&other: &usize| self.cells[other] == Seen::Flag;
        self.shape.neighbours(cell).filter(is_flag).count() as u8
    }

    /// The cells that a move acts on, before any flood. What the player sees decides it.
    pub fn targets(&self, step: Move) -> Result<Vec<usize>, Refusal> {
        let seen = *self.cells.get(step.cell).ok_or(Refusal::OffBoard)?;
        let mut cells = vec![step.cell];
        match (step.action, seen) {
            (Action::Open, Seen::Flag) => return Err(Refusal::Flagged),
            (Action::Chord, Seen::Open(number)) => {
                cells = self.shape.neighbours(step.cell).collect();
                cells.retain(|&cell| self.cells[cell].can_open());
                if !cells.is_empty() && number != self.flags_around(step.cell) {
                    return Err(Refusal::FlagsDiffer);
                }
            }
            (Action::Chord, _)
            | (_, Seen::Open(_))
            | (Action::Flag, Seen::Flag)
            | (Action::Question, Seen::Question)
            | (Action::Unmark, Seen::Hidden) => cells.clear(),
            _ => {}
        }
        if cells.is_empty() {
            return Err(Refusal::NoEffect);
        }
        Ok(cells)
    }

    /// The moves that put these flags and "?" on a covered board.
    pub fn marks(&self) -> Vec<Move> {
        let mark = |cell| match self.cells[cell] {
            Seen::Flag => Some(Action::Flag.at(cell)),
            Seen::Question => Some(Action::Question.at(cell)),
            _ => None,
        };
        (0..self.cells.len()).filter_map(mark).collect()
    }

    /// Flags, queries or clears a covered cell; false for an action that is not a mark.
    pub fn mark(&mut self, cell: usize, action: Action) -> bool {
        let mark = match action {
            Action::Flag => Seen::Flag,
            Action::Question => Seen::Question,
            Action::Unmark => Seen::Hidden,
            Action::Open | Action::Chord => return false,
        };
        self.flags -= usize::from(self.cells[cell] == Seen::Flag);
        self.flags += usize::from(mark == Seen::Flag);
        self.cells[cell] = mark;
        true
    }
}
