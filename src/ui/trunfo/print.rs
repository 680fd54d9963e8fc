//! Sheets to print and cut. `style/trunfo-print.css` gives them their true size on paper.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    EDITOR,
    card::{card_back, card_face, frame},
    deck_bar::DeckSelect,
    library::Library,
};
use crate::{
    games::trunfo::{
        deck::{Deck, Header, Value},
        imposition::{Backs, Page, Slot, pages},
        ready::ready_deck,
    },
    i18n::{Text, trunfo as t},
    platform::storage,
    ui::{
        extras::wasm_split,
        reactive::{effect, fresh, when},
        route::Link,
        widgets::{Button, Checkbox, Options, Select, TextField},
    },
};

/// They describe this player's printer, so backups leave them out.
const KEY: &str = "local.trunfo.print";
const MAX_OFFSET_MM: i64 = 5;

#[derive(Clone, Serialize, Deserialize)]
struct Setup {
    paper: String,
    backs: String,
    low_ink: bool,
    rules: bool,
    /// Right and down, in millimetres, as typed.
    offset: [String; 2],
}

#[wasm_split(extras)]
pub fn screen() -> AnyView {
    let library = Library::open();
    let default = || Setup {
        paper: "a4".into(),
        backs: "none".into(),
        low_ink: false,
        rules: true,
        offset: ["0".into(), "0".into()],
    };
    let setup = RwSignal::new(storage::load(KEY).unwrap_or_else(default));
    effect(move || storage::save(KEY, &setup.get()));
    let is_empty = move || library.current.get().card_ids.is_empty();
    let layout = Memo::new(move |_| {
        let backs = match setup.read().backs.as_str() {
            "fold" => Backs::Fold,
            "duplex" => Backs::Duplex,
            _ => Backs::None,
        };
        (backs, setup.read().rules)
    });
    let sheets = fresh(move || {
        let deck = if is_empty() {
            ready_deck(crate::ui::language::current())
        } else {
            library.current.get().deck.clone()
        };
        let (backs, rules) = layout.get();
        let pages = pages(deck.cards.len() + usize::from(rules), backs);
        pages
            .iter()
            .map(|page| sheet(&deck, page))
            .collect_view()
            .into_any()
    });
    let offset = move |axis: usize| {
        let typed = Value::parse(&setup.read().offset[axis]).unwrap_or_default();
        typed
            .clamp(Value::whole(-MAX_OFFSET_MM), Value::whole(MAX_OFFSET_MM))
            .to_string()
    };
    let offset_field = move |axis: usize, id, label: Text| {
        let value = Signal::derive(move || setup.read().offset[axis].clone());
        view! {
            <TextField
                id label
                kind="number" value
                on_input=move |text| setup.write().offset[axis] = text
            />
        }
        .into_any()
    };
    let offsets = move || {
        vec![
            offset_field(0, "print-offset-x", t::OFFSET_X),
            offset_field(1, "print-offset-y", t::OFFSET_Y),
        ]
        .into_any()
    };
    let options = |choices: &[(&str, Text)]| {
        choices
            .iter()
            .map(|&(key, label)| (key.into(), label.into()))
            .collect::<Options>()
    };
    let advice = move || {
        let backs = [t::PRINT_FRONTS, t::PRINT_FOLD, t::PRINT_DUPLEX][layout.get().0 as usize];
        let example = if is_empty() {
            t::PRINT_EXAMPLE.get()
        } else {
            ""
        };
        [example, t::PRINT_SCALE.get(), backs.get()].join(" ")
    };
    view! {
        <div class="stack print">
            <div class="toolbar">
                <Link to=EDITOR id="open-editor" class="button">{t::TO_EDITOR}</Link>
                <DeckSelect library />
                <Select
                    id="print-paper"
                    label=t::PAPER
                    options=options(&[("a4", t::A4), ("letter", t::LETTER)])
                    value=Signal::derive(move || setup.get().paper)
                    on_change=move |key| setup.write().paper = key
                />
                <Select
                    id="print-backs"
                    label=t::BACK
                    options=options(&[("none", t::NO_BACKS), ("fold", t::FOLD), ("duplex", t::DUPLEX)])
                    value=Signal::derive(move || setup.get().backs)
                    on_change=move |key| setup.write().backs = key
                />
                {when(move || layout.get().0 == Backs::Duplex, offsets)}
                <Checkbox
                    id="print-rules"
                    label=t::RULES_CARD
                    checked=move || setup.read().rules
                    on_change=move |on| setup.write().rules = on
                />
                <Checkbox
                    id="print-low-ink"
                    label=t::LOW_INK
                    checked=move || setup.read().low_ink
                    on_change=move |on| setup.write().low_ink = on
                />
                <Button
                    id="print-button"
                    label=t::PRINT
                    class="primary"
                    menu=true
                    on_press=|| drop(window().print())
                />
            </div>
            <p class="muted">{advice}</p>
            <div
                class="sheets"
                data-paper=move || setup.get().paper
                data-backs=move || setup.get().backs
                data-low-ink=move || setup.read().low_ink
                style=("--offset-x", move || offset(0))
                style=("--offset-y", move || offset(1))
            >
                {sheets}
            </div>
        </div>
    }
    .into_any()
}

fn sheet(deck: &Deck, page: &Page) -> AnyView {
    let slot = |slot: &Slot| {
        let card = match *slot {
            Slot::Front(at) => match deck.cards.get(at) {
                Some(card) => card_face(&deck.header, card, None),
                None => rules_card(&deck.header),
            },
            Slot::Back => card_back(&deck.header),
            Slot::Blank => ().into_any(),
        };
        view! { <div class="slot">{card}</div> }.into_any()
    };
    view! {
        <div class="sheet" data-testid="print-sheet" data-reverse=page.reverse>
            <div class="slots">{page.slots.iter().map(slot).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn rules_card(header: &Header) -> AnyView {
    let rules = t::RULES
        .get()
        .split('|')
        .map(|rule| view! { <li>{rule}</li> }.into_any());
    let content = view! {
        <div class="card-title"><b>{t::RULES_TITLE}</b></div>
        <ol data-testid="rules-card">{rules.collect_view()}</ol>
    };
    frame(header, "trunfo-card", vec![content.into_any()])
}
