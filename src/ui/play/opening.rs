//! Which game a screen opens with: a link's, the address's `board`, its `seed`, or the autosave.

use leptos::prelude::*;

use super::{Game, earlier};
use crate::{
    engine::{
        Rng, Rules,
        codec::{self, Unreadable},
        link, save, shelf,
        table::Table,
    },
    i18n::play as t,
    platform::{address, chance, storage},
    ui::{format, widgets::Refusal},
};

type FromBoard<R> = fn(&str) -> Result<<R as Rules>::Deal, Refusal>;

pub struct Setup<R: Rules> {
    /// A puzzle has a timer and a replay.
    pub is_puzzle: bool,
    /// Words a broken rule.
    pub word: fn(&R::Error) -> Refusal,
    /// Reads the `board` parameter, and any others that go with it.
    pub from_board: Option<FromBoard<R>>,
    /// The game to start where there is none; `None` leaves the screen without a session.
    pub first: Option<fn(&mut Rng) -> R::Deal>,
}

/// Names what the address asks for, briefly, since every save repeats it. Empty for the autosave.
pub(super) fn origin() -> String {
    let mut asked = address::fragment();
    if asked.is_empty()
        && (address::param("board").is_some() || chance::seed_in_address().is_some())
    {
        asked = address::query_without("lang");
    }
    if asked.is_empty() {
        asked
    } else {
        codec::checksum(asked.as_bytes()).to_string()
    }
}

pub fn link_refusal(cause: Unreadable) -> Refusal {
    match cause {
        Unreadable::Damaged => t::LINK_DAMAGED.into(),
        Unreadable::Newer => t::LINK_NEWER.into(),
        Unreadable::TooLarge => t::LINK_TOO_LARGE
            .message(&[&format::number(link::LIMIT as f64, 0)])
            .into(),
    }
}

/// What to say on opening when nothing else went wrong.
fn warning(game: &str, has_session: bool) -> Option<Refusal> {
    let (saves, front) = (save::game_prefix(game), shelf::front_key(game));
    let is_ours = |key: &String| key.starts_with(&saves) || *key == front;
    let lost_a_save =
        !has_session && storage::with_vault(|vault| vault.news().any(|(key, _)| is_ours(key)));
    if lost_a_save {
        return Some(t::SAVE_UNREADABLE.into());
    }
    (address::param("seed").is_some() && chance::seed_in_address().is_none())
        .then(|| t::BAD_SEED.into())
}

impl<R: Rules> Game<R> {
    /// The front game of a screen on which each new game displaces the last.
    pub fn open(setup: &Setup<R>) -> Self {
        let (table, is_new) = storage::with_vault(|vault| Table::resume(vault, &origin()));
        let warning = warning(R::NAME, table.session().is_some());
        let game = Self::new(table, setup.is_puzzle, setup.word);
        earlier::offer(*game);
        if is_new && !untrack(|| game.deal_from_address(setup)) {
            // The address stays a question that a reload asks, and answers, again.
            game.live().table.borrow_mut().set_origin("");
        }
        let refusal = game.error().get_untracked().or(warning);
        if let Some(first) = setup.first.filter(|_| game.driver().facts().id.is_none())
            && let Some(mut session) = game.session_of(first(&mut chance::rng()))
        {
            if chance::is_seeded() {
                session.mark_assisted();
            }
            game.install(session);
        }
        game.error().set(refusal);
        game
    }

    /// False where the link or the board was refused, and the saved game stays.
    fn deal_from_address(self, setup: &Setup<R>) -> bool {
        let fragment = address::fragment();
        let session = if !fragment.is_empty() {
            link::to_game(chance::new_id(), &fragment)
                .map_err(|cause| self.refuse(link_refusal(cause)))
                .ok()
        } else if let Some((read, board)) = setup.from_board.zip(address::param("board")) {
            read(&board)
                .map_err(|why| self.refuse(why))
                .ok()
                .and_then(|deal| self.session_of(deal))
        } else {
            // A new seed: the screen deals, as on a first visit.
            self.driver().act(super::controls::Action::Clear);
            self.changed();
            return true;
        };
        let Some(mut session) = session else {
            return false;
        };
        session.mark_assisted();
        self.install(session);
        true
    }
}
