//! The worker's findings in words.

use crate::{
    games::trunfo::sheets::protocol::{Cause, Form, Preview, Refusal, Remark},
    i18n::{sheets, trunfo_sheets as t},
    ui::{
        importing::{self, letters},
        language::Label,
    },
};

/// In the order of `Role::OFFERED`.
pub fn roles() -> Vec<String> {
    t::ROLES.get().split('|').map(str::to_owned).collect()
}

pub fn summary(preview: &Preview) -> String {
    let mut sentences = vec![importing::how_it_was_read(
        &preview.form,
        preview.header_row,
    )];
    if preview.deck.header.free {
        sentences.push(t::FREE.with(&[]));
    }
    sentences.join(" ")
}

pub fn remark(preview: &Preview, remark: &Remark) -> String {
    let column = preview
        .columns
        .iter()
        .find(|column| column.index == remark.column);
    let title = column.map_or("", |column| &column.title);
    let place = match preview.form {
        Form::Json => t::JSON_PLACE.with(&[&remark.row, &title]),
        _ => importing::place(remark.row, remark.column, title),
    };
    let cause = match remark.cause {
        Cause::NoName => t::NO_NAME.get().into(),
        Cause::NoValue => t::NO_VALUE.get().into(),
        Cause::NotANumber => t::NOT_A_NUMBER.with(&[&remark.found]),
        Cause::Date => t::DATE.get().into(),
        Cause::OutOfRange => t::OUT_OF_RANGE.with(&[&remark.found]),
        Cause::OtherUnit => t::OTHER_UNIT.with(&[&remark.found]),
        Cause::BadRarity => t::BAD_RARITY.with(&[&remark.found]),
        Cause::BadTrunfo => t::BAD_TRUNFO.with(&[&remark.found]),
        Cause::BadCrop => t::BAD_CROP.with(&[&remark.found]),
        Cause::TooLong { limit } => sheets::TOO_LONG.with(&[&remark.found, &limit]),
        Cause::ExtraCell => sheets::EXTRA_CELL.with(&[&remark.found]),
        Cause::Totals => sheets::TOTALS.get().into(),
        Cause::SecondTrunfo => t::SECOND_TRUNFO.get().into(),
    };
    place + &cause
}

pub fn refusal(refusal: Refusal) -> Label {
    let text = match refusal {
        Refusal::BadJson { line } => return t::BAD_JSON.message(&[&line]),
        Refusal::OpenQuote { row, column } => {
            return sheets::OPEN_QUOTE.message(&[&row, &letters(column)]);
        }
        Refusal::AttributeCount { found } => return t::ATTRIBUTE_COUNT.message(&[&found]),
        Refusal::Empty => sheets::EMPTY,
        Refusal::TooLarge => sheets::TOO_LARGE,
        Refusal::TooManyCards => t::TOO_MANY_CARDS,
        Refusal::TooManyColumns => sheets::TOO_MANY_COLUMNS,
        Refusal::Damaged => sheets::DAMAGED,
        Refusal::NotATable => t::NOT_A_TABLE,
        Refusal::OldOrLocked => sheets::OLD_OR_LOCKED,
        Refusal::NewerJson => t::NEWER_JSON,
        Refusal::NoHeader => t::NO_HEADER,
        Refusal::NoNameColumn => t::NO_NAME_COLUMN,
        Refusal::NoCards => t::NO_CARDS,
        Refusal::OtherAttributes => t::OTHER_ATTRIBUTES,
    };
    text.into()
}
