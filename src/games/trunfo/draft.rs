//! A card as it is being typed, and the reasons why it cannot be saved yet.

use serde::{Deserialize, Serialize};

use super::deck::{
    CLASSIC_MAX, CLASSIC_SUM, Card, Crop, Header, MAX_ATTRIBUTES, Picture, Rarity, Value, sum,
};
use crate::engine::{Id, Stored};

pub const DRAFTS_KEY: &str = "trunfo.draft";

/// Values stay text, or "-" and "" would be rewritten under the typist.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    pub description: String,
    pub values: [String; MAX_ATTRIBUTES],
    pub picture: Picture,
    pub rarity: Rarity,
    pub trunfo: bool,
    pub code: String,
}

/// Changing a saved card sets the half-typed new one aside, and loses neither.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drafts {
    pub new: Draft,
    pub edit: Option<(Id, Draft)>,
}

impl Stored for Drafts {}

/// One change to one field of the form.
#[derive(Clone, Debug)]
pub enum Input {
    Name(String),
    Description(String),
    Value(usize, String),
    Picture(Picture),
    Crop(Crop),
    Rarity(Rarity),
    Trunfo(bool),
    Code(String),
}

/// Attributes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NoName,
    NoDescription,
    NoValue(usize),
    Unreadable(usize),
    Negative(usize),
    TooHigh(usize),
    Sum(Value),
    NoImage,
    TooLong,
    DeckFull,
}

impl Drafts {
    pub fn shown(&mut self, is_edit: bool) -> &mut Draft {
        match &mut self.edit {
            Some((_, draft)) if is_edit => draft,
            _ => &mut self.new,
        }
    }

    pub fn photos(&self) -> Vec<Id> {
        let edited = self
            .edit
            .as_ref()
            .and_then(|(_, draft)| draft.picture.photo);
        edited.into_iter().chain(self.new.picture.photo).collect()
    }
}

impl Draft {
    /// The form after a save: the specification wants zeros, where a first visit has blanks.
    pub fn cleared() -> Self {
        Self {
            values: std::array::from_fn(|_| "0".into()),
            ..Self::default()
        }
    }

    pub fn of(card: &Card) -> Self {
        let text = |index| {
            card.values
                .get(index)
                .map(Value::to_string)
                .unwrap_or_default()
        };
        let card = card.clone();
        Self {
            name: card.name,
            description: card.description,
            values: std::array::from_fn(text),
            picture: card.picture,
            rarity: card.rarity,
            trunfo: card.trunfo,
            code: card.code,
        }
    }

    pub fn apply(&mut self, input: Input) {
        match input {
            Input::Name(name) => self.name = name,
            Input::Description(description) => self.description = description,
            Input::Value(index, text) => self.values[index] = text,
            Input::Picture(picture) => self.picture = picture,
            Input::Crop(crop) => self.picture.crop = crop,
            Input::Rarity(rarity) => self.rarity = rarity,
            Input::Trunfo(trunfo) => self.trunfo = trunfo,
            Input::Code(code) => self.code = code,
        }
    }

    /// The card, or all that is wrong with it, in the form's order. An imported card may lack a
    /// description or a picture, so an edit of one, `original`, need not add them.
    pub fn card(&self, header: &Header, original: Option<&Card>) -> Result<Card, Vec<Problem>> {
        let blank = |text: &str| text.trim().is_empty();
        let mut problems = Vec::new();
        if blank(&self.name) {
            problems.push(Problem::NoName);
        }
        if blank(&self.description) && original.is_none_or(|card| !blank(&card.description)) {
            problems.push(Problem::NoDescription);
        }
        let mut values = Vec::new();
        for (index, text) in self.values.iter().take(header.attributes.len()).enumerate() {
            let value = Value::parse(text);
            values.extend(value);
            problems.extend(match value {
                None if text.is_empty() => Some(Problem::NoValue(index)),
                None => Some(Problem::Unreadable(index)),
                Some(_) if header.free => None,
                Some(value) if value < Value::whole(0) => Some(Problem::Negative(index)),
                Some(value) => (value > CLASSIC_MAX).then_some(Problem::TooHigh(index)),
            });
        }
        if !header.free && sum(&values) > CLASSIC_SUM {
            problems.push(Problem::Sum(sum(&values)));
        }
        if self.picture.is_missing() && original.is_none_or(|card| !card.picture.is_missing()) {
            problems.push(Problem::NoImage);
        }
        let card = Card {
            name: self.name.trim().into(),
            description: self.description.trim().into(),
            values,
            picture: self.picture.clone(),
            rarity: self.rarity,
            trunfo: self.trunfo,
            code: self.code.trim().into(),
        };
        if !card.is_valid() {
            problems.push(Problem::TooLong);
        }
        if problems.is_empty() {
            Ok(card)
        } else {
            Err(problems)
        }
    }
}
