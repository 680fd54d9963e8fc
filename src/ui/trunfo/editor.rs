//! The card editor. It owns the state that the form, the preview and the deck share.

use leptos::prelude::*;

use super::{
    card::{TrunfoCard, crop_focus, crop_zoom},
    deck::TrunfoDeck,
    deck_bar::{DeckBar, DeckTools},
    form::TrunfoForm,
    library::{Library, WithLibrary},
    photos,
    pictures::Pictures,
    state::Editor,
    tools, words,
};
use crate::{
    games::trunfo::draft::{Draft, Input},
    i18n::trunfo as t,
    ui::{
        language::Label,
        widgets::{Button, Checkbox, ErrorLine, Fetched, FilePicker, Show},
    },
};

#[component]
pub fn EditorScreen() -> impl IntoView {
    view! { <WithLibrary children=|library| view! { <Studio library /> } /> }
}

#[component]
fn Studio(library: Library) -> impl IntoView {
    let editor = Editor::open(library);
    let pictures = Pictures::listen(editor);
    view! {
        <div class="studio">
            <DeckBar library />
            <ErrorLine error=library.error />
            <DeckTools library />
            <CardMaker editor pictures />
            <TrunfoDeck editor pictures />
        </div>
    }
}

/// The form beside its preview.
#[component]
fn CardMaker(editor: Editor, pictures: Pictures) -> impl IntoView {
    let deck = editor.library.current;
    let draft = Memo::new(move |_| editor.draft());
    let card_name = field(draft, |draft| draft.name.clone());
    let card_description = field(draft, |draft| draft.description.clone());
    let card_attrs = std::array::from_fn(|at| field(draft, move |draft| draft.values[at].clone()));
    let card_rare = field(draft, |draft| draft.rarity.key().to_owned());
    let card_code = field(draft, |draft| draft.code.clone());
    let card_trunfo = field(draft, move |draft| draft.trunfo && !editor.has_trunfo());
    let address = field(draft, |draft| draft.picture.address.clone());
    let source = field(draft, |draft| photos::source(&draft.picture));
    let crop = field(draft, |draft| draft.picture.crop);

    let next_code = Signal::<String>::from(Memo::new(move |_| deck.get().deck.next_code()));
    let shown_code = Signal::derive(move || match card_code.get() {
        typed if typed.is_empty() => next_code.get(),
        typed => typed,
    });
    let why_disabled = Memo::new(move |_| {
        let problems = editor.card().err()?;
        let header = &deck.get().deck.header;
        let reasons: Vec<_> = problems
            .into_iter()
            .map(|problem| words::problem(header, problem))
            .collect();
        Some(t::TO_SAVE.with(&[&reasons.join("; ")]))
    });
    let is_edit = move || editor.edited().is_some();
    let is_cropping = RwSignal::new(false);

    let photo_button = view! {
        <FilePicker id="photo-file" label=t::PHOTO accept="image/*" on_pick=move |files| pictures.take(files, false) />
    };
    let cancel_button = view! {
        <Show when=is_edit>
            <Button id="edit-cancel" label=t::CANCEL on_press=move || editor.edit(None) />
        </Show>
    };
    view! {
        <section class="maker">
            <h2>{move || if is_edit() { t::EDITING.get() } else { t::NEW_CARD.get() }}</h2>
            <TrunfoForm
                deck card_name card_description card_attrs card_rare card_trunfo card_code next_code
                card_image=address
                has_trunfo=Signal::derive(move || editor.has_trunfo())
                is_save_button_disabled=Signal::derive(move || why_disabled.read().is_some())
                why_disabled=Label::from(move || why_disabled.get().unwrap_or_default())
                on_input_change=Callback::new(move |input| editor.input(input))
                on_save_button_click=Callback::new(move |()| editor.save())
                photo_button=photo_button.into_any()
                cancel_button=cancel_button.into_any()
            />
            <div
                class="preview"
                style=("--focus", move || crop_focus(crop.get()))
                style=("--zoom", move || crop_zoom(crop.get()))
            >
                <div data-testid="preview-card" role="group" aria-label=t::PREVIEW>
                    <TrunfoCard
                        deck card_name card_description card_attrs card_rare card_trunfo
                        card_image=source
                        card_code=shown_code
                    />
                </div>
                <Show when=move || !source.read().is_empty()>
                    <Checkbox
                        id="crop-toggle"
                        label=t::CROP
                        checked=is_cropping
                        on_change=move |on| is_cropping.set(on)
                    />
                    <Show when=move || is_cropping.get()>
                        <Fetched view=tools::crop_controls() props=(crop, Callback::new(move |crop| editor.input(Input::Crop(crop)))) />
                    </Show>
                </Show>
            </div>
        </section>
    }
}

/// One part of the draft as a memo, so that a key redraws only what it changed.
fn field<T>(draft: Memo<Draft>, read: impl Fn(&Draft) -> T + Send + Sync + 'static) -> Signal<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| read(&draft.get())).into()
}
