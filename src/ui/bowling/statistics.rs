//! What sheets add up to: each player's statistics, and a series.

use leptos::prelude::*;

use super::fact::Fact;
use crate::{
    games::bowling::{
        sheet::{Row, Sheet},
        stats::{self, Ratio, Stats},
    },
    i18n::{Text, bowling as t},
    ui::{format, widgets::Show},
};

const LEAVES_SHOWN: usize = 3;
const UNKNOWN: &str = "–";

#[component]
pub fn PlayerStatistics(players: Memo<Vec<Stats>>) -> impl IntoView {
    view! {
        <Show when=move || !players.read().is_empty()>
            <CardSection title=t::STATISTICS>
                {move || view! { <PlayerCards players=players.get() /> }}
            </CardSection>
        </Show>
    }
}

/// Of the games that a link brought.
#[component]
pub fn LinkStatistics(games: Memo<Vec<Sheet>>) -> impl IntoView {
    view! {
        <CardSection title=t::LINK_STATISTICS>
            {move || view! { <PlayerCards players=stats::per_player(games.read().iter()) are_of_series=true /> }}
        </CardSection>
    }
}

#[component]
pub fn PlayerCards(
    players: Vec<Stats>,
    /// They are of one series, whose games are listed elsewhere.
    #[prop(optional)]
    are_of_series: bool,
) -> impl IntoView {
    players
        .into_iter()
        .map(|stats| view! { <PlayerCard stats are_of_series /> })
        .collect_view()
}

#[component]
fn PlayerCard(stats: Stats, are_of_series: bool) -> impl IntoView {
    let leaves = stats.leaves();
    let Stats {
        name,
        games,
        best,
        strikes,
        first_ball,
        spares,
        ..
    } = stats;
    let leaves: Vec<String> = leaves
        .iter()
        .take(LEAVES_SHOWN)
        .map(|leave| format!("{} ({}×)", leave.pins.name(), leave.times))
        .collect();
    let leaves = or_unknown((!leaves.is_empty()).then(|| leaves.join(", ")));
    view! {
        <Card id="bowling-stats" name>
            {(!are_of_series).then(|| view! { <Fact id="stats-games" label=t::GAMES value=games.count.to_string() /> })}
            <Fact id="stats-average" label=t::AVERAGE value=move || mean(games) />
            <Fact id="stats-best" label=t::BEST_GAME value=or_unknown(best) />
            <Fact id="stats-strikes" label=t::STRIKES value=move || rate(strikes) />
            <Fact id="stats-spares" label=t::SPARES value=move || rate(spares) />
            <Fact id="stats-first-ball" label=t::FIRST_BALL value=move || mean(first_ball) />
            <Fact id="stats-leaves" label=t::LEAVES value=leaves />
        </Card>
    }
}

/// `games` ends with the one being played. A single game is no series yet, and shows nothing.
#[component]
pub fn Series(games: Memo<Vec<Sheet>>) -> impl IntoView {
    let cards = move || {
        let games = games.read();
        let bowlers = games.last().into_iter().flat_map(|present| &present.rows);
        let card = |bowler: &Row| {
            let rows: Vec<Option<Row>> = stats::series_of(&bowler.name, &games)
                .into_iter()
                .map(|row| row.filter(|row| row.has_started()).cloned())
                .collect();
            view! { <SeriesCard name=bowler.name.clone() rows /> }
        };
        bowlers.map(card).collect_view()
    };
    let is_series = move || games.read().len() > 1;
    view! {
        <Show when=is_series>
            <CardSection title=t::SERIES>{cards}</CardSection>
        </Show>
    }
}

/// `rows` has the bowler's row in each game, or `None` where they have not bowled.
#[component]
fn SeriesCard(name: String, rows: Vec<Option<Row>>) -> impl IntoView {
    let scratch: u16 = rows.iter().flatten().map(Row::score).sum();
    let with_handicap: u16 = rows.iter().flatten().map(Row::with_handicap).sum();
    let games = (1..).zip(rows).map(|(number, row): (u8, _)| {
        let score = or_unknown(row.as_ref().map(Row::score));
        view! { <Fact id="series-game" label=t::GAME_N.message(&[&number]) value=score /> }
    });
    view! {
        <Card id="bowling-series" name>
            {games.collect_view()}
            <Fact id="series-total" label=t::TOTAL value=scratch.to_string() />
            <Show when=move || with_handicap != scratch>
                <Fact id="series-handicap-total" label=t::WITH_HANDICAP value=with_handicap.to_string() />
            </Show>
        </Card>
    }
}

#[component]
fn CardSection(title: Text, children: Children) -> impl IntoView {
    view! {
        <div class="bowling-section">
            <h3>{title}</h3>
            <div class="bowling-cards">{children()}</div>
        </div>
    }
}

#[component]
fn Card(id: &'static str, name: String, children: Children) -> impl IntoView {
    let shown = Signal::derive(move || format::player(&name));
    view! {
        <div class="bowling-card" data-testid=id data-player=shown>
            <h4>{shown}</h4>
            {children()}
        </div>
    }
}

pub fn or_unknown(value: Option<impl ToString>) -> String {
    value.map_or(UNKNOWN.into(), |value| value.to_string())
}

pub fn mean(ratio: Ratio) -> String {
    or_unknown(ratio.mean().map(|mean| format::number(mean, 1)))
}

fn rate(ratio: Ratio) -> String {
    let percent = ratio.mean().map(|mean| format::number(mean * 100.0, 0));
    or_unknown(percent.map(|percent| format!("{percent}% ({}/{})", ratio.sum, ratio.count)))
}
