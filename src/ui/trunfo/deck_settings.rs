//! The dialog for a deck's name, look and attributes. Nothing changes until "OK".

use leptos::{ev::SubmitEvent, prelude::*};

use super::{card::card_back, library::Library, words};
use crate::{
    games::trunfo::deck::{
        Back, CLASSIC_ATTRIBUTES, Deck, Header, MAX_ATTRIBUTES, MAX_LABEL, MAX_NAME,
        MIN_ATTRIBUTES, within_classic_limits,
    },
    i18n::trunfo as t,
    ui::{
        extras::wasm_split,
        reactive::fresh,
        shell::close_dialog,
        widgets::{
            Button, Checkbox, ErrorLine, Options, Refusal, Select, TextField, announce, focus,
        },
    },
};

#[derive(Clone, Copy)]
struct Settings {
    library: Library,
    header: RwSignal<Header>,
    /// For each attribute, which of the deck's it was when the dialog opened.
    sources: RwSignal<Vec<Option<usize>>>,
}

#[wasm_split(extras)]
pub fn form(library: Library) -> AnyView {
    let header = library.current.get_untracked().deck.header.clone();
    let sources = RwSignal::new((0..header.attributes.len()).map(Some).collect());
    Settings {
        library,
        header: RwSignal::new(header),
        sources,
    }
    .view()
}

impl Settings {
    fn apply(self) -> Result<(), Refusal> {
        let (saved, header, sources) = (
            self.library.current.get(),
            self.header.get(),
            self.sources.get(),
        );
        let cards = saved.deck.with_attributes(&sources);
        if !header.free {
            if sources.len() != CLASSIC_ATTRIBUTES {
                return Err(t::CLASSIC_NEEDS_THREE.into());
            }
            if let Some(card) = cards
                .iter()
                .find(|card| !within_classic_limits(&card.values))
            {
                return Err(t::CLASSIC_EXCEEDED.message(&[&card.name]).into());
            }
        }
        if !header.is_valid() {
            return Err(t::LABEL_TOO_LONG.message(&[&MAX_NAME, &MAX_LABEL]).into());
        }
        if cards != saved.deck.cards {
            self.library
                .put(saved.id, Some(&header), saved.card_ids.clone(), cards);
        } else if header != saved.deck.header {
            self.library
                .put(saved.id, Some(&header), Vec::new(), Vec::new());
        }
        Ok(())
    }

    fn duplicate(self) {
        let mut deck: Deck = self.library.keep_current().deck.clone();
        deck.header.name = t::COPY_OF
            .with(&[&words::deck_name(&deck.header.name)])
            .chars()
            .take(MAX_NAME)
            .collect();
        self.library.add_deck(deck);
        close_dialog();
    }

    fn remove(self) {
        self.library.remove_deck();
        announce(t::DECK_DELETED.get());
        close_dialog();
    }

    /// More or fewer than three attributes make the deck free.
    fn resize(self, removed: Option<usize>) {
        let (mut header, mut sources) = (self.header.get(), self.sources.get());
        match removed {
            Some(index) => drop((header.attributes.remove(index), sources.remove(index))),
            None => {
                header.attributes.push(Default::default());
                sources.push(None);
            }
        }
        header.free = true;
        focus("[data-testid=deck-free]");
        self.sources.set(sources);
        self.header.set(header);
    }

    fn attribute(self, index: usize, count: usize) -> AnyView {
        let header = self.header;
        let read = move || {
            header
                .read()
                .attributes
                .get(index)
                .cloned()
                .unwrap_or_default()
        };
        view! {
            <div class="attribute" data-testid="deck-attribute">
                <TextField
                    label=t::ATTRIBUTE.message(&[&(index + 1)])
                    value=Signal::derive(move || read().name)
                    on_input=move |text| header.write().attributes[index].name = text
                />
                <TextField
                    label=t::UNIT
                    value=Signal::derive(move || read().unit)
                    on_input=move |text| header.write().attributes[index].unit = text
                />
                <Checkbox
                    label=t::LOW_WINS
                    checked=move || read().low_wins
                    on_change=move |on| header.write().attributes[index].low_wins = on
                />
                <Button
                    label=t::REMOVE_ATTRIBUTE.message(&[&(index + 1)])
                    icon="close"
                    class="icon-only"
                    disabled={count <= MIN_ATTRIBUTES}
                    on_press=move || self.resize(Some(index))
                />
            </div>
        }
        .into_any()
    }

    fn view(self) -> AnyView {
        let (header, error) = (self.header, RwSignal::new(None));
        let count = move || self.sources.read().len();
        let attributes = fresh(move || {
            (0..count())
                .map(|index| self.attribute(index, count()))
                .collect_view()
                .into_any()
        });
        let backs = Back::ALL
            .iter()
            .zip([t::DIAMONDS, t::STRIPES, t::DOTS, t::STARS]);
        let backs: Options = backs
            .map(|(back, label)| (back.key().into(), label.into()))
            .collect();
        let submit = move |event: SubmitEvent| {
            event.prevent_default();
            match self.apply() {
                Ok(()) => close_dialog(),
                Err(why) => error.set(Some(why)),
            }
        };
        view! {
            <form class="stack deck-settings" on:submit=submit>
                <div class="look">
                    <TextField
                        id="deck-title"
                        label=t::NAME
                        placeholder=t::MY_DECK
                        value=Signal::derive(move || header.get().name)
                        on_input=move |text| header.write().name = text
                    />
                    <TextField
                        id="deck-color"
                        label=t::COLOR
                        kind="color"
                        value=Signal::derive(move || header.read().hex_color())
                        on_input=move |text: String| header.write().set_hex_color(&text)
                    />
                    <Select
                        id="deck-back"
                        label=t::BACK
                        options=backs
                        value=Signal::derive(move || header.read().back.key().to_owned())
                        on_change=move |key: String| header.write().back = Back::from_key(&key).unwrap_or_default()
                    />
                    {fresh(move || card_back(&header.get()))}
                </div>
                <Checkbox
                    id="deck-free"
                    label=t::FREE
                    checked=move || header.read().free
                    on_change=move |on| header.write().free = on
                />
                {attributes}
                <Button
                    id="deck-add-attribute"
                    label=t::ADD_ATTRIBUTE
                    disabled=move || { count() >= MAX_ATTRIBUTES }
                    on_press=move || self.resize(None)
                />
                <ErrorLine id="deck-error" error />
                <div class="toolbar">
                    <button type="submit" class="primary" data-testid="deck-apply">"OK"</button>
                    <Button label=t::CANCEL on_press=close_dialog />
                    <Button id="deck-duplicate" label=t::DUPLICATE_DECK on_press=move || self.duplicate() />
                    <Button id="deck-remove" label=t::DELETE_DECK on_press=move || self.remove() />
                </div>
            </form>
        }
        .into_any()
    }
}
