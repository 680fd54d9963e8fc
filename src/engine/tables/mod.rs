//! Any spreadsheet as rows of cells, before anything is known of what they hold. Only the `sheets`
//! worker reads files; the page links just the types that its answers have.

mod delimited;
pub mod text;
mod workbook;

use serde::{Deserialize, Serialize, Serializer};

pub use delimited::read as read_delimited;

/// For a file as it comes, and again for its contents once unpacked.
pub const MAX_FILE_BYTES: usize = 50 << 20;
pub const MAX_COLUMNS: usize = 256;
/// How far down the titles may stand.
pub const SEARCHED_ROWS: usize = 50;
const QUOTED_LETTERS: usize = 40;

/// What an importer looks for.
#[derive(Clone, Copy)]
pub struct Shape {
    pub max_rows: usize,
    pub find_titles: fn(&Table) -> Option<Found>,
}

/// A row of titles.
pub struct Found {
    /// An index into the table's rows.
    pub row: usize,
    /// Orders rival headers: by titles that we know, then by width.
    pub quality: (usize, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Form {
    Xlsx,
    Ods,
    Json,
    Text { separator: char, encoding: String },
}

/// Why a file, or one of its sheets, gives no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Empty,
    TooLarge,
    TooManyRows,
    TooManyColumns,
    Damaged,
    NotATable,
    /// Excel's old .xls and its files with a password share one container.
    OldOrLocked,
    OpenQuote {
        row: u32,
        column: u16,
    },
    NoHeader,
}

/// For `serialize_with` on a file's bytes, which would otherwise be written one by one.
pub fn in_one_piece<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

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

    /// Sheets pasted one under another bring their titles along.
    pub fn repeats(&self, titles: &Self) -> bool {
        let key = |row: &Self, column| text::key(&row.cell(column).text());
        (0..titles.cells.len()).all(|column| key(self, column) == key(titles, column))
    }
}

/// What an importer has to say about one cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark<Cause> {
    pub row: u32,
    pub column: u16,
    /// The start of what the cell holds.
    pub found: String,
    pub cause: Cause,
}

pub fn remark<Cause>(row: &Row, column: usize, cause: Cause) -> Remark<Cause> {
    let text = row.cell(column).text();
    let mut found: String = text.chars().take(QUOTED_LETTERS).collect();
    if found.len() < text.len() {
        found.push('…');
    }
    Remark {
        row: row.number,
        column: column as u16,
        found,
        cause,
    }
}

/// The rows of one sheet that hold something.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub rows: Vec<Row>,
    max_rows: usize,
}

impl Table {
    pub fn new(max_rows: usize) -> Self {
        Self {
            rows: Vec::new(),
            max_rows,
        }
    }

    /// Readers call this cell by cell, in order, so that a file past the limits is refused as soon
    /// as it passes them. Rows count from 1 and columns from 0.
    pub fn put(&mut self, number: u32, column: usize, cell: Cell) -> Result<(), Fault> {
        if cell.is_empty() {
            return Ok(());
        }
        if column >= MAX_COLUMNS {
            return Err(Fault::TooManyColumns);
        }
        if self.rows.last().is_none_or(|row| row.number != number) {
            if self.rows.len() == self.max_rows {
                return Err(Fault::TooManyRows);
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
    pub table: Result<Table, Fault>,
}

pub struct Source {
    pub form: Form,
    pub sheets: Vec<Sheet>,
}

/// The sheet to read.
pub struct Picked<'a> {
    /// The names of those that have titles, and its place among them.
    pub names: Vec<String>,
    pub place: u16,
    pub titles: &'a Row,
    pub body: &'a [Row],
}

impl Source {
    pub fn single(form: Form, table: Table) -> Self {
        let (name, table) = (String::new(), Ok(table));
        Self {
            form,
            sheets: vec![Sheet { name, table }],
        }
    }

    /// Among the sheets that have titles: the one chosen, or else the first with a title that we know.
    pub fn pick(&self, shape: Shape, chosen: Option<u16>) -> Result<Picked<'_>, Fault> {
        let (mut usable, mut faults) = (Vec::new(), Vec::new());
        for sheet in &self.sheets {
            match sheet
                .table
                .as_ref()
                .map(|table| (table, (shape.find_titles)(table)))
            {
                Ok((table, Some(found))) => usable.push((&sheet.name, table, found)),
                Ok((table, None)) if table.rows.is_empty() => faults.push(Fault::Empty),
                Ok(_) => faults.push(Fault::NoHeader),
                Err(fault) => faults.push(*fault),
            }
        }
        let titled = || usable.iter().position(|(.., found)| found.quality.0 > 0);
        let place = chosen.map(usize::from).or_else(titled).unwrap_or(0);
        let Some((_, table, found)) = usable.get(place) else {
            let vagueness = |fault: &Fault| (*fault == Fault::Empty, *fault == Fault::NoHeader);
            return Err(faults
                .into_iter()
                .min_by_key(vagueness)
                .unwrap_or(Fault::Empty));
        };
        Ok(Picked {
            names: usable.iter().map(|(name, ..)| (*name).clone()).collect(),
            place: place as u16,
            titles: &table.rows[found.row],
            body: &table.rows[found.row + 1..],
        })
    }
}

/// The content decides how a file is read, since names and extensions are often wrong.
/// `read_text` gets a text file's content, and the name of its encoding.
pub fn read<Refusal: From<Fault>>(
    bytes: &[u8],
    shape: Shape,
    read_text: impl FnOnce(&str, &str) -> Result<Source, Refusal>,
) -> Result<Source, Refusal> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::TooLarge.into());
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return Ok(workbook::read(bytes, shape.max_rows)?);
    }
    if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(Fault::OldOrLocked.into());
    }
    let (content, encoding) = text::decode(bytes);
    let content = text::unfenced(&content);
    if content.chars().all(text::is_blank) {
        return Err(Fault::Empty.into());
    }
    if content.chars().take(16).any(|letter| letter == '\0') {
        return Err(Fault::NotATable.into());
    }
    read_text(content, encoding)
}
