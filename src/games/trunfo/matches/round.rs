//! One comparison: the cards on the table, and who takes them.

use std::cmp::Ordering;

use super::{CardRef, Setup};

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub chooser: usize,
    pub attribute: usize,
    /// Each seat that had a card, with that card.
    pub shown: Vec<(usize, CardRef)>,
    /// The winner's seat, or the seats that tied.
    pub best: Vec<usize>,
    pub decider: Decider,
    /// The cards that were in the pot before this round.
    pub pot: usize,
}

/// Which cards could win a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    /// All of them.
    Values,
    Trunfo,
    /// The "A" cards, since a Super Trunfo met one.
    ACard,
}

impl Round {
    pub(super) fn judge(
        setup: &Setup,
        chooser: usize,
        attribute: usize,
        shown: Vec<(usize, CardRef)>,
        pot: usize,
    ) -> Self {
        let has = |decider| shown.iter().any(|&(_, card)| can_win(setup, card, decider));
        let decider = match has(Decider::Trunfo) {
            false => Decider::Values,
            true if setup.a_beats_trunfo && has(Decider::ACard) => Decider::ACard,
            true => Decider::Trunfo,
        };
        // Where decks disagree on whether high or low wins, the chooser's deck decides.
        let rule = &setup.decks[setup.deck_of(chooser)].header.attributes[attribute];
        let (mut best, mut to_beat) = (Vec::new(), None);
        for &(seat, card) in shown
            .iter()
            .filter(|&&(_, card)| can_win(setup, card, decider))
        {
            let value = setup.card(card).values[attribute];
            match to_beat.map_or(Ordering::Greater, |other| rule.compare(value, other)) {
                Ordering::Greater => (best, to_beat) = (vec![seat], Some(value)),
                Ordering::Equal => best.push(seat),
                Ordering::Less => {}
            }
        }
        Self {
            chooser,
            attribute,
            shown,
            best,
            decider,
            pot,
        }
    }

    pub fn winner(&self) -> Option<usize> {
        match self.best[..] {
            [seat] => Some(seat),
            _ => None,
        }
    }
}

fn can_win(setup: &Setup, card: CardRef, decider: Decider) -> bool {
    let card = setup.card(card);
    match decider {
        Decider::Values => true,
        Decider::Trunfo => card.trunfo,
        Decider::ACard => card.is_a_card() && !card.trunfo,
    }
}
