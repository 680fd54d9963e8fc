//! The saved cards, with their filters and their order.

use leptos::prelude::*;

use super::{
    card_list::card_list, draw::Draw, library::Library, pictures::Pictures, state::Editor, words,
};
use crate::{
    games::trunfo::{
        browse::{Filter, Order},
        deck::Rarity,
        ready::ready_deck,
    },
    i18n::trunfo as t,
    platform::task::Task,
    ui::{
        extras::{self, wasm_split},
        reactive::when,
        widgets::{Button, Checkbox, FilePicker, Options, Select, TextField},
    },
};

const ALL_RARITIES: &str = "todas";

#[component]
pub fn TrunfoDeck(editor: Editor, pictures: Pictures) -> impl IntoView {
    let (library, current) = (editor.library, editor.library.current);
    let (name, rarity) = (
        RwSignal::new(String::new()),
        RwSignal::new(ALL_RARITIES.to_owned()),
    );
    let (only_trunfo, order) = (RwSignal::new(false), RwSignal::new("0".to_owned()));
    // One name a line, folded in one call to the browser, and not again on each key.
    let folded_names = Memo::new(move |_| {
        let lines = current
            .get()
            .deck
            .cards
            .iter()
            .map(|card| card.name.replace('\n', " ") + "\n")
            .collect::<String>();
        words::fold(&lines)
    });
    let visible = Memo::new(move |_| {
        let filter = Filter {
            folded_name: words::fold(&name.get()),
            rarity: Rarity::from_key(&rarity.get()),
            trunfo: only_trunfo.get(),
        };
        let (saved, lines) = (current.get(), folded_names.get());
        let names: Vec<&str> = lines.split('\n').collect();
        let mut order =
            Order::at(order.get().parse().unwrap_or_default()).arrange(&saved.deck, &names);
        order.retain(|&at| filter.admits(&saved.deck.cards[at], names[at]));
        order
            .into_iter()
            .map(|at| saved.card_ids[at])
            .collect::<Vec<_>>()
    });

    let total = move || current.get().card_ids.len();
    let summary = move || match (visible.get().len(), total()) {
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
    let loading = Task::new();
    let empty = move || {
        let copy_ready = move || extras::run(loading, library.error, copy_ready_deck(library));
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
                <FilePicker
                    id="deck-photos"
                    label=t::MANY_PHOTOS
                    accept="image/*"
                    multiple=true
                    on_pick=move |files| pictures.take(files, true)
                />
                <Draw library />
            </div>
            <p class="muted" role="status" data-testid="photo-progress">{move || pictures.progress.get()}</p>
            <div class="filters">
                <TextField
                    id="name-filter"
                    label=t::FIND
                    value=name
                    disabled=only_trunfo
                    on_input=move |text| name.set(text)
                />
                <Select
                    id="rare-filter"
                    label=t::SHOW
                    options=rarities
                    value=rarity
                    disabled=only_trunfo
                    on_change=move |key| rarity.set(key)
                />
                <Select
                    id="deck-order"
                    label=t::ORDER
                    options=orders
                    value=order
                    on_change=move |key| order.set(key)
                />
                <Checkbox
                    id="trunfo-filter"
                    label="Super Trunfo"
                    checked=only_trunfo
                    on_change=move |on| only_trunfo.set(on)
                />
            </div>
            {when(move || total() == 0, empty)}
            {card_list(editor, visible)}
        </section>
    }
}

#[wasm_split(extras)]
fn copy_ready_deck(library: Library) {
    library.add_deck(ready_deck(crate::ui::language::current()));
}
