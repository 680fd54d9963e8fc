//! Finding cards: the three filters, the orders, and the card that a photo's file name means.
//! Text arrives folded (lower case, no accents), since only the browser carries Unicode's tables.

use std::cmp::Ordering;

use super::deck::{Card, Deck, Rarity};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub folded_name: String,
    pub rarity: Option<Rarity>,
    /// Stands alone: the other two are ignored while it is on.
    pub trunfo: bool,
}

impl Filter {
    pub fn admits(&self, card: &Card, folded_name: &str) -> bool {
        if self.trunfo {
            return card.trunfo;
        }
        folded_name.contains(&self.folded_name) && self.rarity.is_none_or(|it| it == card.rarity)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Oldest,
    Name,
    Code,
    /// Rarest first.
    Rarity,
    /// Best first.
    Attribute(usize),
}

impl Order {
    /// The order at a position of the list that the screen offers.
    pub fn at(position: usize) -> Self {
        let fixed = [Self::Oldest, Self::Name, Self::Code, Self::Rarity];
        (fixed.get(position).copied()).unwrap_or_else(|| Self::Attribute(position - fixed.len()))
    }

    /// The indices of the deck's cards in this order. Equal cards stay oldest first.
    pub fn arrange(self, deck: &Deck, folded_names: &[&str]) -> Vec<usize> {
        let compare = |a: usize, b: usize| {
            let (first, second) = (&deck.cards[a], &deck.cards[b]);
            match self {
                Self::Oldest => Ordering::Equal,
                Self::Name => natural(folded_names[a], folded_names[b]),
                Self::Code => natural(&first.code, &second.code),
                Self::Rarity => second.rarity.cmp(&first.rarity),
                Self::Attribute(at) => (deck.header.attributes.get(at))
                    .map_or(Ordering::Equal, |it| {
                        it.compare(second.values[at], first.values[at])
                    }),
            }
        };
        let mut order: Vec<usize> = (0..deck.cards.len()).collect();
        order.sort_by(|&a, &b| compare(a, b));
        order
    }
}

/// Alphabetical, but 9 comes before 10.
fn natural(a: &str, b: &str) -> Ordering {
    let shared = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let digits = |text: &str| {
        text.bytes()
            .skip(shared)
            .take_while(u8::is_ascii_digit)
            .count()
    };
    let in_number = shared > 0 && a.as_bytes()[shared - 1].is_ascii_digit();
    if in_number || digits(a).min(digits(b)) > 0 {
        digits(a).cmp(&digits(b)).then(a.cmp(b))
    } else {
        a.cmp(b)
    }
}

/// Whether `file`, such as `onca_pintada.jpg`, names `label`: a card's name, code or picture address.
pub fn file_names(file: &str, label: &str) -> bool {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let last_segment = label.rsplit(['/', '\\']).next();
    last_segment == Some(file)
        || (letters(stem).next().is_some() && letters(stem).eq(letters(label)))
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|letter| letter.is_ascii_alphanumeric() || !letter.is_ascii())
}
