//! The form that makes a card. It holds no state: its props mirror the specification's.

use std::sync::Arc;

use leptos::{ev::SubmitEvent, prelude::*};

use super::words;
use crate::{
    games::trunfo::{
        deck::{CLASSIC_ATTRIBUTES, CLASSIC_SUM, MAX_ATTRIBUTES, Picture, Rarity, Value, sum},
        draft::Input,
        store::SavedDeck,
    },
    i18n::trunfo as t,
    ui::{
        language::Label,
        widgets::{Checkbox, For, Select, Show, TextField},
    },
};

const ATTRIBUTE_IDS: [&str; MAX_ATTRIBUTES] = [
    "attr1-input",
    "attr2-input",
    "attr3-input",
    "attr4-input",
    "attr5-input",
    "attr6-input",
];

#[component]
pub fn TrunfoForm(
    deck: Memo<Arc<SavedDeck>>,
    card_name: Signal<String>,
    card_description: Signal<String>,
    /// The specification's `cardAttr1` to `cardAttr3`, and three more.
    card_attrs: [Signal<String>; MAX_ATTRIBUTES],
    card_image: Signal<String>,
    card_rare: Signal<String>,
    card_trunfo: Signal<bool>,
    card_code: Signal<String>,
    /// The code that the card gets where none is typed.
    next_code: Signal<String>,
    has_trunfo: Signal<bool>,
    is_save_button_disabled: Signal<bool>,
    why_disabled: Label,
    on_input_change: Callback<Input>,
    on_save_button_click: Callback<()>,
    /// Stands beside the picture's address.
    photo_button: AnyView,
    /// Stands beside "Salvar".
    cancel_button: AnyView,
) -> impl IntoView {
    let change = move |input| on_input_change.run(input);
    let attribute_count = move || deck.get().deck.header.attributes.len();
    let points = Label::from(move || {
        if deck.get().deck.header.free {
            return String::new();
        }
        let typed = card_attrs[..CLASSIC_ATTRIBUTES].iter();
        let values: Vec<Value> = typed.filter_map(|text| Value::parse(&text.get())).collect();
        t::POINTS.with(&[&words::value_text(sum(&values)), &CLASSIC_SUM])
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_save_button_click.run(());
    };
    view! {
        <form class="card-form" novalidate on:submit=submit>
            <div class="fields">
                <TextField
                    id="name-input"
                    label=t::NAME
                    value=card_name
                    on_input=move |text| change(Input::Name(text))
                />
                <TextField
                    id="code-input"
                    label=t::CODE
                    value=card_code
                    placeholder=move || next_code.get()
                    on_input=move |text| change(Input::Code(text))
                />
            </div>
            <label class="field">
                <span>{t::DESCRIPTION}</span>
                <textarea
                    data-testid="description-input"
                    prop:value=move || card_description.get()
                    on:input=move |event| change(Input::Description(event_target_value(&event)))
                ></textarea>
            </label>
            <div class="attributes">
                <For each=move || 0..attribute_count() key=|index| *index let:index>
                    <TextField
                        id=ATTRIBUTE_IDS[index]
                        label=move || words::attribute_with_unit(&deck.get().deck.header, index)
                        kind="number"
                        value=card_attrs[index]
                        on_input=move |text| change(Input::Value(index, text))
                    />
                </For>
            </div>
            <p class="muted">{points}</p>
            <div class="fields">
                <TextField
                    id="image-input"
                    label=t::IMAGE
                    placeholder=t::IMAGE_HINT
                    value=card_image
                    on_input=move |address| change(Input::Picture(Picture { address, ..Picture::default() }))
                />
                {photo_button}
            </div>
            <Select
                id="rare-input"
                label=t::RARITY
                options=words::rarity_options()
                value=card_rare
                on_change=move |key: String| change(Input::Rarity(Rarity::from_key(&key).unwrap_or_default()))
            />
            <Show when=move || !has_trunfo.get() fallback=|| view! { <p>{t::HAS_TRUNFO}</p> }>
                <Checkbox
                    id="trunfo-input"
                    label=t::IS_TRUNFO
                    checked=card_trunfo
                    on_change=move |on| change(Input::Trunfo(on))
                />
            </Show>
            <div class="toolbar">
                <button
                    type="submit"
                    class="primary"
                    data-testid="save-button"
                    aria-describedby="save-problems"
                    disabled=move || is_save_button_disabled.get()
                >
                    {t::SAVE}
                </button>
                {cancel_button}
            </div>
            <p class="muted" id="save-problems" data-testid="save-problems">{why_disabled}</p>
        </form>
    }
}
