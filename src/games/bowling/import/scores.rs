//! A game in a cell: its total, or its line.

use unicode_normalization::UnicodeNormalization;

use super::protocol::Cause;
use crate::{
    engine::tables::Cell,
    games::bowling::{
        line::{Line, PERFECT},
        notation,
        sheet::Row,
    },
};

const UNITS: [&str; 6] = ["pontos", "points", "pinos", "pins", "pts", "pts."];
/// The fewest characters in which a whole game can be written.
const SHORTEST_LINE: usize = 11;
/// A number up to this is more likely a game's place in its session than its score.
const HIGHEST_COUNT: u16 = 20;

/// Such as `187`, `187,0`, `187 pts` or `1,87E+02`.
fn whole_number(text: &str) -> Option<u16> {
    let lower: String = text.to_lowercase().nfkc().collect();
    let bare = UNITS.iter().find_map(|unit| lower.strip_suffix(unit));
    let bare = bare.unwrap_or(&lower).trim_start_matches('\'').trim();
    if bare.contains('e') {
        let number: f64 = bare.replace(',', ".").parse().ok()?;
        return Some(number as u16).filter(|&whole| f64::from(whole) == number);
    }
    let (whole, fraction) = bare.split_once([',', '.']).unwrap_or((bare, ""));
    // Three zeros would be thousands.
    let is_whole = ["", "0", "00"].contains(&fraction) && whole.len() <= 4;
    whole.parse().ok().filter(|_| is_whole)
}

pub fn is_number(cell: &Cell) -> bool {
    whole_number(&cell.text()).is_some()
}

pub fn is_likely_game(cell: &Cell) -> bool {
    matches!(read(cell), Ok(Some(row)) if row.score() > HIGHEST_COUNT)
}

/// A finished row with no name. `None` where the cell says that no game was bowled.
pub fn read(cell: &Cell) -> Result<Option<Row>, Cause> {
    let text = cell.text();
    let (line, total_only) = match whole_number(&text) {
        _ if ["", "-", "–", "—"].contains(&text.as_str()) => return Ok(None),
        Some(total @ ..=PERFECT) => (Line::default(), Some(total)),
        None if matches!(cell, Cell::Text(_)) && is_like_a_line(&text) => {
            (notation::parse(&text).map_err(Cause::BadLine)?, None)
        }
        _ => return Err(Cause::NotAScore),
    };
    let row = Row {
        line,
        total_only,
        ..Row::default()
    };
    row.is_finished()
        .then_some(Some(row))
        .ok_or(Cause::ShortLine)
}

fn is_like_a_line(text: &str) -> bool {
    text.len() >= SHORTEST_LINE || text.contains(['X', '/'])
}
