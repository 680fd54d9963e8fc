//! Our own JSON, and any other list of cards. Both become a table, so one reader checks them all.

use serde::Serialize;

use super::{
    export, number,
    ordered::Json,
    protocol::{Decimal, Form, Refusal},
    table::{Cell, MAX_COLUMNS, MAX_ROWS, Source, Table},
    text, title,
};
use crate::engine::Lang;
use crate::games::trunfo::deck::{Attribute, Back, Crop, Deck, Header, MAX_NAME, Value};

const FORMAT: &str = "fliperama-trunfo";
const VERSION: u32 = 1;

#[derive(Serialize)]
struct DeckFile {
    format: String,
    version: u32,
    name: String,
    color: String,
    back: String,
    free: bool,
    attributes: Vec<AttributeEntry>,
    cards: Vec<CardEntry>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct AttributeEntry {
    name: String,
    unit: String,
    low_wins: bool,
}

#[derive(Serialize)]
struct CardEntry {
    name: String,
    description: String,
    values: Vec<serde_json::Value>,
    image: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    crop: String,
    rarity: String,
    trunfo: bool,
    code: String,
}

pub fn write(Deck { header, cards }: &Deck) -> String {
    let [red, green, blue] = header.color;
    let attributes = header.attributes.iter().cloned();
    let cards = cards.iter().cloned().map(|card| CardEntry {
        name: card.name,
        description: card.description,
        values: card.values.into_iter().map(json_value).collect(),
        image: card.picture.address,
        crop: (Some(card.picture.crop).filter(|crop| *crop != Crop::default()))
            .map_or_else(String::new, export::crop),
        rarity: card.rarity.key().into(),
        trunfo: card.trunfo,
        code: card.code,
    });
    let file = DeckFile {
        format: FORMAT.into(),
        version: VERSION,
        name: header.name.clone(),
        color: format!("#{red:02x}{green:02x}{blue:02x}"),
        back: header.back.key().into(),
        free: header.free,
        attributes: attributes
            .map(
                |Attribute {
                     name,
                     unit,
                     low_wins,
                 }| AttributeEntry {
                    name,
                    unit,
                    low_wins,
                },
            )
            .collect(),
        cards: cards.collect(),
    };
    serde_json::to_string_pretty(&file).expect("plain data") + "\n"
}

/// A number where a float holds every digit, and text where it would not.
fn json_value(value: Value) -> serde_json::Value {
    let plain = value.to_string();
    match plain.parse::<serde_json::Number>() {
        Ok(number) if plain.bytes().filter(u8::is_ascii_digit).count() <= 15 => number.into(),
        _ => number::write(value, Decimal::Point).into(),
    }
}

pub fn read(content: &str) -> Result<(Source, Option<Header>), Refusal> {
    let json: Json = serde_json::from_str(content).map_err(|error| Refusal::BadJson {
        line: error.line() as u32,
    })?;
    if json.text("format") != FORMAT {
        return Ok((Source::single(Form::Json, foreign_table(&json)?), None));
    }
    if json
        .text("version")
        .parse()
        .is_ok_and(|version: u32| version > VERSION)
    {
        return Err(Refusal::NewerJson);
    }
    let defaults = Header::default();
    let settings = Header {
        name: json.text("name").chars().take(MAX_NAME).collect(),
        free: json.text("free") == "true",
        color: color(json.text("color")).unwrap_or(defaults.color),
        back: Back::from_key(json.text("back")).unwrap_or_default(),
        ..defaults
    };
    Ok((
        Source::single(Form::Json, own_table(&json)?),
        Some(settings),
    ))
}

fn color(text: &str) -> Option<[u8; 3]> {
    let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
    let [_, color @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(color)
}

/// Our own texts are taken exactly as they stand.
fn own_table(json: &Json) -> Result<Table, Refusal> {
    let literal = |value: &str| Cell::Text(text::write(value));
    let fields = [
        "name",
        "description",
        "image",
        "crop",
        "rarity",
        "trunfo",
        "code",
    ];
    let mut titles = Vec::from(fields.map(literal));
    for (entry, place) in json.list("attributes").iter().zip(1..) {
        let attribute = Attribute {
            name: entry.text("name").into(),
            unit: entry.text("unit").into(),
            low_wins: entry.text("lowWins") == "true",
        };
        titles.push(literal(&title::write(&attribute, place, Lang::English)));
    }
    let rows = json.list("cards").iter().map(|card| {
        let texts = fields.iter().map(|field| literal(card.text(field)));
        texts
            .chain(card.list("values").iter().map(Json::cell))
            .collect()
    });
    table([titles].into_iter().chain(rows))
}

/// A list of rows or of objects, at the top or as the longest list in an object.
fn foreign_table(json: &Json) -> Result<Table, Refusal> {
    let cards = json.longest_list().ok_or(Refusal::NotATable)?;
    if cards.len() > MAX_ROWS {
        return Err(Refusal::TooManyCards);
    }
    let mut titles: Vec<String> = Vec::new();
    let mut rows = Vec::new();
    for card in cards {
        let mut row = Vec::new();
        match card {
            Json::List(cells) => row.extend(cells.iter().map(Json::cell)),
            Json::Cell(_) => return Err(Refusal::NotATable),
            Json::Object(_) => {
                for (title, cell) in fields(card) {
                    let column = titles
                        .iter()
                        .position(|known| *known == title)
                        .unwrap_or_else(|| {
                            titles.push(title);
                            titles.len() - 1
                        });
                    if column >= MAX_COLUMNS {
                        return Err(Refusal::TooManyColumns);
                    }
                    row.resize(row.len().max(column + 1), Cell::Text(String::new()));
                    row[column] = cell;
                }
            }
        }
        rows.push(row);
    }
    let titles: Vec<_> = titles.into_iter().map(Cell::Text).collect();
    table(
        (!titles.is_empty())
            .then_some(titles)
            .into_iter()
            .chain(rows),
    )
}

/// Flattens `"atributos": {"força": 5}` and `"atributos": [5, 7, 9]` into columns.
fn fields(card: &Json) -> Vec<(String, Cell)> {
    let Json::Object(entries) = card else {
        return Vec::new();
    };
    let columns = entries.iter().flat_map(|(key, value)| match value {
        Json::Cell(cell) => vec![(key.clone(), cell.clone())],
        Json::Object(_) => fields(value),
        Json::List(items) if items.iter().all(|item| number::read(&item.cell()).is_ok()) => {
            let numbered = items.iter().zip(1..);
            numbered
                .map(|(item, place)| (format!("atributo{place}"), item.cell()))
                .collect()
        }
        Json::List(_) => Vec::new(),
    });
    columns.collect()
}

/// The header is row 0, so that a row's number is the card's place in the list.
fn table(rows: impl Iterator<Item = Vec<Cell>>) -> Result<Table, Refusal> {
    let mut table = Table::new(MAX_ROWS);
    for (row, number) in rows.zip(0..) {
        for (column, cell) in row.into_iter().enumerate() {
            table.put(number, column, cell)?;
        }
    }
    Ok(table)
}
