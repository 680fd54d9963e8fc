//! Deleting a game from a list, which can be undone while the screen is open.

use std::rc::Rc;

use futures::lock::Mutex;
use leptos::prelude::*;

use super::Pages;
use crate::{
    engine::{
        Id,
        archive::{self, Deleted},
    },
    i18n::shell as t,
    platform::{storage, task},
    ui::play::Edits,
};

pub fn delete_with_undo(edits: Edits, pages: Pages, game: String, id: Id, player: Option<Id>) {
    // The lock makes an undo wait for the deletion that it takes back.
    let deleted: Rc<Mutex<Option<Deleted>>> = Rc::default();
    edits.apply(move |forward| {
        let (deleted, game) = (deleted.clone(), game.clone());
        task::detach(async move {
            let (mut deleted, store) = (deleted.lock().await, storage::store());
            let done = match deleted.clone() {
                _ if forward => (archive::delete(&store, &game, id, player).await)
                    .map(|gone| *deleted = Some(gone)),
                Some(gone) => gone.undo(&store).await,
                None => Ok(()),
            };
            if !pages.error.is_disposed() {
                pages.error.set(done.err().map(|_| t::NO_ROOM.into()));
                pages.changed.notify();
            }
        });
    });
}
