//! The dialog for a deck's name, look and attributes. Nothing changes until "OK".

use leptos::{ev::SubmitEvent, prelude::*};

use super::{card::CardBack, library::Library, words};
use crate::{
    games::trunfo::deck::{
        Attribute, Back, CLASSIC_ATTRIBUTES, Deck, Header, MAX_ATTRIBUTES, MAX_LABEL, MAX_NAME,
        MIN_ATTRIBUTES, within_classic_limits,
    },
    i18n::trunfo as t,
    ui::{
        language,
        shell::close_dialog,
        widgets::{
            Button, Checkbox, ErrorLine, For, Keyed, Options, Refusal, Select, TextField, focus,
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

impl Settings {
    fn new(library: Library) -> Self {
        let header = library.current.get_untracked().deck.header.clone();
        Self {
            library,
            sources: RwSignal::new((0..header.attributes.len()).map(Some).collect()),
            header: RwSignal::new(header),
        }
    }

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
        let mut changed: Vec<_> = saved.card_ids.iter().copied().zip(cards).collect();
        changed.retain(|(id, card)| saved.card(*id) != Some(card));
        if !changed.is_empty() || header != saved.deck.header {
            self.library.put(saved.id, Some(header), changed, |_| ());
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
        self.library.add_deck(deck, |_| ());
        close_dialog();
    }

    fn remove(self) {
        self.library.remove_deck();
        close_dialog();
    }

    fn attribute_count(self) -> usize {
        self.sources.read().len()
    }

    fn add_attribute(self) {
        self.header.write().attributes.push(Attribute::default());
        self.sources.write().push(None);
        self.make_free();
    }

    fn remove_attribute(self, index: usize) {
        self.header.write().attributes.remove(index);
        self.sources.write().remove(index);
        self.make_free();
    }

    /// Only a free deck may have more or fewer than three attributes. Its checkbox takes the focus,
    /// because the button that was pressed may now be gone or disabled.
    fn make_free(self) {
        self.header.write().free = true;
        focus(".deck-settings > .check input");
    }
}

#[component]
pub fn DeckSettings(library: Library) -> impl IntoView {
    let settings = Settings::new(library);
    let (header, error) = (settings.header, RwSignal::new(None));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match settings.apply() {
            Ok(()) => close_dialog(),
            Err(why) => error.set(Some(why)),
        }
    };
    view! {
        <form class="stack deck-settings" on:submit=submit>
            <LookFields header />
            <Checkbox
                id="deck-free"
                label=t::FREE
                checked=move || header.read().free
                on_change=move |on| header.write().free = on
            />
            <For each=move || 0..settings.attribute_count() key=|index| *index let:index>
                <AttributeFields settings index />
            </For>
            <Button
                id="deck-add-attribute"
                label=t::ADD_ATTRIBUTE
                disabled=move || { settings.attribute_count() >= MAX_ATTRIBUTES }
                on_press=move || settings.add_attribute()
            />
            <ErrorLine id="deck-error" error />
            <div class="toolbar">
                <button type="submit" class="primary" data-testid="deck-apply">"OK"</button>
                <Button label=t::CANCEL on_press=close_dialog />
                <Button id="deck-duplicate" label=t::DUPLICATE_DECK on_press=move || settings.duplicate() />
                <Button id="deck-remove" label=t::DELETE_DECK on_press=move || settings.remove() />
            </div>
        </form>
    }
}

#[component]
fn LookFields(header: RwSignal<Header>) -> impl IntoView {
    let backs = Back::ALL
        .into_iter()
        .zip([t::DIAMONDS, t::STRIPES, t::DOTS, t::STARS]);
    let backs: Options = backs
        .map(|(back, label)| (back.key().into(), label.into()))
        .collect();
    view! {
        <div class="look">
            <TextField
                id="deck-title"
                label=t::NAME
                placeholder=t::MY_DECK
                value=move || header.get().name
                on_input=move |text| header.write().name = text
            />
            <TextField
                id="deck-color"
                label=t::COLOR
                kind="color"
                value=move || header.read().hex_color()
                on_input=move |text: String| header.write().set_hex_color(&text)
            />
            <Select
                id="deck-back"
                label=t::BACK
                options=backs
                value=move || header.read().back.key().to_owned()
                on_change=move |key: String| header.write().back = Back::from_key(&key).unwrap_or_default()
            />
            <Keyed key=move || (header.get(), language::current()) let((header, _))>
                <CardBack header />
            </Keyed>
        </div>
    }
}

#[component]
fn AttributeFields(settings: Settings, index: usize) -> impl IntoView {
    let header = settings.header;
    let attribute = move || {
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
                value=move || attribute().name
                on_input=move |text| header.write().attributes[index].name = text
            />
            <TextField
                label=t::UNIT
                value=move || attribute().unit
                on_input=move |text| header.write().attributes[index].unit = text
            />
            <Checkbox
                label=t::LOW_WINS
                checked=move || attribute().low_wins
                on_change=move |on| header.write().attributes[index].low_wins = on
            />
            <Button
                label=t::REMOVE_ATTRIBUTE.message(&[&(index + 1)])
                icon="close"
                class="icon-only"
                disabled=move || { settings.attribute_count() <= MIN_ATTRIBUTES }
                on_press=move || settings.remove_attribute(index)
            />
        </div>
    }
}
