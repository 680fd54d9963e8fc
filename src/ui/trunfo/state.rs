//! The editor's state: the library, and the card in the form.

use leptos::prelude::*;

use super::{library::Library, sweep};
use crate::{
    engine::Id,
    games::trunfo::{
        deck::{Card, MAX_CARDS},
        draft::{Draft, Drafts, Input, Problem},
    },
    i18n::trunfo as t,
    platform::{chance, storage},
    ui::widgets::{announce, focus},
};

const DRAFTS_KEY: &str = "trunfo.draft";
const NAME_FIELD: &str = "[data-testid=name-input]";

#[derive(Clone, Copy)]
pub struct Editor {
    pub library: Library,
    drafts: RwSignal<Drafts>,
}

impl Editor {
    pub fn open() -> Self {
        let drafts: Drafts = storage::load(DRAFTS_KEY).unwrap_or_default();
        sweep::start(drafts.photos());
        Self {
            library: Library::open(),
            drafts: RwSignal::new(drafts),
        }
    }

    /// The saved card that the form is changing, while it is in the current deck.
    pub fn edited(self) -> Option<(Id, Card)> {
        let id = self.drafts.read().edit.as_ref()?.0;
        Some((id, self.library.current.get().card(id)?.clone()))
    }

    pub fn draft(self) -> Draft {
        let is_edit = self.edited().is_some();
        self.drafts.get().shown(is_edit).clone()
    }

    pub fn has_trunfo(self) -> bool {
        self.library.current.get().deck.has_trunfo()
            && !self.edited().is_some_and(|(_, card)| card.trunfo)
    }

    pub fn card(self) -> Result<Card, Vec<Problem>> {
        let (saved, original) = (
            self.library.current.get(),
            self.edited().map(|(_, card)| card),
        );
        if original.is_none() && saved.deck.cards.len() >= MAX_CARDS {
            return Err(vec![Problem::DeckFull]);
        }
        let mut card = self.draft().card(&saved.deck.header, original.as_ref())?;
        card.trunfo &= !self.has_trunfo();
        Ok(card)
    }

    fn update(self, change: &mut dyn FnMut(&mut Drafts)) {
        let mut drafts = self.drafts.get_untracked();
        change(&mut drafts);
        storage::save(DRAFTS_KEY, &drafts);
        self.drafts.set(drafts);
    }

    pub fn input(self, input: Input) {
        let is_edit = untrack(|| self.edited().is_some());
        self.update(&mut |drafts| drafts.shown(is_edit).apply(input.clone()));
    }

    pub fn edit(self, id: Option<Id>) {
        let saved = self.library.current.get();
        self.update(&mut |drafts| {
            drafts.edit = id.and_then(|id| Some((id, Draft::of(saved.card(id)?))))
        });
        focus(NAME_FIELD);
    }

    pub fn save(self) {
        let Ok(mut card) = self.card() else { return };
        let (saved, edited) = (self.library.keep_current(), self.edited().map(|(id, _)| id));
        if card.code.is_empty() {
            card.code = saved.deck.next_code();
        }
        self.library.put(
            saved.id,
            None,
            vec![edited.unwrap_or_else(chance::new_id)],
            vec![card],
        );
        self.library.error.set(None);
        self.update(&mut |drafts| match edited {
            Some(_) => drafts.edit = None,
            None => drafts.new = Draft::cleared(),
        });
        announce(t::CARD_SAVED.get());
        focus(NAME_FIELD);
    }
}
