//! Setting a match up: the rules, the decks and the players.

use leptos::prelude::*;

use super::{screen::Screen, words};
use crate::{
    games::trunfo::{
        deck::Deck,
        matches::{Level, MAX_PLAYER_NAME, MAX_PLAYERS, MIN_PLAYERS, Match, Player, Setup},
        ready::ready_deck,
    },
    i18n::{Text, trunfo_match as t},
    platform::task::Task,
    ui::{
        language::Label,
        play::Game,
        reactive::{fresh, when},
        trunfo::{
            card::{card_back, card_face},
            library::Library,
            packs,
            words::deck_name,
        },
        widgets::{Button, Checkbox, Options, Select, TextField},
    },
};

const READY_DECK: &str = "ready";
const OWN_DECKS: &str = "own-decks";
const LAST_CARD: &str = "last-card";
const PERSON: &str = "person";

/// Each field holds its control's value.
#[derive(Clone, Copy)]
struct Fields {
    rules: RwSignal<String>,
    length: RwSignal<String>,
    a_beats_trunfo: RwSignal<bool>,
    count: RwSignal<String>,
    seats: [Seat; MAX_PLAYERS],
    library: Library,
}

#[derive(Clone, Copy)]
struct Seat {
    name: RwSignal<String>,
    kind: RwSignal<String>,
    /// Under the classic rules, the first seat's is everyone's.
    deck: RwSignal<String>,
}

#[derive(Clone, Copy)]
pub struct Form(StoredValue<Fields>);

impl Form {
    /// Starts from the players and rules of the match that is open, if one is.
    pub fn new(game: Game<Match>, wanted_deck: Option<&str>) -> Self {
        let field = |value: &str| RwSignal::new(value.to_owned());
        let mut players = vec![Player::default()];
        let (mut own_decks, mut to_last_card, mut a_beats_trunfo) = (false, false, false);
        untrack(|| {
            game.with(|game| {
                let setup = game.setup();
                players.clone_from(&setup.players);
                (own_decks, to_last_card, a_beats_trunfo) = (
                    setup.has_own_decks(),
                    setup.to_last_card,
                    setup.a_beats_trunfo,
                );
            })
        });
        let seat = |seat: usize| {
            let player = players.get(seat);
            let computer = player.map_or(Some(Level::Medium), |player| player.computer);
            Seat {
                name: field(player.map_or("", |player| &player.name)),
                kind: field(computer.map_or(PERSON, Level::key)),
                deck: field(wanted_deck.filter(|_| seat == 0).unwrap_or(READY_DECK)),
            }
        };
        Self(StoredValue::new(Fields {
            rules: field(if own_decks { OWN_DECKS } else { "classic" }),
            length: field(if to_last_card { LAST_CARD } else { "30-rounds" }),
            a_beats_trunfo: RwSignal::new(a_beats_trunfo),
            count: field(&players.len().max(MIN_PLAYERS).to_string()),
            seats: std::array::from_fn(seat),
            library: Library::open(),
        }))
    }

    fn count(self) -> usize {
        self.0
            .get_value()
            .count
            .get()
            .parse()
            .unwrap_or(MIN_PLAYERS)
    }

    fn has_own_decks(self) -> bool {
        self.0.get_value().rules.get() == OWN_DECKS
    }

    fn deck(self, value: &str) -> Deck {
        match value.parse() {
            Ok(id) => self.0.get_value().library.deck(id),
            Err(_) => ready_deck(crate::ui::language::current()),
        }
    }

    fn deck_select(self, value: RwSignal<String>) -> AnyView {
        let options = move || {
            let ready = t::READY_DECK.with(&[&self.deck(READY_DECK).header.name]);
            let mut options = vec![(READY_DECK.to_owned(), ready.into())];
            let decks = self.0.get_value().library.decks().into_iter();
            options.extend(decks.map(|(id, name)| (id.to_string(), deck_name(&name).into())));
            options
        };
        select("match-deck", t::DECK.into(), value, Signal::derive(options))
    }

    fn setup(self) -> Setup {
        let fields = self.0.get_value();
        let seats = &fields.seats[..self.count()];
        let player = |seat: &Seat| {
            let computer = Level::ALL
                .into_iter()
                .find(|level| level.key() == seat.kind.get());
            let name = computer.map_or(seat.name.get(), |_| String::new());
            Player {
                name: name.trim().chars().take(MAX_PLAYER_NAME).collect(),
                computer,
            }
        };
        let owners = if self.has_own_decks() {
            seats
        } else {
            &seats[..1]
        };
        Setup {
            decks: owners
                .iter()
                .map(|seat| self.deck(&seat.deck.get()))
                .collect(),
            players: seats.iter().map(player).collect(),
            to_last_card: fields.length.get() == LAST_CARD,
            a_beats_trunfo: fields.a_beats_trunfo.get(),
        }
    }

