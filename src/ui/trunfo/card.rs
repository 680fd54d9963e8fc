//! A card's face and back, the same in the editor, on paper and in a match.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{Element, Event};

use super::{photos, words};
use crate::{
    games::trunfo::{
        deck::{Card, Crop, Header, MAX_ATTRIBUTES, Rarity, Value},
        store::SavedDeck,
    },
    i18n::trunfo as t,
    platform::dom,
    ui::{language::Label, reactive::fresh},
};

/// Wraps the content of an attribute's row, such as in a button.
pub type RowWrapper<'a> = Option<&'a dyn Fn(usize, AnyView) -> AnyView>;

/// A card that follows what is typed. Its props mirror the specification's.
#[component]
pub fn TrunfoCard(
    deck: Memo<Arc<SavedDeck>>,
    card_name: Signal<String>,
    card_description: Signal<String>,
    /// The specification's `cardAttr1` to `cardAttr3`, and three more.
    card_attrs: [Signal<String>; MAX_ATTRIBUTES],
    card_image: Signal<String>,
    card_rare: Signal<String>,
    card_trunfo: Signal<bool>,
    card_code: Signal<String>,
) -> impl IntoView {
    let live = |text: Signal<String>| Label::from(move || text.get());
    let details = move || {
        let values: Vec<String> = card_attrs.iter().map(Get::get).collect();
        let rarity = Rarity::from_key(&card_rare.get()).unwrap_or_default();
        details(
            &deck.get().deck.header,
            &card_description.get(),
            &values,
            rarity,
            card_trunfo.get(),
            None,
        )
    };
    fresh(move || {
        let (title, picture) = (
            title(live(card_code), live(card_name)),
            picture(live(card_image), live(card_name), None),
        );
        frame(
            &deck.get().deck.header,
            "trunfo-card",
            vec![title, picture, fresh(details)],
        )
    })
}

/// A card that stays as it is, which is far cheaper in a list of a thousand.
pub fn card_face(header: &Header, card: &Card, wrap_row: RowWrapper) -> AnyView {
    let values: Vec<String> = card.values.iter().map(Value::to_string).collect();
    let shown = card.picture.clone();
    let parts = vec![
        title(card.code.clone().into(), card.name.clone().into()),
        picture(
            (move || photos::source(&shown)).into(),
            card.name.clone().into(),
            Some(card.picture.crop),
        ),
        details(
            header,
            &card.description,
            &values,
            card.rarity,
            card.trunfo,
            wrap_row,
        ),
    ];
    frame(header, "trunfo-card", parts)
}

/// The values of `--focus` and `--zoom`, which crop any picture inside their element.
pub fn crop_style(crop: Crop) -> (String, String) {
    (
        format!("{}% {}%", crop.x, crop.y),
        format!("{}%", crop.zoom),
    )
}

pub fn card_back(header: &Header) -> AnyView {
    let name = words::deck_name(&header.name);
    let size = shrink(&name, 14);
    let pattern =
        view! { <div class="pattern" data-back=header.back.key()><b style=size>{name}</b></div> };
    frame(header, "trunfo-card card-back", vec![pattern.into_any()])
}

pub fn frame(header: &Header, class: &'static str, parts: Vec<AnyView>) -> AnyView {
    let ink = if header.is_dark() { "#fff" } else { "#000" };
    view! {
        <div class=class style=("--deck", header.hex_color()) style=("--on-deck", ink.to_owned())>
            {parts}
        </div>
    }
    .into_any()
}

/// Text longer than `room` characters gets smaller letters, so that it covers about the same area.
pub fn shrink(text: &str, room: usize) -> (&'static str, String) {
    let scale = (room as f32 / text.chars().count().max(room) as f32).sqrt();
    ("--fit", ((scale * 100.0) as usize).to_string())
}

fn title(code: Label, name: Label) -> AnyView {
    let measured = name.clone();
    let fit = move || shrink(&measured.get(), 20).1;
    view! {
        <div class="card-title">
            <span class="code">{code}</span>
            <b data-testid="name-card" style=("--fit", fit)>{name}</b>
        </div>
    }
    .into_any()
}

fn picture(source: Label, name: Label, crop: Option<Crop>) -> AnyView {
    let (focus, zoom) = crop.map(crop_style).unwrap_or_default();
    let settled = |event: Event| {
        let loaded = event.type_() == "load";
        dom::toggle(&event_target::<Element>(&event), "data-loaded", loaded);
    };
    view! {
        <div class="picture" style=("--focus", focus) style=("--zoom", zoom)>
            <img
                data-testid="image-card"
                referrerpolicy="no-referrer"
                alt=name
                src=source
                on:load=settled
                on:error=move |event| settled(event.into())
            />
        </div>
    }
    .into_any()
}

fn details(
    header: &Header,
    description: &str,
    values: &[String],
    rarity: Rarity,
    trunfo: bool,
    wrap_row: RowWrapper,
) -> AnyView {
    let rows = (0..header.attributes.len()).map(|index| {
        let (content, size) = attribute(header, index, &values[index]);
        let content = match wrap_row {
            Some(wrap) => wrap(index, content),
            None => content,
        };
        view! { <li style=size>{content}</li> }.into_any()
    });
    // Fewer attributes leave more room for the description.
    let room = 330 - 40 * header.attributes.len();
    let badge = trunfo.then(|| {
        view! { <b class="super" data-testid="trunfo-card">"Super Trunfo"</b> }.into_any()
    });
    view! {
        <p data-testid="description-card" style=shrink(description, room)>{description.to_owned()}</p>
        <ul>{rows.collect_view()}</ul>
        <div class="card-foot">
            <span data-testid="rare-card" data-rarity=rarity.key()>{words::rarity(rarity).get()}</span>
            {badge}
        </div>
    }
    .into_any()
}

fn attribute(header: &Header, index: usize, typed: &str) -> (AnyView, (&'static str, String)) {
    let (attribute, name) = (
        &header.attributes[index],
        words::attribute_name(header, index),
    );
    let value = Value::parse(typed);
    let plain = value.map(|value| value.to_string());
    let shown = value
        .filter(|_| header.free)
        .map(words::value_text)
        .or(plain.clone())
        .unwrap_or_default();
    let size = shrink(&[&*name, &shown, &attribute.unit].concat(), 26);
    let low_wins = attribute.low_wins.then(|| {
        view! { <span class="low-wins" role="img" aria-label=t::LOW_WINS title=t::LOW_WINS></span> }.into_any()
    });
    let content = view! {
        <span>{name}{low_wins}</span>
        <b data-testid=format!("attr{}-card", index + 1) data-value=plain>{shown}</b>
        <span class="unit">{attribute.unit.clone()}</span>
    };
    (content.into_any(), size)
}
