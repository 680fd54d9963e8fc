//! The two zipped forms, .xlsx and .ods.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, OdsError, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{Cell, Fault, Form, MAX_FILE_BYTES, Sheet, Source, Table};

type Bytes<'a> = Cursor<&'a [u8]>;

pub fn read(bytes: &[u8], max_rows: usize) -> Result<Source, Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(Fault::Damaged))?;
    check_unpacked_size(&mut archive)?;
    let (form, sheets) = if archive.index_for_name("content.xml").is_some() {
        let mut book = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
            OdsError::Password => Fault::OldOrLocked,
            OdsError::InvalidMime(_) => Fault::NotATable,
            OdsError::CellLimitExceeded { .. } => Fault::TooLarge,
            _ => Fault::Damaged,
        })?;
        (Form::Ods, sheets(&mut book, max_rows, ods_table))
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        let mut book = Xlsx::new(Cursor::new(bytes)).or(Err(Fault::Damaged))?;
        (Form::Xlsx, sheets(&mut book, max_rows, xlsx_table))
    } else {
        return Err(Fault::NotATable);
    };
    Ok(Source { form, sheets })
}

/// Unpacks everything once, since the sizes that an archive declares may be false.
fn check_unpacked_size(archive: &mut ZipArchive<Bytes>) -> Result<(), Fault> {
    let mut room = MAX_FILE_BYTES as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).or(Err(Fault::Damaged))?;
        if entry.size() > room {
            return Err(Fault::TooLarge);
        }
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink());
        let size = size.or(Err(Fault::Damaged))?;
        room = room.checked_sub(size).ok_or(Fault::TooLarge)?;
    }
    Ok(())
}

fn sheets<'a, Book: Reader<Bytes<'a>>>(
    book: &mut Book,
    max_rows: usize,
    fill: fn(&mut Book, &str, Table) -> Result<Table, Fault>,
) -> Vec<Sheet> {
    let listed = book.sheets_metadata().to_vec();
    listed
        .into_iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet)
        .map(|sheet| Sheet {
            table: fill(book, &sheet.name, Table::new(max_rows)),
            name: sheet.name,
        })
        .collect()
}

fn ods_table(book: &mut Ods<Bytes>, name: &str, mut table: Table) -> Result<Table, Fault> {
    let range = book.worksheet_range(name).or(Err(Fault::Damaged))?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, data) in range.used_cells() {
        table.put(top + row as u32 + 1, left as usize + column, cell(data))?;
    }
    Ok(table)
}

/// Streams the cells: a range would be as large as the distance to one stray cell.
fn xlsx_table(book: &mut Xlsx<Bytes>, name: &str, mut table: Table) -> Result<Table, Fault> {
    let mut cells = book.worksheet_cells_reader(name).or(Err(Fault::Damaged))?;
    while let Some((found, style)) = cells.next_cell_with_style_id().or(Err(Fault::Damaged))? {
        let format = cells.styles().get(style);
        let is_percentage = format
            .and_then(|style| style.number_format.as_ref())
            .is_some_and(|format| {
                format.format_code.ends_with("0%") || format.format_code.ends_with("#%")
            });
        let value = match found.get_value().clone().into() {
            // The sheet shows 45% and stores 0.45.
            Data::Float(share) if is_percentage => Cell::Text(format!("{:.10}%", share * 100.0)),
            other => cell(&other),
        };
        let (row, column) = found.get_position();
        table.put(row.saturating_add(1), column as usize, value)?;
    }
    Ok(table)
}

fn cell(data: &Data) -> Cell {
    match data {
        Data::Int(value) => Cell::Number(value.to_string()),
        Data::Float(value) => Cell::float(*value),
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            Cell::Date(format!("{year}-{month:02}-{day:02}"))
        }
        Data::DateTimeIso(date) | Data::DurationIso(date) => Cell::Date(date.clone()),
        other => Cell::Text(other.to_string()),
    }
}