    /// A large deck's cards may still be on their way from IndexedDB.
    async fn start(self, screen: Screen) {
        for seat in self.0.get_value().seats {
            if let Ok(deck) = seat.deck.get().parse() {
                packs::fetch(&packs::load(deck).packs).await;
            }
        }
        screen.start(self.setup());
    }

    pub fn view(self, screen: Screen) -> AnyView {
        let starting = Task::new();
        let Fields {
            rules,
            length,
            a_beats_trunfo,
            count,
            seats,
            ..
        } = self.0.get_value();
        let first_deck = seats[0].deck;
        let sample = fresh(move || {
            let Deck { header, cards } = self.deck(&first_deck.get());
            let shown = cards.iter().find(|card| card.trunfo).or(cards.first());
            let mut fan = vec![card_back(&header)];
            fan.extend(shown.map(|card| card_face(&header, card, None)));
            fan.into_any()
        });
        let set_length = move |value: String| {
            a_beats_trunfo.set(value == LAST_CARD);
            length.set(value);
        };
        let counts = || {
            (MIN_PLAYERS..=MAX_PLAYERS)
                .map(|count| (count.to_string(), count.to_string().into()))
                .collect()
        };
        let rows = fresh(move || {
            (0..self.count())
                .map(|seat| self.seat_row(seat))
                .collect_view()
                .into_any()
        });
        let help = move || {
            if self.has_own_decks() {
                t::OWN_DECKS_HELP
            } else {
                t::CLASSIC_HELP
            }
            .get()
        };
        view! {
            <div class="match-form">
                <div class="match-sample" aria-hidden="true">{sample}</div>
                <div class="stack">
                    <Button id="match-start-button" label=t::START class="primary" on_press=move || starting.run(self.start(screen)) />
                    <div class="row">
                        {when(move || !self.has_own_decks(), move || self.deck_select(first_deck))}
                        {select("match-rules", t::RULES.into(), rules, Signal::derive(|| options(&[("classic", t::CLASSIC), (OWN_DECKS, t::OWN_DECKS)])))}
                        <Select
                            id="match-length"
                            label=t::LENGTH
                            options=|| options(&[("30-rounds", t::THIRTY_ROUNDS), (LAST_CARD, t::LAST_CARD)])
                            value=length
                            on_change=set_length
                        />
                    </div>
                    <Checkbox id="match-a-rule" label=t::A_RULE checked=a_beats_trunfo on_change=move |on| a_beats_trunfo.set(on) />
                    <p class="muted">{Label::from(help)}</p>
                    <fieldset>
                        <legend>{t::PLAYERS}</legend>
                        <div class="row">{select("match-players", t::HOW_MANY.into(), count, Signal::derive(counts))}</div>
                        {rows}
                    </fieldset>
                </div>
            </div>
        }
        .into_any()
    }

    /// The first seat is always a person: the one whose records these are.
    fn seat_row(self, seat: usize) -> AnyView {
        let Seat { name, kind, deck } = self.0.get_value().seats[seat];
        let player = t::PLAYER.message(&[&(seat + 1)]);
        let kinds = || {
            let levels = Level::ALL.map(|level| (level.key(), words::level(level)));
            options(&[(PERSON, t::PERSON), levels[0], levels[1], levels[2]])
        };
        let kind_select = (seat > 0).then(|| {
            select(
                "match-player-kind",
                player.clone(),
                kind,
                Signal::derive(kinds),
            )
        });
        let name_field = move || {
            let label = if seat == 0 {
                player.clone()
            } else {
                t::NAME.into()
            };
            view! { <TextField id="match-player-name" label placeholder=t::NAME value=name on_input=move |typed| name.set(typed) /> }.into_any()
        };
        view! {
            <div class="row">
                {kind_select}
                {when(move || kind.get() == PERSON, name_field)}
                {when(move || self.has_own_decks(), move || self.deck_select(deck))}
            </div>
        }
        .into_any()
    }
}

fn select(
    id: &'static str,
    label: Label,
    value: RwSignal<String>,
    options: Signal<Options>,
) -> AnyView {
    view! { <Select id label options value on_change=move |chosen| value.set(chosen) /> }.into_any()
}

fn options(choices: &[(&str, Text)]) -> Options {
    choices
        .iter()
        .map(|&(value, label)| (value.to_owned(), label.into()))
        .collect()
}
