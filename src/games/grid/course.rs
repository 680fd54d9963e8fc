//! The course: small boards on which the method is learned, one technique at a time.

use std::iter::successors;

use super::{
    Axis, Board, Shift,
    goal::{Layout, Order},
    method::{Advice, Method},
};

/// The steps that ask for certain cells ask for these quarters.
const ORDER: Order = [0, 1, 2, 3];

pub struct Step {
    board: &'static str,
    /// How many cells of `ORDER` to build, in reading order; `None` for any four quarters.
    wanted: Option<usize>,
}

const fn step(board: &'static str, wanted: Option<usize>) -> Step {
    Step { board, wanted }
}

/// `i18n::grid_course` has each one's title and text, in this order.
pub const STEPS: [Step; 8] = [
    step("2310-3201-1023-2103", Some(1)),
    step("0231-1320-3102-2310", Some(2)),
    step("0011-2313-3202-1023", Some(5)),
    step("0011-0203-2132-3123", Some(6)),
    step("0011-0011-2233-2323", Some(16)),
    step("0231-3120-2013-1302", Some(6)),
    step("1302-2031-0213-3120", None),
    step(
        "00001111-00001111-00001111-20313021-32023132-23321230-32233223-23232332",
        None,
    ),
];

/// What a step makes of the player's moves so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Untouched,
    /// The last move was the method's, and its errand goes on.
    OnCourse,
    /// A column is out on an errand of the player's own, and can come back with nothing lost.
    Midway,
    /// Cells that were built are out of place, past what that would mend.
    Disturbed,
    Building {
        built: usize,
        wanted: usize,
    },
    Done,
}

/// One try at a step.
#[derive(Clone)]
pub struct Attempt {
    step: &'static Step,
    board: Board,
    played: Vec<Shift>,
    method: Method,
    /// The quarters that the method would build from the step's start.
    pictured: Order,
    advice: Option<Advice>,
    most_built: usize,
    is_on_errand: bool,
}

impl Attempt {
    pub fn new(step: &'static Step) -> Self {
        let rows: Vec<&[u8]> = step.board.split('-').map(str::as_bytes).collect();
        let board = Board::from_fn(rows.len(), |row, column| rows[row][column] - b'0');
        let mut method = Method::towards(step.wanted.map(|_| ORDER));
        Self {
            step,
            played: Vec::new(),
            advice: method.advice(&board),
            most_built: method.built(&board),
            is_on_errand: false,
            pictured: method.order_for(&board),
            method,
            board,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn played(&self) -> &[Shift] {
        &self.played
    }

    /// `None` once the step is done.
    pub fn advice(&self) -> Option<Advice> {
        self.advice.filter(|_| !self.is_done())
    }

    pub fn is_done(&self) -> bool {
        self.method.built(&self.board) >= self.wanted()
    }

    /// The colour that each cell must have, where the step asks for one.
    pub fn picture(&self) -> Vec<Option<u8>> {
        let cells = Layout::Quarters
            .painted(self.board.size, self.pictured)
            .cells;
        let asked = |(cell, colour)| (cell < self.wanted()).then_some(colour);
        cells.into_iter().enumerate().map(asked).collect()
    }

    fn wanted(&self) -> usize {
        self.step.wanted.unwrap_or(self.board.cells.len())
    }

    pub fn check(&self) -> Check {
        let (built, wanted) = (self.method.built(&self.board), self.wanted());
        match self.played.len() {
            _ if self.is_done() => Check::Done,
            0 => Check::Untouched,
            _ if self.is_on_errand => Check::OnCourse,
            _ if built < self.most_built && self.is_midway() => Check::Midway,
            _ if built < self.most_built => Check::Disturbed,
            _ => Check::Building { built, wanted },
        }
    }

    /// Whether sliding one column mends all. A last row that is being built may slide before and after.
    fn is_midway(&self) -> bool {
        let size = self.board.size;
        let turns = |board: Board, axis, line| {
            let next = move |board: &Board| {
                let mut slid = board.clone();
                slid.shift(Shift::new(axis, line, true));
                Some(slid)
            };
            successors(Some(board), next).take(size)
        };
        let row_turns = if self.most_built >= size * (size - 1) {
            size
        } else {
            1
        };
        let row_slid = |board| turns(board, Axis::Row, size - 1).take(row_turns);
        let column_slid = |board: Board| {
            (0..size).flat_map(move |column| turns(board.clone(), Axis::Column, column))
        };
        row_slid(self.board.clone())
            .flat_map(column_slid)
            .flat_map(row_slid)
            .any(|board| self.method.built(&board) >= self.most_built)
    }

    /// False, and nothing changes, once the step is done or where the board has no such line.
    pub fn play(&mut self, shift: Shift) -> bool {
        let Some(advice) = self.advice().filter(|_| shift.line() < self.board.size) else {
            return false;
        };
        self.is_on_errand = advice.shift == shift && advice.aim.moves > 1;
        self.board.shift(shift);
        self.played.push(shift);
        self.method.note(Some(shift));
        self.advice = self.method.advice(&self.board);
        self.most_built = self.most_built.max(self.method.built(&self.board));
        true
    }

    /// Follows its own advice to the end, and says how many moves that took.
    pub fn finish(mut self) -> usize {
        while let Some(advice) = self.advice() {
            self.play(advice.shift);
        }
        self.played.len()
    }

    /// The moves may come from storage, so any that can't be played are left out.
    pub fn replayed(step: &'static Step, shifts: &[Shift]) -> Self {
        let mut attempt = Self::new(step);
        shifts.iter().for_each(|&shift| _ = attempt.play(shift));
        attempt
    }
}
