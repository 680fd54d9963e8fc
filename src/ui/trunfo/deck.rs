//! The saved cards, with their filters and their order.

use leptos::{ev::MouseEvent, prelude::*};
use web_sys::Element;

use super::{card::card_face, draw::Draw, library::Library, pictures::Pictures, words};
use crate::{
    engine::{Id, codec},
    games::trunfo::{
        browse::{Filter, Order},
        deck::{Card, MAX_CARDS, Rarity},
        ready::ready_deck,
    },
    i18n::trunfo as t,
    platform::{
        chance,
        task::{self, Task},
    },
    ui::{
        reactive::{effect, when},
        widgets::{Button, Checkbox, FilePicker, Options, Select, TextField, announce, focus},
    },
};

/// Cards join the page this many at a time, so that a key never waits for a thousand.
const BATCH: usize = 36;
const BATCH_PAUSE_MS: u32 = 20;
const ALL_RARITIES: &str = "todas";

/// A card's id, and a checksum of all that its drawing depends on.
type Row = (Id, u32);

#[component]
pub fn TrunfoDeck(library: Library, pictures: Pictures, on_edit: Callback<Id>) -> impl IntoView {
    let current = library.current;
    let (name, rarity) = (
        RwSignal::new(String::new()),
        RwSignal::new(ALL_RARITIES.to_owned()),
    );
    let (only_trunfo, order) = (RwSignal::new(false), RwSignal::new("0".to_owned()));

    // All that does not depend on the filters is done once, not on each key.
    let arranged = Memo::new(move |_| {
        let saved = current.get();
        let (header, cards) = (&saved.deck.header, &saved.deck.cards);
        let names: Vec<String> = cards.iter().map(|card| words::fold(&card.name)).collect();
        let look = codec::checksum(&codec::to_bytes(header)) ^ u32::from(words::is_english());
        let row = |at: usize| {
            (
                saved.card_ids[at],
                look ^ codec::checksum(&codec::to_bytes(&cards[at])),
            )
        };
        let indices =
            Order::at(order.get().parse().unwrap_or_default()).arrange(&saved.deck, &names);
        indices
            .into_iter()
            .map(|at| (at, names[at].clone(), row(at)))
            .collect::<Vec<_>>()
    });
    let visible = Memo::new(move |_| {
        let filter = Filter {
            folded_name: words::fold(&name.get()),
            rarity: Rarity::from_key(&rarity.get()),
            trunfo: only_trunfo.get(),
        };
        let (saved, arranged) = (current.get(), arranged.read());
        let admitted = arranged
            .iter()
            .filter(|(at, name, _)| filter.admits(&saved.deck.cards[*at], name));
        admitted.map(|(_, _, row)| *row).collect::<Vec<Row>>()
    });

    let (drawn, growing) = (RwSignal::new(Vec::<Row>::new()), Task::new());
    effect(move || {
        let rows = visible.get();
        let mut count = first_count(&rows, &drawn.read_untracked());
        drawn.set(rows[..count].to_vec());
        growing.run(async move {
            while count < rows.len() {
                task::sleep(BATCH_PAUSE_MS).await;
                count = rows.len().min(count + BATCH);
                drawn.set(rows[..count].to_vec());
            }
        });
    });

    let total = move || current.get().card_ids.len();
    let summary = move || match (visible.read().len(), total()) {
        (shown, total) if shown == total => t::CARDS.with(&[&words::count_text(total)]),
        (shown, total) => {
            t::CARDS_SHOWN.with(&[&words::count_text(shown), &words::count_text(total)])
        }
    };
    let rarities: Options = [
        vec![(ALL_RARITIES.into(), t::ALL.into())],
        words::rarity_options(),
    ]
    .concat();
    let orders = Signal::derive(move || {
        let header = &current.get().deck.header;
        let fixed = [t::OLDEST, t::NAME, t::CODE, t::RARITY].map(|label| label.get().to_owned());
        let labels = fixed
            .into_iter()
            .chain((0..header.attributes.len()).map(|at| words::attribute_name(header, at)));
        labels
            .enumerate()
            .map(|(at, label)| (at.to_string(), label.into()))
            .collect::<Options>()
    });
    let empty = move || {
        let copy_ready = move || library.add_deck(ready_deck(words::is_english()));
        view! {
            <div class="empty">
                <img src="help/trunfo.svg" alt="" width="240" height="120" />
                <p>{t::EMPTY}</p>
                <Button id="deck-example" label=t::COPY_READY on_press=copy_ready />
            </div>
        }
        .into_any()
    };
    view! {
        <section class="deck">
            <div class="toolbar">
                <h2 tabindex="-1">{t::DECK}</h2>
                <p class="muted" role="status" data-testid="deck-count">{summary}</p>
                <FilePicker id="deck-photos" label=t::MANY_PHOTOS accept="image/*" multiple=true on_pick=move |files| pictures.take(files, true) />
                <Draw library />
            </div>
            <p class="muted" role="status" data-testid="photo-progress">{move || pictures.progress.get()}</p>
            <div class="filters">
                <TextField id="name-filter" label=t::FIND value=name disabled=only_trunfo on_input=move |text| name.set(text) />
                <Select id="rare-filter" label=t::SHOW options=rarities value=rarity disabled=only_trunfo on_change=move |key| rarity.set(key) />
                <Select id="deck-order" label=t::ORDER options=orders value=order on_change=move |key| order.set(key) />
                <Checkbox id="trunfo-filter" label="Super Trunfo" checked=only_trunfo on_change=move |on| only_trunfo.set(on) />
            </div>
            {when(move || total() == 0, empty)}
            <ul class="cards" on:click=move |click| act(library, on_edit, &click).unwrap_or_default()>
                <For each=move || drawn.get() key=|row| *row children=move |(id, _)| untrack(|| item(library, id)) />
            </ul>
        </section>
    }
}

