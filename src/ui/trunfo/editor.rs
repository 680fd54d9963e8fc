//! The card editor. It owns the state that the form, the preview and the deck share.

use leptos::prelude::*;

use super::{
    card::TrunfoCard, crop::Cropper, deck::TrunfoDeck, deck_bar::DeckBar, form::TrunfoForm,
    library::Library, pictures::Pictures, sweep,
};
use crate::{
    engine::Id,
    games::trunfo::{
        deck::{Card, MAX_CARDS},
        draft::{Draft, Drafts, Input, Problem},
    },
    i18n::trunfo as t,
    platform::{chance, storage, task},
    ui::{
        reactive::when,
        widgets::{Button, ErrorLine, announce, focus},
    },
};

const DRAFTS_KEY: &str = "trunfo.draft";
const NAME_FIELD: &str = "[data-testid=name-input]";

#[derive(Clone, Copy)]
struct Editor {
    library: Library,
    drafts: RwSignal<Drafts>,
}

impl Editor {
    /// The saved card that the form is changing, while it is in the current deck.
    fn edited(self) -> Option<(Id, Card)> {
        let id = self.drafts.read().edit.as_ref()?.0;
        Some((id, self.library.current.get().card(id)?.clone()))
    }

    fn draft(self) -> Draft {
        let is_edit = self.edited().is_some();
        self.drafts.get().shown(is_edit).clone()
    }

    fn has_trunfo(self) -> bool {
        self.library.current.get().deck.has_trunfo()
            && !self.edited().is_some_and(|(_, card)| card.trunfo)
    }

    fn card(self) -> Result<Card, Vec<Problem>> {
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

    fn input(self, input: Input) {
        let is_edit = untrack(|| self.edited().is_some());
        self.update(&mut |drafts| drafts.shown(is_edit).apply(input.clone()));
    }

    fn edit(self, id: Option<Id>) {
        let saved = self.library.current.get();
        self.update(&mut |drafts| {
            drafts.edit = id.and_then(|id| Some((id, Draft::of(saved.card(id)?))))
        });
        focus(NAME_FIELD);
    }

    fn save(self) {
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

pub fn screen() -> AnyView {
    let library = Library::open();
    let drafts: Drafts = storage::load(DRAFTS_KEY).unwrap_or_default();
    task::detach(sweep::run(drafts.photos()));
    let editor = Editor {
        library,
        drafts: RwSignal::new(drafts),
    };
    let pictures = Pictures::listen(
        library,
        Callback::new(move |picture| editor.input(Input::Picture(picture))),
    );

    let header: Signal<_> = Memo::new(move |_| library.current.get().deck.header.clone()).into();
    let next_code: Signal<String> =
        Memo::new(move |_| library.current.get().deck.next_code()).into();
    let has_trunfo: Signal<bool> = Memo::new(move |_| editor.has_trunfo()).into();
    let problems = Signal::derive(move || editor.card().err().unwrap_or_default());
    let card_name = Signal::derive(move || editor.draft().name);
    let card_description = Signal::derive(move || editor.draft().description);
    let card_attrs = Signal::derive(move || editor.draft().values.to_vec());
    let card_image = Signal::derive(move || editor.draft().picture);
    let card_rare = Signal::derive(move || editor.draft().rarity);
    let card_trunfo = Signal::derive(move || editor.draft().trunfo && !has_trunfo.get());
    let card_code: Signal<String> = Signal::derive(move || editor.draft().code);
    let shown_code = Signal::derive(move || {
        Some(card_code.get())
            .filter(|code| !code.is_empty())
            .unwrap_or_else(|| next_code.get())
    });

    let is_edit = move || editor.edited().is_some();
    let cancel = move || {
        view! { <Button id="edit-cancel" label=t::CANCEL on_press=move || editor.edit(None) /> }
            .into_any()
    };
    view! {
        <div class="studio">
            <DeckBar library />
            <ErrorLine error=library.error />
            <section class="maker">
                <h2>{move || if is_edit() { t::EDITING.get() } else { t::NEW_CARD.get() }}</h2>
                <TrunfoForm
                    header card_name card_description card_attrs card_image card_rare card_trunfo card_code next_code has_trunfo problems
                    is_save_button_disabled=Signal::derive(move || editor.card().is_err())
                    on_input_change=Callback::new(move |input| editor.input(input))
                    on_photo_pick=Callback::new(move |files| pictures.take(files, false))
                    on_save_button_click=Callback::new(move |()| editor.save())
                >
                    {when(is_edit, cancel)}
                </TrunfoForm>
                <Cropper picture=card_image on_crop=Callback::new(move |crop| editor.input(Input::Crop(crop)))>
                    <TrunfoCard header card_name card_description card_attrs card_image card_rare card_trunfo card_code=shown_code />
                </Cropper>
            </section>
            <TrunfoDeck library pictures on_edit=Callback::new(move |id| editor.edit(Some(id))) />
        </div>
    }
    .into_any()
}
