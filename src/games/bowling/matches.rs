//! Whose list a saved match stands in.

use super::contest::Match;
use crate::engine::{
    Id, Rules, Store, archive,
    notes::Notes,
    saved_game::{self, SavedGame},
};

/// A guest's seat is anyone's, until a profile plays on in it.
pub fn seat_of(game: &Match, notes: &Notes, player: Option<Id>) -> Option<u8> {
    let as_guest = game.guest_seat().filter(|_| notes.is_open_to(player));
    player
        .and_then(|profile| game.seat_of(profile))
        .or(as_guest)
}

/// Newest first.
pub fn unfinished(store: &Store, player: Option<Id>) -> Vec<SavedGame<Match>> {
    let saves = saved_game::list(store, Match::NAME).into_iter();
    saves
        .filter(|save| !save.head.over && !archive::has_left(store, save.id, player))
        .filter_map(|save| SavedGame::<Match>::read(store, save.id))
        .filter(|game| seat_of(game.session.state(), &game.notes, player).is_some())
        .collect()
}

/// Whether a match goes on in the list of some profile but this one.
pub fn goes_on_for_others(store: &Store, id: Id, profile: Id) -> bool {
    let game = SavedGame::<Match>::read(store, id).filter(|game| !game.session.is_over());
    game.is_some_and(|game| {
        let rows = &game.session.state().sheet.rows;
        (rows.iter().filter_map(|row| row.profile))
            .any(|other| other != profile && !archive::has_left(store, id, Some(other)))
    })
}

/// The guest's last match, where it goes on and is no part of the career.
pub fn guests_to_resume(store: &Store) -> Option<Id> {
    let saves = saved_game::list(store, Match::NAME).into_iter();
    let mut games = saves.filter_map(|save| SavedGame::<Match>::read(store, save.id));
    let last = games.find(|game| {
        let state = game.session.state();
        !state.is_career && seat_of(state, &game.notes, None).is_some()
    });
    last.filter(|game| !game.session.is_over())
        .map(|game| game.id())
}
