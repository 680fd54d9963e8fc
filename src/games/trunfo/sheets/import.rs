//! From a file to the preview of its deck.

use super::{
    cards,
    columns::Layout,
    join, number,
    protocol::{Cause, Choices, Decimal, Form, Preview, Refusal, Role},
    table::{self, Cell, Row},
    text, title,
};
use crate::engine::tables::remark;
use crate::games::trunfo::deck::{
    CLASSIC_ATTRIBUTES, Deck, MAX_ATTRIBUTES, MAX_CARDS, MIN_ATTRIBUTES, within_classic_limits,
};

const TOTALS: [&str; 6] = ["total", "totais", "totals", "totalgeral", "soma", "sum"];

pub fn preview(file: &[u8], choices: &Choices, joined: Option<&Deck>) -> Result<Preview, Refusal> {
    let (source, settings) = table::read(file)?;
    let picked = source.pick(table::SHAPE, choices.sheet)?;
    let header = picked.titles;
    let Body {
        units,
        rows,
        totals,
    } = Body::under(header, picked.body);
    if rows.len() > MAX_CARDS {
        return Err(Refusal::TooManyCards);
    }
    let layout = Layout::new(header, units, &rows, choices, habit(&source.form, header));

    let mut deck = Deck {
        header: settings.unwrap_or_default(),
        cards: Vec::new(),
    };
    let (mut problems, mut notes) = (Vec::new(), Vec::new());
    let mut has_trunfo = joined.is_some_and(|deck| deck.cards.iter().any(|card| card.trunfo));
    for row in &rows {
        if let Some(column) = extra_cell(&source.form, header, row) {
            problems.push(remark(row, column, Cause::ExtraCell));
            continue;
        }
        match cards::read(row, &layout) {
            Ok(mut card) => {
                if card.trunfo && std::mem::replace(&mut has_trunfo, true) {
                    card.trunfo = false;
                    let columns = layout.with_role(Role::Trunfo);
                    notes.extend(columns.map(|column| remark(row, column, Cause::SecondTrunfo)));
                }
                deck.cards.push(card);
            }
            Err(found) => problems.extend(found),
        }
    }
    notes.extend(totals.map(|(row, column)| remark(row, column, Cause::Totals)));

    let count = layout.attributes.len();
    deck.header.attributes = layout
        .attributes
        .iter()
        .map(|it| it.attribute.clone())
        .collect();
    deck.header.free |= count != CLASSIC_ATTRIBUTES
        || !deck
            .cards
            .iter()
            .all(|card| within_classic_limits(&card.values));
    let obstacle = if rows.is_empty() {
        Some(Refusal::NoCards)
    } else if layout.with_role(Role::Name).next().is_none() {
        Some(Refusal::NoNameColumn)
    } else if !(MIN_ATTRIBUTES..=MAX_ATTRIBUTES).contains(&count) {
        Some(Refusal::AttributeCount {
            found: count as u16,
        })
    } else if let Some(joined) = joined {
        join::adapt(&mut deck, joined).err()
    } else {
        deck.fill_codes();
        None
    };
    Ok(Preview {
        sheets: picked.names,
        form: source.form.clone(),
        sheet: picked.place,
        header_row: header.number,
        columns: layout.columns,
        deck,
        problems,
        notes,
        obstacle,
    })
}

/// The rows under a header, sorted into cards and the rows that people put among them.
struct Body<'a> {
    units: Option<&'a Row>,
    rows: Vec<&'a Row>,
    /// With the column that says "Total".
    totals: Option<(&'a Row, usize)>,
}

impl<'a> Body<'a> {
    fn under(header: &Row, rows: &'a [Row]) -> Self {
        let mut rows: Vec<_> = rows.iter().filter(|row| !row.repeats(header)).collect();
        let has_units = rows.first().is_some_and(|row| is_units(header, row));
        let units = has_units.then(|| rows.remove(0));
        let totals = rows
            .last()
            .and_then(|&row| Some((row, totals_column(row)?)));
        rows.truncate(rows.len() - usize::from(totals.is_some()));
        Self {
            units,
            rows,
            totals,
        }
    }
}

/// No number, and nothing under the titles of text.
fn is_units(header: &Row, row: &Row) -> bool {
    let is_blank = |column| matches!(&*row.cell(column).text(), "" | "-");
    let names: Vec<_> = (0..header.cells.len())
        .filter(|&column| {
            let role = title::read(&header.cell(column).text()).role;
            matches!(role, Some(Role::Name | Role::Description))
        })
        .collect();
    row.filled().all(|cell| number::read(cell).is_err())
        && if names.is_empty() {
            is_blank(0)
        } else {
            names.into_iter().all(is_blank)
        }
}

/// Where a row says "Total" and nothing else but numbers.
fn totals_column(row: &Row) -> Option<usize> {
    let is_word = |cell: &Cell| !cell.is_empty() && number::read(cell).is_err();
    let mut words = row
        .cells
        .iter()
        .enumerate()
        .filter(|(_, cell)| is_word(cell));
    let (column, word) = words.next()?;
    (words.next().is_none() && TOTALS.contains(&&*text::key(&word.text()))).then_some(column)
}

/// Only text can slip like this; in a workbook such a cell is a note in the margin.
fn extra_cell(form: &Form, header: &Row, row: &Row) -> Option<usize> {
    let mut beyond = header.cells.len()..row.cells.len();
    let column = beyond.find(|&column| !row.cell(column).is_empty());
    column.filter(|_| matches!(form, Form::Text { .. }))
}

/// Brazil's decimal comma, unless the titles are English and the separator is not Brazil's.
fn habit(form: &Form, header: &Row) -> Decimal {
    let is_english = header
        .filled()
        .any(|cell| text::key(&cell.text()).ends_with("name"));
    match form {
        Form::Text { separator: ';', .. } => Decimal::Comma,
        _ if is_english => Decimal::Point,
        _ => Decimal::Comma,
    }
}
