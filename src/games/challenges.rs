//! The games that have challenges, and what becomes of a link or a pasted text of answers.

use super::{
    bowling::{contest, duel::Duel, spares::Spares},
    grid::Grid,
    minefield::Minefield,
    tower::Tower,
    trunfo,
};
use crate::engine::{
    Id, Occasion, Store,
    challenge::{
        Kind, Link, Run, fragments_in,
        table::{self, Arrival, Joining},
    },
    codec::Unreadable,
    finished::FinishedGame,
};

const KINDS: &[Kind] = &[
    Kind::of::<Grid>(),
    Kind::of::<Tower>(),
    Kind::of::<Minefield>(),
    Kind::of::<Duel>(),
    Kind::of::<Spares>(),
    Kind::of::<trunfo::matches::Match>(),
];

pub fn kind(game: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.name == game)
}

/// A player's part of a finished game, with no name yet. A bowling match is sent as a duel.
pub fn link_of(finished: &FinishedGame, player: Option<Id>) -> Option<Link> {
    let duel = match finished.to_game::<contest::Match>() {
        Some(game) => Some(FinishedGame::of(&Duel::out_of(&game, player)?)),
        None => None,
    };
    let finished = duel.as_ref().unwrap_or(finished);
    (kind(&finished.summary.game)?.link_of)(finished)
}

pub fn verify(link: Link) -> Result<Run, Unreadable> {
    (kind(&link.game).ok_or(Unreadable::Damaged)?.verify)(link)
}

pub fn read(fragment: &str) -> Result<Run, Unreadable> {
    verify(Link::from_fragment(fragment)?)
}

/// How many of the links in a text met each end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pasted {
    pub added: usize,
    pub known: usize,
    pub of_other_challenges: usize,
    pub unreadable: usize,
    pub without_room: usize,
}

/// Adds the answers in a text to one table.
pub fn paste(store: &Store, game: &str, occasion: Occasion, text: &str, now: u64) -> Pasted {
    let mut pasted = Pasted::default();
    for fragment in fragments_in(text) {
        *match read(fragment) {
            Err(_) => &mut pasted.unreadable,
            Ok(run) if run.link.game != game || run.link.occasion != occasion => {
                &mut pasted.of_other_challenges
            }
            Ok(run) => match table::add(store, &run, Arrival::Pasted, now) {
                Joining::Added => &mut pasted.added,
                Joining::Known => &mut pasted.known,
                Joining::OtherDeal => &mut pasted.of_other_challenges,
                Joining::Full => &mut pasted.without_room,
            },
        } += 1;
    }
    pasted
}
