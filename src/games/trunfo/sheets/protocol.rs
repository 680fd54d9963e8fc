//! What the page asks of the spreadsheet worker, and what it hears back.

use serde::{Deserialize, Serialize};

pub use crate::engine::tables::{Form, MAX_FILE_BYTES};
use crate::engine::{
    Lang,
    tables::{self, Fault, in_one_piece},
};
use crate::games::trunfo::deck::{Deck, Value};

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Answered by `Result<Preview, Refusal>`.
    Read {
        #[serde(serialize_with = "in_one_piece")]
        file: Vec<u8>,
        choices: Choices,
        /// The deck that the cards are to join; with none they make a new one.
        join: Option<Deck>,
    },
    /// This and the next two are answered by the text of a file, as a `String`.
    Csv {
        deck: Deck,
        lang: Lang,
    },
    Json {
        deck: Deck,
    },
    Template {
        lang: Lang,
    },
}

/// What the person changed in the preview. A later entry for a column overrules an earlier one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Choices {
    pub sheet: Option<u16>,
    pub roles: Vec<(u16, Role)>,
    pub decimals: Vec<(u16, Decimal)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Ignored,
    Name,
    Description,
    Attribute,
    Picture,
    Rarity,
    Trunfo,
    Code,
    Crop,
    /// The rest of a photo that is too long for one of Excel's cells.
    MorePicture,
}

impl Role {
    /// Those that a person may give to a column, in the order of their discriminants.
    pub const OFFERED: [Self; 9] = [
        Self::Ignored,
        Self::Name,
        Self::Description,
        Self::Attribute,
        Self::Picture,
        Self::Rarity,
        Self::Trunfo,
        Self::Code,
        Self::Crop,
    ];
}

/// The mark before the fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decimal {
    Comma,
    Point,
}

/// How a file was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub form: Form,
    pub sheets: Vec<String>,
    pub sheet: u16,
    pub header_row: u32,
    pub columns: Vec<Column>,
    /// The usable cards. When joining, the header is what the joined deck's becomes.
    pub deck: Deck,
    /// The cells that make their rows unusable.
    pub problems: Vec<Remark>,
    /// What was left out or changed, and stops nothing.
    pub notes: Vec<Remark>,
    /// Why the cards cannot be imported with the present choices.
    pub obstacle: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// From 0, which a spreadsheet calls A.
    pub index: u16,
    pub title: String,
    pub role: Role,
    pub doubt: Option<Doubt>,
}

/// A column whose numbers read two ways, with one of them as an example.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    pub written: String,
    pub with_comma: Value,
    pub with_point: Value,
    pub chosen: Decimal,
}

pub type Remark = tables::Remark<Cause>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    NoName,
    NoValue,
    NotANumber,
    Date,
    OutOfRange,
    OtherUnit,
    BadRarity,
    BadTrunfo,
    BadCrop,
    TooLong {
        limit: u16,
    },
    /// A cell past the header's last column: a separator inside a value moved the rest along.
    ExtraCell,
    // The rest are notes.
    Totals,
    SecondTrunfo,
}

/// Why a whole file is of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Empty,
    TooLarge,
    TooManyCards,
    TooManyColumns,
    Damaged,
    NotATable,
    OldOrLocked,
    BadJson {
        line: u32,
    },
    NewerJson,
    OpenQuote {
        row: u32,
        column: u16,
    },
    NoHeader,
    NoNameColumn,
    NoCards,
    AttributeCount {
        found: u16,
    },
    /// The file's attributes or units are not those of the deck that it is to join.
    OtherAttributes,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Empty => Self::Empty,
            Fault::TooLarge => Self::TooLarge,
            Fault::TooManyRows => Self::TooManyCards,
            Fault::TooManyColumns => Self::TooManyColumns,
            Fault::Damaged => Self::Damaged,
            Fault::NotATable => Self::NotATable,
            Fault::OldOrLocked => Self::OldOrLocked,
            Fault::OpenQuote { row, column } => Self::OpenQuote { row, column },
            Fault::NoHeader => Self::NoHeader,
        }
    }
}
