//! The card editor. It owns the state that the form, the preview and the deck share.

use leptos::prelude::*;

use super::{
    card::{TrunfoCard, crop_style},
    crop,
    deck::TrunfoDeck,
    deck_bar::DeckBar,
    form::TrunfoForm,
    photos,
    pictures::Pictures,
    state::Editor,
    words,
};
use crate::{
    games::trunfo::draft::Draft,
    i18n::trunfo as t,
    ui::{
        extras::later,
        language::Label,
        reactive::when,
        widgets::{Button, Checkbox, ErrorLine, FilePicker},
    },
};

pub fn screen() -> AnyView {
    let editor = Editor::open();
    let (library, deck) = (editor.library, editor.library.current);
    let pictures = Pictures::listen(editor);

    // Memos, so that a key redraws only what it changed.
    let text = |read: Box<dyn Fn(Draft) -> String + Send + Sync>| {
        Signal::<String>::from(Memo::new(move |_| read(editor.draft())))
    };
    let card_name = text(Box::new(|draft| draft.name));
    let card_description = text(Box::new(|draft| draft.description));
    let card_attrs =
        std::array::from_fn(|at| text(Box::new(move |draft| draft.values[at].clone())));
    let card_rare = text(Box::new(|draft| draft.rarity.key().into()));
    let card_code = text(Box::new(|draft| draft.code));
    let address = text(Box::new(|draft| draft.picture.address));
    let source = text(Box::new(|draft| photos::source(&draft.picture)));
    let next_code = Signal::<String>::from(Memo::new(move |_| deck.get().deck.next_code()));
    let shown_code = text(Box::new(move |draft| {
        if draft.code.is_empty() {
            next_code.get()
        } else {
            draft.code
        }
    }));
    let has_trunfo = Signal::derive(move || editor.has_trunfo());
    let card_trunfo = Signal::<bool>::from(Memo::new(move |_| {
        editor.draft().trunfo && !editor.has_trunfo()
    }));
    let why_disabled = text(Box::new(move |_| {
        let Err(problems) = editor.card() else {
            return String::new();
        };
        let header = &deck.get().deck.header;
        let reasons: Vec<String> = problems
            .into_iter()
            .map(|it| words::problem(header, it))
            .collect();
        t::TO_SAVE.with(&[&reasons.join("; ")])
    }));
    let (focus, zoom) = (
        text(Box::new(|draft| crop_style(draft.picture.crop).0)),
        text(Box::new(|draft| crop_style(draft.picture.crop).1)),
    );

    let is_edit = move || editor.edited().is_some();
    let heading = Label::from(move || if is_edit() { t::EDITING } else { t::NEW_CARD }.get());
    let cancel_button = when(is_edit, move || {
        view! { <Button id="edit-cancel" label=t::CANCEL on_press=move || editor.edit(None) /> }
            .into_any()
    });
    let on_pick = move |files| pictures.take(files, false);
    let photo_button =
        view! { <FilePicker id="photo-file" label=t::PHOTO accept="image/*" on_pick /> }.into_any();
    let cropping = RwSignal::new(false);
    let crop_controls = when(
        move || !source.get().is_empty(),
        move || {
            view! {
                <Checkbox id="crop-toggle" label=t::CROP checked=cropping on_change=move |on| cropping.set(on) />
                {when(move || cropping.get(), move || later(crop::controls(editor)))}
            }
            .into_any()
        },
    );
    view! {
        <div class="studio">
            <DeckBar library />
            <ErrorLine error=library.error />
            <section class="maker">
                <h2>{heading}</h2>
                <TrunfoForm
                    deck card_name card_description card_attrs card_rare card_trunfo card_code
                    next_code has_trunfo photo_button cancel_button
                    card_image=address
                    is_save_button_disabled=Signal::derive(move || !why_disabled.get().is_empty())
                    why_disabled=Label::from(move || why_disabled.get())
                    on_input_change=Callback::new(move |input| editor.input(input))
                    on_save_button_click=(move || editor.save()).into()
                />
                <div class="preview" style=("--focus", move || focus.get()) style=("--zoom", move || zoom.get())>
                    <div data-testid="preview-card" role="group" aria-label=t::PREVIEW>
                        <TrunfoCard
                            deck card_name card_description card_attrs card_rare card_trunfo
                            card_image=source
                            card_code=shown_code
                        />
                    </div>
                    {crop_controls}
                </div>
            </section>
            <TrunfoDeck editor pictures />
        </div>
    }
    .into_any()
}
