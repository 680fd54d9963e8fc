//! One comparison: the cards on the table, and who takes them.

use super::{CardRef, Setup};
use crate::games::trunfo::deck::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub chooser: usize,
    pub attribute: usize,
    /// Each seat that had a card, with that card.
    pub shown: Vec<(usize, CardRef)>,
    /// The winner's seat, or the seats that tied.
    pub best: Vec<usize>,
    pub decider: Decider,
    /// The best value and the next best, where values had to decide.
    pub margin: Option<[Value; 2]>,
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
        let rule = &setup.header_of(chooser).attributes[attribute];
        let rivals = || {
            let able = shown
                .iter()
                .filter(|&&(_, card)| can_win(setup, card, decider));
            able.map(|&(seat, card)| (seat, setup.card(card).values[attribute]))
        };
        let best_but = |other: Option<Value>| {
            let values = rivals()
                .map(|(_, value)| value)
                .filter(|&value| Some(value) != other);
            values.max_by(|&one, &other| rule.compare(one, other))
        };
        let top = best_but(None);
        let best = rivals().filter(|&(_, value)| Some(value) == top);
        let best = best.map(|(seat, _)| seat).collect();
        let margin = top.zip(best_but(top)).map(Into::into);
        Self {
            chooser,
            attribute,
            shown,
            best,
            decider,
            margin,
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
