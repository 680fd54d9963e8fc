//! How a match starts: who plays, with which decks and rules, and the order of the cards.

use serde::{Deserialize, Serialize};

use super::Fault;
use crate::{
    engine::Rng,
    games::trunfo::deck::{Card, Deck, Header, fits},
};

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 8;
pub const MAX_PLAYER_NAME: usize = 20;
pub const DEFAULT_ROUNDS: usize = 30;
/// Cards can go round in a circle for ever, so even a match to the last card has an end.
const MOST_ROUNDS_PER_CARD: usize = 15;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub setup: Setup,
    /// The order of each deck's cards, top first.
    pub shuffles: Vec<Vec<u16>>,
}

/// All that everyone at the table knows before the first round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// One deck for the classic rules, or one for each player for the specification's variant.
    pub decks: Vec<Deck>,
    pub players: Vec<Player>,
    pub to_last_card: bool,
    pub a_beats_trunfo: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// When empty, screens show a default in the player's language.
    pub name: String,
    /// `None` for a person.
    pub computer: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    /// Chooses at random.
    Easy,
    /// Knows the deck, and remembers nothing.
    Medium,
    /// Counts cards.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn key(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardRef {
    pub deck: usize,
    pub index: usize,
}

impl Setup {
    pub fn has_own_decks(&self) -> bool {
        self.decks.len() > 1
    }

    /// An index into `decks`.
    pub fn deck_of(&self, seat: usize) -> usize {
        if self.has_own_decks() { seat } else { 0 }
    }

    pub fn header_of(&self, seat: usize) -> &Header {
        &self.decks[self.deck_of(seat)].header
    }

    pub fn card(&self, card: CardRef) -> &Card {
        &self.decks[card.deck].cards[card.index]
    }

    /// Different decks are compared by the place of an attribute, as far as all have one.
    pub fn attribute_count(&self) -> usize {
        let counts = self.decks.iter().map(|deck| deck.header.attributes.len());
        counts.min().unwrap_or(0)
    }

    /// How many cards each player starts with.
    pub fn hand_size(&self) -> usize {
        let smallest = self.decks.iter().map(|deck| deck.cards.len()).min();
        let smallest = smallest.unwrap_or(0);
        match (self.has_own_decks(), self.to_last_card) {
            (false, _) => smallest / self.players.len(),
            (true, true) => smallest,
            (true, false) => smallest.min(DEFAULT_ROUNDS),
        }
    }

    pub fn round_limit(&self) -> usize {
        match (self.has_own_decks(), self.to_last_card) {
            (true, _) => self.hand_size(),
            (false, true) => MOST_ROUNDS_PER_CARD * self.decks[0].cards.len(),
            (false, false) => DEFAULT_ROUNDS,
        }
    }

    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&seat| self.players[seat].computer.is_none())
    }

    pub fn shuffle(self, rng: &mut Rng) -> Deal {
        let shuffles = self.decks.iter().map(|deck| {
            let mut order: Vec<u16> = (0..deck.cards.len() as u16).collect();
            rng.shuffle(&mut order);
            order
        });
        let shuffles = shuffles.collect();
        Deal {
            setup: self,
            shuffles,
        }
    }

    pub fn check(&self) -> Result<(), Fault> {
        let seats = self.players.len();
        let is_sound = (MIN_PLAYERS..=MAX_PLAYERS).contains(&seats)
            && (self.decks.len() == 1 || self.decks.len() == seats)
            && self.decks.iter().all(Deck::is_valid)
            && (self.players.iter()).all(|player| fits(&player.name, MAX_PLAYER_NAME));
        if !is_sound {
            Err(Fault::BadDeal)
        } else if self.hand_size() == 0 {
            Err(Fault::TooFewCards)
        } else {
            Ok(())
        }
    }
}

impl Deal {
    pub(super) fn check(&self) -> Result<(), Fault> {
        self.setup.check()?;
        let is_shuffle = |(order, deck): (&Vec<u16>, &Deck)| {
            let mut left = vec![true; deck.cards.len()];
            order.len() == left.len()
                && (order.iter())
                    .all(|&at| left.get_mut(usize::from(at)).is_some_and(std::mem::take))
        };
        let is_sound = self.shuffles.len() == self.setup.decks.len()
            && self.shuffles.iter().zip(&self.setup.decks).all(is_shuffle);
        is_sound.then_some(()).ok_or(Fault::BadDeal)
    }
}
