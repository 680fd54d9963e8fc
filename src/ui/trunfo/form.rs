//! The form that makes a card. It holds no state: its props mirror the specification's.

use leptos::{ev::SubmitEvent, prelude::*};
use web_sys::File;

use super::words;
use crate::{
    games::trunfo::{
        deck::{CLASSIC_SUM, Header, Picture, Rarity, Value, sum},
        draft::{Input, Problem},
    },
    i18n::trunfo as t,
    ui::{
        reactive::{fresh, when},
        widgets::{Checkbox, FilePicker, Select, TextField},
    },
};

#[component]
pub fn TrunfoForm(
    header: Signal<Header>,
    card_name: Signal<String>,
    card_description: Signal<String>,
    /// The specification's `cardAttr1` to `cardAttr3`, and up to three more.
    card_attrs: Signal<Vec<String>>,
    card_image: Signal<Picture>,
    card_rare: Signal<Rarity>,
    card_trunfo: Signal<bool>,
    card_code: Signal<String>,
    /// The code that the card gets where none is typed.
    next_code: Signal<String>,
    has_trunfo: Signal<bool>,
    is_save_button_disabled: Signal<bool>,
    /// Why saving is disabled.
    problems: Signal<Vec<Problem>>,
    on_input_change: Callback<Input>,
    on_photo_pick: Callback<Vec<File>>,
    on_save_button_click: Callback<()>,
    /// More buttons, beside "Salvar".
    children: Children,
) -> impl IntoView {
    let change = move |input| on_input_change.run(input);
    let attributes = fresh(move || {
        let header = header.get();
        let field = |index: usize| {
            let id = [
                "attr1-input",
                "attr2-input",
                "attr3-input",
                "attr4-input",
                "attr5-input",
                "attr6-input",
            ][index];
            let (name, unit) = (
                words::attribute_name(&header, index),
                &header.attributes[index].unit,
            );
            let label = if unit.is_empty() {
                name
            } else {
                format!("{name} ({unit})")
            };
            let value = Signal::derive(move || card_attrs.read()[index].clone());
            view! { <TextField id label kind="number" value on_input=move |text| change(Input::Value(index, text)) /> }.into_any()
        };
        (0..header.attributes.len())
            .map(field)
            .collect_view()
            .into_any()
    });
    let points_left = move || {
        let values: Vec<Value> = card_attrs
            .read()
            .iter()
            .take(3)
            .filter_map(|text| Value::parse(text))
            .collect();
        t::POINTS.with(&[&words::value_text(sum(&values)), &CLASSIC_SUM])
    };
    let trunfo = fresh(move || {
        match has_trunfo.get() {
        true => view! { <p>{t::HAS_TRUNFO}</p> }.into_any(),
        false => view! { <Checkbox id="trunfo-input" label=t::IS_TRUNFO checked=card_trunfo on_change=move |on| change(Input::Trunfo(on)) /> }.into_any(),
    }
    });
    let reasons = move || {
        let header = header.get();
        let reasons: Vec<String> = problems
            .get()
            .into_iter()
            .map(|it| words::problem(&header, it))
            .collect();
        if reasons.is_empty() {
            String::new()
        } else {
            t::TO_SAVE.with(&[&reasons.join("; ")])
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_save_button_click.run(());
    };
    view! {
        <form class="card-form" novalidate on:submit=submit>
            <div class="fields">
                <TextField id="name-input" label=t::NAME value=card_name on_input=move |text| change(Input::Name(text)) />
                <TextField id="code-input" label=t::CODE value=card_code placeholder=move || next_code.get() on_input=move |text| change(Input::Code(text)) />
            </div>
            <label class="field">
                <span>{t::DESCRIPTION}</span>
                <textarea
                    data-testid="description-input"
                    prop:value=move || card_description.get()
                    on:input=move |event| change(Input::Description(event_target_value(&event)))
                ></textarea>
            </label>
            <div class="attributes">{attributes}</div>
            {when(move || !header.read().free, move || view! { <p class="muted">{points_left}</p> }.into_any())}
            <div class="fields">
                <TextField
                    id="image-input"
                    label=t::IMAGE
                    placeholder=t::IMAGE_HINT
                    value=Signal::derive(move || card_image.get().address)
                    on_input=move |address| change(Input::Picture(Picture { address, ..Picture::default() }))
                />
                <FilePicker id="photo-file" label=t::PHOTO accept="image/*" on_pick=move |files| on_photo_pick.run(files) />
            </div>
            <Select
                id="rare-input"
                label=t::RARITY
                options=words::rarity_options()
                value=Signal::derive(move || card_rare.get().key().to_owned())
                on_change=move |key: String| change(Input::Rarity(Rarity::from_key(&key).unwrap_or_default()))
            />
            {trunfo}
            <div class="toolbar">
                <button type="submit" class="primary" data-testid="save-button" aria-describedby="save-problems" disabled=move || is_save_button_disabled.get()>
                    {t::SAVE}
                </button>
                {children()}
            </div>
            <p class="muted" id="save-problems" data-testid="save-problems">{reasons}</p>
        </form>
    }
}