/// As many rows as take one batch of new drawing. Rows that are drawn already cost nothing, so
/// saving or deleting a card keeps the page's length, and the player's place in it.
fn first_count(rows: &[Row], drawn: &[Row]) -> usize {
    let mut new = (0..rows.len()).filter(|&at| !drawn.contains(&rows[at]));
    new.nth(BATCH).unwrap_or(rows.len())
}

/// Plain buttons, whose clicks the list takes: a thousand cards can't afford a listener each.
fn item(library: Library, id: Id) -> AnyView {
    let saved = library.current.get();
    let Some(card) = saved.card(id) else {
        return ().into_any();
    };
    let buttons = [("edit-button", t::EDIT), ("copy-button", t::DUPLICATE), ("delete-button", t::DELETE)].map(|(action, label)| {
        view! { <button type="button" data-testid=action aria-description=card.name.clone()>{label.get()}</button> }.into_any()
    });
    view! {
        <li data-testid="deck-card" data-id=id.to_string()>
            {card_face(&saved.deck.header, card, None)}
            <div class="card-actions">{Vec::from(buttons)}</div>
        </li>
    }
    .into_any()
}

fn act(library: Library, on_edit: Callback<Id>, click: &MouseEvent) -> Option<()> {
    let button = event_target::<Element>(click).closest("button").ok()??;
    let item = button.closest("li").ok()??;
    let id: Id = item.get_attribute("data-id")?.parse().ok()?;
    let saved = library.current.get();
    match button.get_attribute("data-testid")?.as_str() {
        "edit-button" => on_edit.run(id),
        "delete-button" => {
            let neighbour = item
                .next_element_sibling()
                .or(item.previous_element_sibling());
            let neighbour = neighbour.and_then(|item| item.get_attribute("data-id"));
            focus(&neighbour.map_or(".deck h2".into(), |id| {
                format!("[data-id='{id}'] button:last-child")
            }));
            library.remove_card(id);
            announce(t::CARD_DELETED.get());
        }
        _ if saved.card_ids.len() >= MAX_CARDS => {
            library.error.set(Some(
                t::NO_ROOM.message(&[&words::count_text(MAX_CARDS)]).into(),
            ));
        }
        _ => {
            let copy = Card {
                trunfo: false,
                code: saved.deck.next_code(),
                ..saved.card(id)?.clone()
            };
            library.put(saved.id, None, vec![chance::new_id()], vec![copy]);
            announce(t::CARD_SAVED.get());
        }
    }
    Some(())
}
