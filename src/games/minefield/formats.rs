//! Boards from outside: the `board` parameter, and MBF as bytes or as hex.

use super::{Deal, Shape};

/// Room for the fullest board as hex, with a prefix and a separator for each byte.
pub const MAX_INPUT_BYTES: usize = 256 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatError {
    TooLarge,
    Size(Shape),
    NoSafeCell,
    /// In a typed board, neither `.` nor `x`.
    Character(char),
    /// This row, counted from 1, is not as long as the first.
    Ragged(usize),
    NotHex(char),
    HalfByte,
    NoHeader,
    Length {
        expected: usize,
        found: usize,
    },
    /// These two name a mine by its place in the file, counted from 1.
    OffBoard(usize),
    Repeated(usize),
}

/// Reads `..x-...-x..`.
pub fn parse_board(text: &str) -> Result<Deal, FormatError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(FormatError::TooLarge);
    }
    let mut shape = Shape { rows: 0, cols: 0 };
    let mut layout = Vec::new();
    for row in text.split('-') {
        for character in row.chars() {
            layout.push(match character {
                '.' => false,
                'x' | 'X' => true,
                other => return Err(FormatError::Character(other)),
            });
        }
        shape.rows += 1;
        if shape.rows == 1 {
            shape.cols = row.len();
        } else if row.len() != shape.cols {
            return Err(FormatError::Ragged(shape.rows));
        }
    }
    checked(shape, &layout)
}

/// Width, height, the mine count in two bytes, big-endian, then column and row for each mine.
pub fn write_mbf(deal: &Deal) -> Vec<u8> {
    let (shape, mines) = (deal.shape, deal.mines());
    let mut bytes = vec![shape.cols as u8, shape.rows as u8];
    bytes.extend((mines.len() as u16).to_be_bytes());
    for mine in mines {
        let (row, col) = shape.row_col(mine);
        bytes.extend([col as u8, row as u8]);
    }
    bytes
}

pub fn to_hex(bytes: &[u8]) -> String {
    let pairs: Vec<String> = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    pairs.join(" ")
}

/// Reads a file, which may hold the bytes themselves or their hex.
pub fn read_file(bytes: &[u8]) -> Result<Deal, FormatError> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(FormatError::TooLarge);
    }
    // Under 2,304 mines, MBF has a control character as its third byte; a fuller one is tried first.
    let is_text = |text: &&str| !text.bytes().any(|byte| byte < b'\t');
    match str::from_utf8(bytes).ok().filter(is_text) {
        Some(text) => read_mbf(bytes).or_else(|_| read_hex(text)),
        None => read_mbf(bytes),
    }
}

/// Reads pairs of hex digits, run together or set apart, with or without `0x`.
pub fn read_hex(text: &str) -> Result<Deal, FormatError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(FormatError::TooLarge);
    }
    let mut bytes = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || ",;:-\u{feff}".contains(c)) {
        let digits = word.strip_prefix("0x").or(word.strip_prefix("0X"));
        let mut high = None;
        for character in digits.unwrap_or(word).chars() {
            let digit = character.to_digit(16);
            let digit = digit.ok_or(FormatError::NotHex(character))? as u8;
            match high.take() {
                Some(high) => bytes.push(high << 4 | digit),
                None => high = Some(digit),
            }
        }
        if high.is_some() {
            return Err(FormatError::HalfByte);
        }
    }
    read_mbf(&bytes)
}

fn read_mbf(bytes: &[u8]) -> Result<Deal, FormatError> {
    let Some((&[cols, rows, high, low], places)) = bytes.split_first_chunk() else {
        return Err(FormatError::NoHeader);
    };
    let (rows, cols) = (usize::from(rows), usize::from(cols));
    let shape = Shape { rows, cols };
    if !shape.is_legal() {
        return Err(FormatError::Size(shape));
    }
    let expected = 4 + 2 * usize::from(u16::from_be_bytes([high, low]));
    let found = bytes.len();
    if found != expected {
        return Err(FormatError::Length { expected, found });
    }
    let mut layout = vec![false; shape.cells()];
    for (index, &[col, row]) in places.as_chunks().0.iter().enumerate() {
        let (row, col) = (usize::from(row), usize::from(col));
        if row >= rows || col >= cols {
            return Err(FormatError::OffBoard(index + 1));
        }
        if std::mem::replace(&mut layout[row * cols + col], true) {
            return Err(FormatError::Repeated(index + 1));
        }
    }
    checked(shape, &layout)
}

fn checked(shape: Shape, layout: &[bool]) -> Result<Deal, FormatError> {
    if !shape.is_legal() {
        return Err(FormatError::Size(shape));
    }
    if !layout.contains(&false) {
        return Err(FormatError::NoSafeCell);
    }
    Ok(Deal::new(shape, layout))
}
