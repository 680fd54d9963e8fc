//! CSV and pasted cells.

use super::{Cell, Fault, Form, SEARCHED_ROWS, Shape, Source, Table};

const SEPARATORS: [char; 4] = ['|', ',', ';', '\t'];
/// A last line of our own. A quote that never closes swallows it, which is how we notice.
const END: &str = "\u{3}";

/// The separator is the one that makes the best header.
pub fn read(content: &str, encoding: &str, shape: Shape) -> Result<Source, Fault> {
    let content = format!("{content}\n{END}");
    let quality = |separator| {
        let (table, _) = split(&content, separator, SEARCHED_ROWS, shape);
        let found = (shape.find_titles)(&table)?;
        // Typed by hand as `a, "b, c"`, where CSV would take the quotes for part of the text.
        let is_spaced = |cell: &Cell| matches!(cell, Cell::Text(raw) if raw.starts_with(' '));
        let spaced = table.rows[found.row].filled().skip(1).all(is_spaced);
        Some((found.quality, separator, spaced))
    };
    let best = SEPARATORS.into_iter().filter_map(quality).max();
    let (_, separator, spaced) = best.ok_or(Fault::NoHeader)?;
    let content = if spaced {
        content.replace(&format!("{separator} \""), &format!("{separator}\""))
    } else {
        content
    };
    let (table, outcome) = split(&content, separator, usize::MAX, shape);
    outcome?;
    let form = Form::Text {
        separator,
        encoding: encoding.into(),
    };
    Ok(Source::single(form, table))
}

/// Up to `most` rows, and what stopped the reading if something did.
fn split(content: &str, separator: char, most: usize, shape: Shape) -> (Table, Result<(), Fault>) {
    let mut table = Table::new(shape.max_rows);
    let outcome = fill(&mut table, content, separator, most);
    (table, outcome)
}

fn fill(table: &mut Table, content: &str, separator: char, most: usize) -> Result<(), Fault> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(content.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut row = 1;
    while table.rows.len() < most && reader.read_record(&mut record).or(Err(Fault::Damaged))? {
        let start = record.position().map_or(0, csv::Position::byte);
        row += line_breaks_around(content.as_bytes(), start as usize);
        if reader.position().byte() == content.len() as u64 && &record[0] != END {
            let column = record.len() as u16 - 1;
            return Err(Fault::OpenQuote { row, column });
        }
        for (column, field) in record.iter().enumerate() {
            table.put(row, column, Cell::Text(field.into()))?;
        }
        table.widen(row, record.len());
    }
    Ok(())
}

/// The reader skips empty lines, but a spreadsheet gives them row numbers.
fn line_breaks_around(content: &[u8], at: usize) -> u32 {
    let is_break = |byte: &&u8| matches!(byte, b'\r' | b'\n');
    let before = content[..at].iter().rev().take_while(is_break).count();
    let after = content[at..].iter().take_while(is_break).count();
    let gap = &content[at - before..at + after];
    (gap.len() - gap.windows(2).filter(|pair| pair == b"\r\n").count()) as u32
}
