//! The rules' values in the player's language.

use crate::{
    engine::{Rules, Session},
    games::tower::{DISCS, Error, PEGS, Tower},
    i18n::tower as t,
    ui::widgets::Refusal,
};

pub fn variant(variant: &str) -> String {
    let (discs, rest) = variant.split_once('/').unwrap_or_default();
    match rest.split_once('/') {
        Some((pegs, _)) => t::VARIANT_SCRAMBLED.with(&[&discs, &pegs]),
        None => t::VARIANT.with(&[&discs, &rest]),
    }
}

pub fn refusal(error: &Error) -> Refusal {
    Refusal::from(match *error {
        Error::PegCount => t::PEG_COUNT.message(&[PEGS.start(), PEGS.end()]),
        Error::DiscCount => t::DISC_COUNT.message(&[DISCS.start(), DISCS.end()]),
        Error::NotDigits => t::NOT_DIGITS.into(),
        Error::NoSuchPeg => t::NO_SUCH_PEG.into(),
        Error::EmptyPeg => t::EMPTY_PEG.into(),
        Error::SamePeg => t::SAME_PEG.into(),
        Error::OntoSmaller { disc, top } => t::ONTO_SMALLER.message(&[&disc, &top]),
        Error::AlreadyWon => t::ALREADY_WON.into(),
    })
}

pub fn status(session: &Session<Tower>, held: Option<u8>) -> String {
    let (deal, moves) = (session.deal(), session.cursor() as u32);
    if session.state().status().is_over() {
        let fewest = Tower::start(deal).ok().and_then(|start| start.remaining());
        let text = if fewest == Some(moves) {
            t::WON_PERFECTLY
        } else {
            t::WON
        };
        return text.with(&[&moves]);
    }
    let (text, number) = match (held, deal.home()) {
        (Some(disc), _) => (t::HOLDING, disc),
        (None, Some(home)) => (t::GOAL_ANY, home + 1),
        (None, None) => (t::GOAL_LAST, deal.pegs),
    };
    text.with(&[&number])
}
