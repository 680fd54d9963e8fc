//! Finds the row of column titles, below whatever titles and notes a sheet starts with.

use std::cmp::Reverse;

use super::{
    number,
    protocol::Role,
    table::{Cell, Row, Table},
    title,
};
use crate::engine::tables::{Found, SEARCHED_ROWS};

/// A name and two attributes.
const NARROWEST: usize = 3;
const LONGEST_TITLE: usize = 1000;

pub fn find(table: &Table) -> Option<Found> {
    let rows = &table.rows[..table.rows.len().min(SEARCHED_ROWS)];
    let candidates = rows.iter().enumerate().filter_map(|(index, row)| {
        let (known, width) = (known_titles(row), row.filled().count());
        let has_values = |row: &Row| numbers(row) >= NARROWEST - 1;
        let tops_values = rows[index + 1..].iter().take(2).any(has_values);
        // With no title that we know, only words above numbers look like a header.
        let fits = match known {
            0 => width >= NARROWEST && numbers(row) == 0 && tops_values,
            _ => width >= 2,
        };
        let quality = (known, width);
        fits.then_some((
            Found {
                row: index,
                quality,
            },
            tops_values,
        ))
    });
    // A form's "Nome: ____" line loses to a header that has cards under it.
    let best = candidates.max_by_key(|(found, tops_values)| {
        let (known, width) = found.quality;
        (known > 1 || *tops_values, known, width, Reverse(found.row))
    });
    best.map(|(found, _)| found)
}

fn known_titles(row: &Row) -> usize {
    let is_known = |cell: &&Cell| match cell {
        Cell::Text(raw) if raw.len() < LONGEST_TITLE => {
            (title::read(&cell.text()).role).is_some_and(|role| role != Role::Ignored)
        }
        _ => false,
    };
    row.filled().filter(is_known).count()
}

fn numbers(row: &Row) -> usize {
    row.filled()
        .filter(|cell| number::read(cell).is_ok())
        .count()
}
