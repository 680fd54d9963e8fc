//! Any file as rows of cells, before anything is known about decks.

use super::{
    delimited, json,
    protocol::{Form, MAX_FILE_BYTES, Refusal},
    text, workbook,
};
use crate::games::trunfo::deck::{Header, MAX_CARDS};

/// Room for a full deck, with titles and notes around it.
pub const MAX_ROWS: usize = MAX_CARDS + 100;
pub const MAX_COLUMNS: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// As it was typed; an empty cell is empty text.
    Text(String),
    /// Stored as a number, so it reads only one way. The text is in Rust's plain form.
    Number(String),
    /// What a spreadsheet made of something like `1/2`.
    Date(String),
}

static EMPTY: Cell = Cell::Text(String::new());

impl Cell {
    /// Spreadsheets show 15 digits; beyond them is the noise of a formula such as 0.1 + 0.2.
    pub fn float(value: f64) -> Self {
        let rounded: f64 = format!("{value:.14e}").parse().unwrap_or(value);
        Self::Number(rounded.to_string())
    }

    pub fn text(&self) -> String {
        let (Self::Text(raw) | Self::Number(raw) | Self::Date(raw)) = self;
        text::read(raw)
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Text(raw) if raw.chars().all(text::is_blank))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// As a spreadsheet numbers it, from 1.
    pub number: u32,
    pub cells: Vec<Cell>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &Cell {
        self.cells.get(column).unwrap_or(&EMPTY)
    }

    pub fn filled(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

/// The rows of one sheet that hold something.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub rows: Vec<Row>,
}

impl Table {
    /// Readers call this cell by cell, in order, so that a file past the limits is refused as soon
    /// as it passes them. Rows count from 1 and columns from 0.
    pub fn put(&mut self, number: u32, column: usize, cell: Cell) -> Result<(), Refusal> {
        if cell.is_empty() {
            return Ok(());
        }
        if column >= MAX_COLUMNS {
            return Err(Refusal::TooManyColumns);
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            if self.rows.len() == MAX_ROWS {
                return Err(Refusal::TooManyCards);
            }
            let cells = Vec::new();
            self.rows.push(Row { number, cells });
        }
        self.widen(number, column + 1);
        if let Some(row) = self.rows.last_mut() {
            row.cells[column] = cell;
        }
        Ok(())
    }

    /// Keeps the empty cells at the end of the latest row, where their count means something.
    pub fn widen(&mut self, number: u32, width: usize) {
        if let Some(row) = self.rows.last_mut().filter(|row| row.number == number) {
            let width = width.min(MAX_COLUMNS).max(row.cells.len());
            row.cells.resize(width, EMPTY.clone());
        }
    }
}

pub struct Sheet {
    pub name: String,
    /// One sheet past the limits does not spoil the others.
    pub table: Result<Table, Refusal>,
}

pub struct Source {
    pub form: Form,
    pub sheets: Vec<Sheet>,
    /// What our own JSON says about the deck besides its cards.
    pub settings: Option<Header>,
}

impl Source {
    pub fn single(form: Form, table: Table) -> Self {
        let (name, table) = (String::new(), Ok(table));
        Self {
            form,
            sheets: vec![Sheet { name, table }],
            settings: None,
        }
    }
}

/// The content decides how a file is read, since names and extensions are often wrong.
pub fn read(bytes: &[u8]) -> Result<Source, Refusal> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Refusal::TooLarge);
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return workbook::read(bytes);
    }
    if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(Refusal::OldOrLocked);
    }
    let (content, encoding) = text::decode(bytes);
    let content = text::unfenced(&content);
    if content.chars().all(text::is_blank) {
        return Err(Refusal::Empty);
    }
    if content.chars().take(16).any(|letter| letter == '\0') {
        return Err(Refusal::NotATable);
    }
    let as_table = || delimited::read(content, encoding);
    if content.trim_start().starts_with(['{', '[', '/']) {
        // A title such as "[rascunho]" also starts with a bracket; a slash starts a comment, which JSON forbids.
        json::read(content).or_else(|refusal| match refusal {
            Refusal::BadJson { line: 1, .. } => as_table().or(Err(refusal)),
            _ => Err(refusal),
        })
    } else {
        as_table()
    }
}
