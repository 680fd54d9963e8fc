//! A JSON tree that keeps the order of keys, which is the order of a card's attributes.
//! `serde_json::Value` sorts them.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::table::Cell;

pub enum Json {
    Cell(Cell),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    fn get(&self, key: &str) -> Option<&Json> {
        let Self::Object(entries) = self else {
            return None;
        };
        entries
            .iter()
            .find(|(known, _)| known == key)
            .map(|(_, value)| value)
    }

    /// Empty where the key is missing or null, as is `list`.
    pub fn text(&self, key: &str) -> &str {
        match self.get(key) {
            Some(Self::Cell(Cell::Text(text) | Cell::Number(text))) => text,
            _ => "",
        }
    }

    pub fn list(&self, key: &str) -> &[Json] {
        match self.get(key) {
            Some(Self::List(items)) => items,
            _ => &[],
        }
    }

    /// Empty for a list or an object.
    pub fn cell(&self) -> Cell {
        match self {
            Self::Cell(cell) => cell.clone(),
            _ => Cell::Text(String::new()),
        }
    }

    /// Of objects or rows; lists of plain values, such as the names of attributes, don't count.
    pub fn longest_list(&self) -> Option<&[Json]> {
        match self {
            Self::Cell(_) => None,
            Self::List(items) if matches!(items.first(), Some(Self::Cell(_))) => None,
            Self::List(items) => Some(items),
            Self::Object(entries) => (self.get("cards").or(self.get("cartas")))
                .and_then(Self::longest_list)
                .or_else(|| {
                    let lists = entries.iter().filter_map(|(_, value)| value.longest_list());
                    lists.max_by_key(|list| list.len())
                }),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Json;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Cell(Cell::Text(String::new())))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Cell(Cell::Text(value.to_string())))
    }

    fn visit_str<E>(self, value: &str) -> Result<Json, E> {
        Ok(Json::Cell(Cell::Text(value.into())))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json, E> {
        Ok(Json::Cell(Cell::Number(value.to_string())))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json, E> {
        Ok(Json::Cell(Cell::Number(value.to_string())))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json, E> {
        Ok(Json::Cell(Cell::float(value)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        items.collect::<Result<_, _>>().map(Json::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Json::Object)
    }
}
