//! A card's face and back, the same in the editor, on paper and in a match.
//!
//! `CardFace` and `CardBack` are drawn once, which keeps a thousand of them cheap. Put them in a
//! `Keyed` whose key holds the language and whatever else may change.

use std::sync::Arc;

use leptos::{either::Either, prelude::*};

use super::{photos, words};
use crate::{
    games::trunfo::{
        deck::{Card, Crop, Header, MAX_ATTRIBUTES, Rarity, Value},
        store::SavedDeck,
    },
    i18n::trunfo as t,
    ui::{
        language::{self, Label},
        widgets::Keyed,
    },
};

/// Takes an attribute's index and the content of its row, and puts an element around that content.
pub type RowWrapper = Callback<(usize, AnyView), AnyView>;

/// All that a card shows below its picture.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Details {
    description: String,
    /// `None` where what was typed is no number.
    values: Vec<Option<Value>>,
    rarity: Rarity,
    trunfo: bool,
}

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
    let header = move || deck.get().deck.header.clone();
    let details = move || Details {
        description: card_description.get(),
        values: card_attrs.map(|text| Value::parse(&text.get())).into(),
        rarity: Rarity::from_key(&card_rare.get()).unwrap_or_default(),
        trunfo: card_trunfo.get(),
    };
    view! {
        <Keyed key=header let:frame>
            <CardFrame header=frame>
                <CardTitle code=move || card_code.get() name=move || card_name.get() />
                <CardPicture source=move || card_image.get() name=move || card_name.get() />
                <Keyed key=move || (header(), details(), language::current()) let((header, details, _))>
                    <CardDetails header details wrap_row=None />
                </Keyed>
            </CardFrame>
        </Keyed>
    }
}

#[component]
pub fn CardFace(
    header: Header,
    card: Card,
    #[prop(optional)] wrap_row: Option<RowWrapper>,
) -> impl IntoView {
    let Card {
        name,
        code,
        picture,
        ..
    } = card;
    let details = Details {
        description: card.description,
        values: card.values.into_iter().map(Some).collect(),
        rarity: card.rarity,
        trunfo: card.trunfo,
    };
    view! {
        <CardFrame header=header.clone()>
            <CardTitle code name=name.clone() />
            <CardPicture name crop=picture.crop source=move || photos::source(&picture) />
            <CardDetails header details wrap_row />
        </CardFrame>
    }
}

#[component]
pub fn CardBack(header: Header) -> impl IntoView {
    let (name, pattern) = (words::deck_name(&header.name), header.back.key());
    let fit = fit_percent(&name, 14);
    view! {
        <CardFrame header is_back=true>
            <div class="pattern" data-back=pattern><b style=("--fit", fit)>{name}</b></div>
        </CardFrame>
    }
}

/// A blank card in the deck's colour.
#[component]
pub fn CardFrame(
    header: Header,
    #[prop(optional)] is_back: bool,
    children: Children,
) -> impl IntoView {
    let ink = if header.is_dark() { "#fff" } else { "#000" };
    view! {
        <div class="trunfo-card" class:card-back=is_back style=("--deck", header.hex_color()) style=("--on-deck", ink)>
            {children()}
        </div>
    }
}

/// The value of `--fit`. Text longer than `room` characters gets smaller letters, so that it covers
/// about the same area.
pub fn fit_percent(text: &str, room: usize) -> String {
    let scale = (room as f32 / text.chars().count().max(room) as f32).sqrt();
    ((scale * 100.0) as usize).to_string()
}

/// The value of `--focus`, which with `--zoom` crops any picture inside its element.
pub fn crop_focus(crop: Crop) -> String {
    format!("{}% {}%", crop.x, crop.y)
}

pub fn crop_zoom(crop: Crop) -> String {
    format!("{}%", crop.zoom)
}

#[component]
fn CardTitle(#[prop(into)] code: Label, #[prop(into)] name: Label) -> impl IntoView {
    let measured = name.clone();
    view! {
        <div class="card-title">
            <span class="code">{code}</span>
            <b data-testid="name-card" style=("--fit", move || fit_percent(&measured.get(), 20))>{name}</b>
        </div>
    }
}

#[component]
fn CardPicture(
    #[prop(into)] source: Label,
    #[prop(into)] name: Label,
    /// Without one, the picture takes the crop of an element around the card.
    #[prop(optional)]
    crop: Option<Crop>,
) -> impl IntoView {
    let is_loaded = RwSignal::new(false);
    view! {
        <div class="picture" style=("--focus", crop.map(crop_focus)) style=("--zoom", crop.map(crop_zoom))>
            <img
                data-testid="image-card"
                referrerpolicy="no-referrer"
                alt=name
                src=source
                data-loaded=move || is_loaded.get()
                on:load=move |_| is_loaded.set(true)
                on:error=move |_| is_loaded.set(false)
            />
        </div>
    }
}

#[component]
fn CardDetails(header: Header, details: Details, wrap_row: Option<RowWrapper>) -> impl IntoView {
    let Details {
        description,
        values,
        rarity,
        trunfo,
    } = details;
    // Fewer attributes leave more room for the description.
    let fit = fit_percent(&description, 330 - 40 * header.attributes.len());
    let rows = header.attributes.iter().zip(values).enumerate().map(|(index, (attribute, value))| {
        let name = words::attribute_name(&header, index);
        let (unit, low_wins) = (attribute.unit.clone(), attribute.low_wins);
        view! { <AttributeRow index name unit low_wins value groups_digits=header.free wrap_row /> }
    });
    let rows = rows.collect_view();
    view! {
        <p data-testid="description-card" style=("--fit", fit)>{description}</p>
        <ul>{rows}</ul>
        <div class="card-foot">
            <span data-testid="rare-card" data-rarity=rarity.key()>{words::rarity(rarity).get()}</span>
            {trunfo.then(|| view! { <b class="super" data-testid="trunfo-card">"Super Trunfo"</b> })}
        </div>
    }
}

#[component]
fn AttributeRow(
    index: usize,
    name: String,
    unit: String,
    low_wins: bool,
    value: Option<Value>,
    groups_digits: bool,
    wrap_row: Option<RowWrapper>,
) -> impl IntoView {
    let plain = value.map(|value| value.to_string());
    let shown = if groups_digits {
        value.map(words::value_text)
    } else {
        plain.clone()
    };
    let shown = shown.unwrap_or_default();
    let fit = fit_percent(&format!("{name}{shown}{unit}"), 26);
    let arrow = low_wins.then(|| {
        let meaning = t::LOW_WINS.get();
        view! { <span class="low-wins" role="img" aria-label=meaning title=meaning></span> }
    });
    let content = view! {
        <span>{name}{arrow}</span>
        <b data-testid=format!("attr{}-card", index + 1) data-value=plain>{shown}</b>
        <span class="unit">{unit}</span>
    };
    let content = match wrap_row {
        Some(wrap) => Either::Left(wrap.run((index, content.into_any()))),
        None => Either::Right(content),
    };
    view! { <li style=("--fit", fit)>{content}</li> }
}
