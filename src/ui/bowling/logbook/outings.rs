//! The logbook's sessions, each with its games.

use leptos::prelude::*;

use super::{book::Book, late};
use crate::{
    engine::{Id, day::Day},
    games::bowling::{
        details::Field,
        logbook::{Bowled, season},
    },
    i18n::{bowling, bowling_logbook as t},
    platform::{clock, dom::spelled},
    ui::{
        format,
        widgets::{Fetched, For, Keyed},
    },
};

#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Game {
    pub sheet: Id,
    pub seat: u8,
    score: u16,
}

#[derive(Clone, PartialEq, Hash)]
pub struct Outing {
    pub day: Day,
    /// In the order of `Field::ALL`.
    pub texts: [String; 4],
    players: Vec<(String, Vec<Game>)>,
}

impl Outing {
    pub fn of(outing: &season::Outing) -> Self {
        let game = |game: &Bowled| Game {
            sheet: game.page.id,
            seat: game.seat,
            score: game.score,
        };
        let player = |games: Vec<Bowled>| {
            (
                games[0].stats.name.clone(),
                games.iter().map(game).collect(),
            )
        };
        Self {
            day: outing.day(),
            texts: Field::ALL.map(|field| outing.texts(field).join(", ")),
            players: outing.by_player().into_iter().map(player).collect(),
        }
    }

    pub fn sheets(&self) -> Vec<Id> {
        let games = self.players.iter().flat_map(|(_, games)| games);
        let mut sheets: Vec<Id> = games.map(|game| game.sheet).collect();
        sheets.sort_unstable();
        sheets.dedup();
        sheets
    }
}

/// What is unfolded under a session.
#[derive(Clone, Copy, PartialEq, Hash)]
enum Opened {
    Outing,
    Game(Game),
}

#[component]
pub fn Outings(book: Book, #[prop(into)] outings: Signal<Vec<Outing>>) -> impl IntoView {
    view! {
        <h4 class="logbook-sessions" tabindex="-1">{t::SESSIONS}</h4>
        <For each=move || outings.get() key=Outing::clone children=move |outing| view! { <OutingCard book outing /> } />
    }
}

#[component]
fn OutingCard(book: Book, outing: Outing) -> impl IntoView {
    let (day, date) = (outing.day, clock::iso_date(outing.day));
    let opened = RwSignal::new(None);
    let toggle = move |part| opened.set(Some(part).filter(|&part| opened.get() != Some(part)));
    let is_open = move |part| spelled(opened.get() == Some(part));
    let player = |(name, games): &(String, Vec<Game>)| {
        let button = |(number, &game): (u16, &Game)| {
            view! {
                <button
                    type="button"
                    data-testid="logbook-game"
                    data-date=date.clone()
                    data-player=name.clone()
                    data-score=game.score
                    aria-label=t::GAME_OF.message(&[name, &number, &game.score])
                    aria-expanded=move || is_open(Opened::Game(game))
                    on:click=move |_| toggle(Opened::Game(game))
                >
                    {game.score}
                </button>
            }
        };
        let (name, buttons) = (name.clone(), (1..).zip(games).map(button).collect_view());
        let total: u32 = games.iter().map(|game| u32::from(game.score)).sum();
        view! {
            <div class="logbook-games">
                <b>{move || format::player(&name)}</b>
                <div>{buttons}</div>
                <span title=bowling::TOTAL>{(games.len() > 1).then(|| format!("= {total}"))}</span>
            </div>
        }
    };
    let players = outing.players.iter().map(player).collect_view();
    let said: Vec<&str> = (outing.texts.iter().map(String::as_str))
        .filter(|text| !text.is_empty())
        .collect();
    let (said, close) = (said.join(" · "), Callback::new(move |()| opened.set(None)));
    let unfolded = move |opened: Option<Opened>| {
        Some(match opened? {
            Opened::Outing => {
                view! { <Fetched view=late::outing_form() props=(book, outing.clone(), close) /> }
                    .into_any()
            }
            Opened::Game(game) => {
                view! { <Fetched view=late::game_panel() props=(book, game, day, close) /> }
                    .into_any()
            }
        })
    };
    view! {
        <section class="logbook-session" data-testid="logbook-session" data-date=date>
            <header>
                <p><b>{move || format::long_day(day)}</b> <span>{said}</span></p>
                <button type="button" data-testid="logbook-edit-button" aria-expanded=move || is_open(Opened::Outing) on:click=move |_| toggle(Opened::Outing)>
                    {t::EDIT_SESSION}
                </button>
            </header>
            {players}
            <Keyed key=move || opened.get() children=unfolded />
        </section>
    }
}
