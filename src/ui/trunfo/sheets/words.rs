//! The worker's findings in words.

use crate::{
    games::trunfo::sheets::protocol::{Cause, Form, Preview, Refusal, Remark},
    i18n::trunfo_sheets as t,
    ui::language::Label,
};

/// A column as spreadsheets name it: A, B … Z, AA. Tables have at most 256.
pub fn letters(column: u16) -> String {
    let letter = |index: u16| char::from(b'A' + (index % 26) as u8);
    let first = (column / 26).checked_sub(1);
    first.into_iter().chain([column]).map(letter).collect()
}

/// In the order of `Role::OFFERED`.
pub fn roles() -> Vec<String> {
    t::ROLES.get().split('|').map(str::to_owned).collect()
}

pub fn summary(preview: &Preview) -> String {
    let form = match &preview.form {
        Form::Xlsx => "Excel (.xlsx)".to_owned(),
        Form::Ods => "OpenDocument (.ods)".to_owned(),
        Form::Json => "JSON".to_owned(),
        Form::Text {
            separator: '\t',
            encoding,
        } => t::TEXT_FORM.with(&[encoding, &t::TABS.get()]),
        Form::Text {
            separator,
            encoding,
        } => t::TEXT_FORM.with(&[encoding, &format!("“{separator}”")]),
    };
    let mut sentences = vec![t::READ_AS.with(&[&form])];
    if !matches!(preview.form, Form::Json) {
        sentences.push(t::HEADER_ROW.with(&[&preview.header_row]));
    }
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
    let place = match (&preview.form, letters(remark.column)) {
        (Form::Json, _) => t::JSON_PLACE.with(&[&remark.row, &title]),
        (_, letters) if title.is_empty() => t::PLACE.with(&[&remark.row, &letters]),
        (_, letters) => t::PLACE.with(&[&remark.row, &format!("{letters} ({title})")]),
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
        Cause::TooLong { limit } => t::TOO_LONG.with(&[&remark.found, &limit]),
        Cause::ExtraCell => t::EXTRA_CELL.with(&[&remark.found]),
        Cause::Totals => t::TOTALS.get().into(),
        Cause::SecondTrunfo => t::SECOND_TRUNFO.get().into(),
    };
    place + &cause
}

pub fn refusal(refusal: Refusal) -> Label {
    let text = match refusal {
        Refusal::BadJson { line } => return t::BAD_JSON.message(&[&line]),
        Refusal::OpenQuote { row, column } => {
            return t::OPEN_QUOTE.message(&[&row, &letters(column)]);
        }
        Refusal::AttributeCount { found } => return t::ATTRIBUTE_COUNT.message(&[&found]),
        Refusal::Empty => t::EMPTY,
        Refusal::TooLarge => t::TOO_LARGE,
        Refusal::TooManyCards => t::TOO_MANY_CARDS,
        Refusal::TooManyColumns => t::TOO_MANY_COLUMNS,
        Refusal::Damaged => t::DAMAGED,
        Refusal::NotATable => t::NOT_A_TABLE,
        Refusal::OldOrLocked => t::OLD_OR_LOCKED,
        Refusal::NewerJson => t::NEWER_JSON,
        Refusal::NoHeader => t::NO_HEADER,
        Refusal::NoNameColumn => t::NO_NAME_COLUMN,
        Refusal::NoCards => t::NO_CARDS,
        Refusal::OtherAttributes => t::OTHER_ATTRIBUTES,
    };
    text.into()
}
