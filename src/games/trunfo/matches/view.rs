//! What a player may know. Screens and the computer get this, and no way to a hidden card.

use super::{CardRef, Setup};

#[derive(Clone, Debug, PartialEq)]
pub struct View<'a> {
    pub setup: &'a Setup,
    pub seat: usize,
    /// This seat's top card, unless it is out.
    pub card: Option<CardRef>,
    /// Each other seat that has cards, with its top one if an earlier round showed it. Won cards go
    /// under a pile in the order that they were laid, so a good memory is all that this takes.
    pub rivals: Vec<(usize, Option<CardRef>)>,
    /// By deck and card: never yet face up.
    pub unseen: Vec<Vec<bool>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pile {
    pub to_play: usize,
    /// Set aside, which happens only when each player brings a deck.
    pub won: usize,
}

impl Pile {
    pub fn size(self) -> usize {
        self.to_play + self.won
    }
}
