//! What the logbook asks of the spreadsheet worker, and what it hears back.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        day::Day,
        tables::{self, Fault, Form, in_one_piece},
    },
    games::bowling::{
        details::{Details, Field},
        line::{Ball, Impossible},
    },
};

/// Stands before a `Request`. No request about a deck starts with it.
pub const MARK: &[u8] = b"logbook";
pub const MAX_GAMES: usize = 20_000;

/// Answered by `Result<Preview, Fault>`.
#[derive(Serialize, Deserialize)]
pub struct Request {
    #[serde(serialize_with = "in_one_piece")]
    pub file: Vec<u8>,
    pub choices: Choices,
    /// Whose games they are, where the file doesn't say.
    pub player: String,
    pub today: Day,
}

/// What the person changed in the preview. A later role for a column overrules an earlier one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Choices {
    pub sheet: Option<u16>,
    pub roles: Vec<(u16, Role)>,
    pub order: Option<Order>,
}

/// Of a date such as 03/04/2024.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Ignored,
    Date,
    Player,
    /// A total or a line. Each such column is one more game.
    Game,
    /// The same, of the player that the column's title names.
    TitlesGame,
    /// The same, on the day that the column's title names.
    DaysGame,
    /// The balls of the row's first game.
    Line,
    Leaves,
    Detail(Field),
}

impl Role {
    pub fn is_game(self) -> bool {
        matches!(self, Self::Game | Self::TitlesGame | Self::DaysGame)
    }

    pub const ALL: [Self; 12] = [
        Self::Ignored,
        Self::Date,
        Self::Player,
        Self::Game,
        Self::TitlesGame,
        Self::DaysGame,
        Self::Line,
        Self::Leaves,
        Self::Detail(Field::League),
        Self::Detail(Field::Alley),
        Self::Detail(Field::Ball),
        Self::Detail(Field::Note),
    ];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// From 0, which a spreadsheet calls A.
    pub index: u16,
    pub title: String,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub player: String,
    pub score: u16,
    /// None, where only the total is known.
    pub balls: Vec<Ball>,
    /// It always has a day.
    pub details: Details,
}

/// A date that reads two ways, in a file whose other dates don't settle which.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    pub written: String,
    /// In the order of `Order`'s variants.
    pub readings: [Day; 2],
}

/// How a file was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub form: Form,
    pub sheets: Vec<String>,
    pub sheet: u16,
    pub header_row: u32,
    pub columns: Vec<Column>,
    pub doubt: Option<Doubt>,
    pub games: Vec<Game>,
    /// The cells that make their rows unusable.
    pub problems: Vec<Remark>,
    /// What was left out or filled in, and stops nothing.
    pub notes: Vec<Remark>,
    pub obstacle: Option<Obstacle>,
}

/// Why nothing can be imported with the present choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    NoDateColumn,
    NoGameColumn,
    UnansweredDoubt,
    NoGames,
}

pub type Remark = tables::Remark<Cause>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    NoDate,
    NotADate,
    FutureDate,
    NoPlayer,
    NotAScore,
    BadLine(Impossible),
    ShortLine,
    /// The line adds up to this, and the total beside it doesn't.
    OtherTotal(u16),
    BadLeaves,
    TooLong {
        limit: u16,
    },
    /// A cell past the last title: a separator inside a value moved the rest along.
    ExtraCell,
    // The rest are notes.
    Totals,
    NoGame,
    /// The column has a value only where it changes, so an empty cell is as the one above.
    FilledDown,
}

pub type Answer = Result<Preview, Fault>;
