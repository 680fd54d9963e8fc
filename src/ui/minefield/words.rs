//! Puts cells, levels and refusals into the player's words.

use crate::{
    games::minefield::{
        CustomError, Level, MAX_SIDE, Refusal as Broken, Seen,
        formats::{FormatError, MAX_INPUT_BYTES},
    },
    i18n::{Text, minefield as t},
    ui::{language::Label, widgets::Refusal},
};

pub fn seen(seen: Seen) -> String {
    let text = match seen {
        Seen::Hidden => t::HIDDEN,
        Seen::Flag => t::FLAG,
        Seen::Question => t::QUESTION,
        Seen::Open(0) => t::EMPTY,
        Seen::Open(number) => return number.to_string(),
        Seen::Mine => t::MINE,
        Seen::Exploded => t::EXPLODED,
        Seen::WrongFlag => t::WRONG_FLAG,
    };
    text.get().to_owned()
}

pub fn level(level: Level) -> Text {
    [t::EASY, t::MEDIUM, t::HARD, t::EXPERT][level as usize]
}

/// Words `expert/no-guess`, `20x10x30/classic` or `expert/classic/imported`.
pub fn variant(variant: &str) -> String {
    let (board, kind) = variant.split_once('/').unwrap_or_default();
    let kind = match kind {
        "classic" => t::CLASSIC,
        "no-guess" => t::NO_GUESS,
        _ => t::IMPORTED,
    };
    let board = match Level::from_id(board) {
        Some(known) => level(known).with(&[]),
        None => {
            let mut numbers = board.split('x');
            let mut next = || numbers.next().unwrap_or_default();
            t::SIZE.with(&[&next(), &next(), &next()])
        }
    };
    format!("{board} · {}", kind.get())
}

pub fn refusal(broken: &Broken) -> Refusal {
    match broken {
        Broken::Flagged => t::FLAGGED.into(),
        Broken::FlagsDiffer => t::FLAGS_DIFFER.into(),
        Broken::OffStart => t::OFF_START.into(),
        _ => t::BAD_MOVE.into(),
    }
}

pub fn custom_error(error: CustomError) -> Refusal {
    Refusal::from(match error {
        CustomError::Rows => t::BAD_ROWS.message(&[&MAX_SIDE]),
        CustomError::Cols => t::BAD_COLS.message(&[&MAX_SIDE]),
        CustomError::OneCell => t::ONE_CELL.into(),
        CustomError::Mines { most } => t::BAD_MINES.message(&[&most]),
    })
}

pub fn format_error(error: FormatError) -> Refusal {
    let text: Label = match error {
        FormatError::TooLarge => t::TOO_LARGE.message(&[&(MAX_INPUT_BYTES / 1024)]),
        FormatError::Size(shape) => t::BAD_SIZE.message(&[&shape.cols, &shape.rows, &MAX_SIDE]),
        FormatError::NoSafeCell => t::NO_SAFE_CELL.into(),
        FormatError::Character(character) => t::BAD_CHARACTER.message(&[&character]),
        FormatError::Ragged(row) => t::RAGGED.message(&[&row]),
        FormatError::NotHex(character) => t::NOT_HEX.message(&[&character]),
        FormatError::HalfByte => t::HALF_BYTE.into(),
        FormatError::NoHeader => t::NO_HEADER.into(),
        FormatError::Length { expected, found } => t::BAD_LENGTH.message(&[&expected, &found]),
        FormatError::OffBoard(mine) => t::OFF_BOARD.message(&[&mine]),
        FormatError::Repeated(mine) => t::REPEATED.message(&[&mine]),
    };
    text.into()
}
