//! Setting a match up: the rules, the decks and the players.

use leptos::prelude::*;

use super::{
    choices::{Choices, DeckChoice},
    screen::Screen,
    words,
};
use crate::{
    engine::Id,
    games::trunfo::{
        deck::Deck,
        matches::{Level, MAX_PLAYERS, MIN_PLAYERS},
        starter_deck::starter_deck,
    },
    i18n::trunfo_match as t,
    ui::{
        language,
        shell::Section,
        trunfo::{
            card::{CardBack, CardFace},
            library::Library,
            words::{deck_name, options},
        },
        widgets::{Button, Checkbox, For, Keyed, Options, Select, Show, TextField},
    },
};

const CLASSIC: &str = "classic";
const OWN_DECKS: &str = "own-decks";
const THIRTY_ROUNDS: &str = "30-rounds";
const LAST_CARD: &str = "last-card";
const PERSON: &str = "person";

#[derive(Clone, Copy)]
struct Form {
    choices: RwSignal<Choices>,
    library: Library,
    saved_decks: Memo<Vec<(Id, String)>>,
}

impl Form {
    /// The starter deck stands in for one that is gone.
    fn deck_choice(self, seat: usize) -> DeckChoice {
        let chosen = self.choices.read().seats[seat].deck;
        let exists = self
            .saved_decks
            .read()
            .iter()
            .any(|&(id, _)| chosen == DeckChoice::Saved(id));
        if exists { chosen } else { DeckChoice::Starter }
    }

    fn deck(self, choice: DeckChoice) -> Deck {
        match choice {
            DeckChoice::Starter => starter_deck(language::current()),
            DeckChoice::Saved(id) => self.library.deck(id).deck,
        }
    }

    fn start(self, screen: Screen) {
        let choices = self.choices.get();
        let decks = (0..choices.deck_count()).map(|seat| self.deck(self.deck_choice(seat)));
        screen.start(choices.setup(decks.collect()));
    }
}

#[component]
pub fn MatchForm(screen: Screen, library: Library, choices: RwSignal<Choices>) -> impl IntoView {
    let form = Form {
        choices,
        library,
        saved_decks: Memo::new(move |_| library.decks()),
    };
    let start = move || form.start(screen);
    let own_decks = move || choices.read().own_decks;
    view! {
        <div class="match-form" data-keeps-focus>
            <DeckSample form />
            <div class="stack">
                <Button id="match-start-button" label=t::START class="primary" menu=Section::Start once=true on_press=start />
                <div class="row">
                    <Show when=move || !own_decks()>
                        <SeatDeckSelect form seat=0 />
                    </Show>
                    <Select
                        id="match-rules"
                        label=t::RULES
                        options=options(&[(CLASSIC, t::CLASSIC), (OWN_DECKS, t::OWN_DECKS)])
                        value=move || String::from(if own_decks() { OWN_DECKS } else { CLASSIC })
                        on_change=move |key: String| choices.write().own_decks = key == OWN_DECKS
                    />
                    <Select
                        id="match-length"
                        label=t::LENGTH
                        options=options(&[(THIRTY_ROUNDS, t::THIRTY_ROUNDS), (LAST_CARD, t::LAST_CARD)])
                        value=move || String::from(if choices.read().to_last_card { LAST_CARD } else { THIRTY_ROUNDS })
                        on_change=move |key: String| choices.write().set_to_last_card(key == LAST_CARD)
                    />
                </div>
                <Checkbox
                    id="match-a-rule"
                    label=t::A_RULE
                    checked=move || choices.read().a_beats_trunfo
                    on_change=move |on| choices.write().a_beats_trunfo = on
                />
                <p class="muted">{move || if own_decks() { t::OWN_DECKS_HELP.get() } else { t::CLASSIC_HELP.get() }}</p>
                <Players form />
            </div>
        </div>
    }
}

/// The back and the best card of the first seat's deck.
#[component]
fn DeckSample(form: Form) -> impl IntoView {
    let choice = Memo::new(move |_| form.deck_choice(0));
    let sample = move || {
        let Deck { header, cards } = form.deck(choice.get());
        let card = cards.iter().find(|card| card.trunfo).or(cards.first());
        (header, card.cloned(), language::current())
    };
    view! {
        <div class="match-sample" aria-hidden="true">
            <Keyed key=sample let((header, card, _))>
                <CardBack header=header.clone() />
                {card.map(|card| view! { <CardFace header card /> })}
            </Keyed>
        </div>
    }
}

#[component]
fn Players(form: Form) -> impl IntoView {
    let choices = form.choices;
    let count = move || choices.read().player_count();
    let counts: Options = (MIN_PLAYERS..=MAX_PLAYERS)
        .map(|count| (count.to_string(), count.to_string().into()))
        .collect();
    view! {
        <fieldset>
            <legend>{t::PLAYERS}</legend>
            <div class="row">
                <Select
                    id="match-players"
                    label=t::HOW_MANY
                    options=counts
                    value=move || count().to_string()
                    on_change=move |count: String| choices.write().set_player_count(count.parse().unwrap_or_default())
                />
            </div>
            <For each=move || 0..count() key=|seat| *seat let:seat>
                <SeatRow form seat />
            </For>
        </fieldset>
    }
}

#[component]
fn SeatRow(form: Form, seat: usize) -> impl IntoView {
    let choices = form.choices;
    let computer = move || choices.read().computer(seat);
    let player = move || t::PLAYER.with(&[&(seat + 1)]);
    let kinds = || {
        let levels = Level::ALL.map(|level| (level.key(), words::level(level)));
        [options(&[(PERSON, t::PERSON)]), options(&levels)].concat()
    };
    let set_kind = move |key: String| {
        choices.write().seats[seat].computer =
            Level::ALL.into_iter().find(|level| level.key() == key);
    };
    view! {
        <div class="row">
            <Show when=move || { seat > 0 }>
                <Select
                    id="match-player-kind"
                    label=player
                    options=kinds()
                    value=move || computer().map_or(PERSON, Level::key).to_owned()
                    on_change=set_kind
                />
            </Show>
            <Show when=move || computer().is_none()>
                <TextField
                    id="match-player-name"
                    label=move || if seat == 0 { player() } else { t::NAME.get().into() }
                    placeholder=t::NAME
                    value=move || choices.read().seats[seat].name.clone()
                    on_input=move |name| choices.write().seats[seat].name = name
                />
            </Show>
            <Show when=move || choices.read().own_decks>
                <SeatDeckSelect form seat />
            </Show>
        </div>
    }
}

#[component]
fn SeatDeckSelect(form: Form, seat: usize) -> impl IntoView {
    let decks = move || -> Options {
        let starter = t::STARTER_DECK.with(&[&form.deck(DeckChoice::Starter).header.name]);
        let saved = form
            .saved_decks
            .get()
            .into_iter()
            .map(|(id, name)| (DeckChoice::Saved(id), deck_name(&name)));
        let all = [(DeckChoice::Starter, starter)].into_iter().chain(saved);
        all.map(|(choice, name)| (choice.key(), name.into()))
            .collect()
    };
    view! {
        <Select
            id="match-deck"
            label=t::DECK
            options=decks
            value=move || form.deck_choice(seat).key()
            on_change=move |key: String| form.choices.write().seats[seat].deck = DeckChoice::from_key(&key)
        />
    }
}
