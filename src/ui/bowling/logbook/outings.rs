//! The logbook's sessions, each with its games, and the forms that change them.

use leptos::prelude::*;

use super::{book::Book, sheet_route};
use crate::{
    engine::{Id, day::Day},
    games::bowling::{
        details::{Detail, Details, Field},
        logbook::{self, Bowled, editing::Edit, season},
        sheet::Sheet,
    },
    i18n::{bowling, bowling_logbook as t, records},
    platform::{
        clock,
        dom::{self, spelled},
        storage,
    },
    ui::{
        bowling::{details_form::DetailsForm, scoreboard::MatchScoreboard},
        format,
        route::Link,
        widgets::{Button, For, Keyed, Loaded, revealed},
    },
};

#[derive(Clone, Copy, PartialEq, Hash)]
struct Game {
    sheet: Id,
    seat: u8,
    score: u16,
}

#[derive(Clone, PartialEq, Hash)]
pub struct Outing {
    day: Day,
    /// In the order of `Field::ALL`.
    texts: [String; 4],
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

    fn sheets(&self) -> Vec<Id> {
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

/// The form is about to go, and the focus would go with it.
fn edit(book: Book, sheets: Vec<Id>, edit: Edit) {
    let notice = if matches!(edit, Edit::Delete { .. }) {
        t::DELETED
    } else {
        t::DESCRIBED
    };
    book.edit(sheets, edit, notice);
    dom::find(".logbook-sessions")
        .iter()
        .for_each(dom::focus_in_place);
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
    let (said, sheets) = (said.join(" · "), StoredValue::new(outing.sheets()));
    let details = Details {
        day: Some(day),
        texts: outing.texts.clone(),
    };
    let close = move || opened.set(None);
    let describe = move |sheets: Vec<Id>, changes: Vec<Detail>| {
        close();
        if !changes.is_empty() {
            edit(book, sheets, Edit::Describe(changes));
        }
    };
    let unfolded = move |opened: Option<Opened>| {
        Some(match opened? {
            Opened::Outing => view! {
                <div node_ref=revealed()>
                    <DetailsForm details=details.clone() on_save=move |changes| describe(sheets.get_value(), changes) />
                </div>
            }
            .into_any(),
            Opened::Game(game) => view! { <GamePanel book game day on_save=move |changes| describe(vec![game.sheet], changes) /> }.into_any(),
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

#[component]
fn GamePanel(
    book: Book,
    game: Game,
    day: Day,
    #[prop(into)] on_save: Callback<(Vec<Detail>,)>,
) -> impl IntoView {
    let future = async move {
        let sheets = logbook::sheets(&storage::store(), &[game.sheet]).await;
        sheets
            .ok()
            .and_then(|mut sheets| sheets.pop())
            .ok_or(records::UNREADABLE)
    };
    let panel = move |kept: logbook::Kept| {
        let keeper = kept.session.state();
        let row = keeper.sheet.rows.get(usize::from(game.seat));
        let rows = Vec::from_iter(row.filter(|row| row.total_only.is_none()).cloned());
        let details = Details {
            day: Some(day),
            ..keeper.setup.details.clone()
        };
        let delete = move || edit(book, vec![game.sheet], Edit::Delete { seat: game.seat });
        view! {
            <div class="bowling-section logbook-panel" node_ref=revealed() data-testid="logbook-game-panel">
                <MatchScoreboard sheet=Sheet { rows } />
                <div class="bowling-actions">
                    <Link to=sheet_route(game.sheet) id="logbook-correct-link" class="button">{t::CORRECT}</Link>
                    <Button id="logbook-delete-button" label=t::DELETE icon="trash" once=true on_press=delete />
                </div>
                <DetailsForm details on_save />
            </div>
        }
    };
    view! { <Loaded future children=panel /> }
}
