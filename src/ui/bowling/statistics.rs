//! What sheets add up to: each player's statistics, and a series.

use leptos::prelude::*;

use super::{group, heading, scoreboard::fact};
use crate::{
    games::bowling::{
        sheet::Sheet,
        stats::{self, Ratio, Stats},
    },
    i18n::{Text, bowling as t},
    ui::format,
};

const LEAVES_SHOWN: usize = 3;
const UNKNOWN: &str = "–";

fn card(id: &'static str, name: &str, facts: Vec<AnyView>) -> AnyView {
    view! {
        <div class="bowling-card" data-testid=id data-player=name.to_owned()>
            <h4>{name.to_owned()}</h4>
            {facts}
        </div>
    }
    .into_any()
}

fn section(title: Text, cards: Vec<AnyView>) -> AnyView {
    if cards.is_empty() {
        ().into_any()
    } else {
        group(
            "bowling-section",
            vec![heading(title), group("bowling-cards", cards)],
        )
    }
}

pub fn players(sheets: &[Sheet]) -> AnyView {
    section(t::STATISTICS, player_cards(sheets))
}

pub fn player_cards(sheets: &[Sheet]) -> Vec<AnyView> {
    let player = |stats: &Stats| {
        let mean = |ratio: Ratio| ratio.mean().map(|mean| format::number(mean, 1));
        let rate = |ratio: Ratio| {
            Some(format!(
                "{}% ({}/{})",
                format::number(ratio.mean()? * 100.0, 0),
                ratio.sum,
                ratio.count
            ))
        };
        let leaves = stats
            .leaves
            .iter()
            .take(LEAVES_SHOWN)
            .map(|(pins, times)| format!("{} ({times}×)", pins.name()));
        let leaves: Vec<String> = leaves.collect();
        let facts = [
            ("stats-games", t::GAMES, Some(stats.games.count.to_string())),
            ("stats-average", t::AVERAGE, mean(stats.games)),
            (
                "stats-best",
                t::BEST_GAME,
                stats.best.map(|best| best.to_string()),
            ),
            ("stats-strikes", t::STRIKES, rate(stats.strikes)),
            ("stats-spares", t::SPARES, rate(stats.spares)),
            ("stats-first-ball", t::FIRST_BALL, mean(stats.first_ball)),
            (
                "stats-leaves",
                t::LEAVES,
                (!leaves.is_empty()).then(|| leaves.join(", ")),
            ),
        ];
        let facts = facts.into_iter().map(|(id, label, value)| {
            fact(id, label.get().into(), value.unwrap_or(UNKNOWN.into()))
        });
        card("bowling-stats", &stats.name, facts.collect())
    };
    stats::per_player(sheets).iter().map(player).collect()
}

/// `games` ends with the one being played; a single game is no series yet.
pub fn series(games: &[Sheet]) -> AnyView {
    let [_, .., present] = games else {
        return ().into_any();
    };
    let mut cards = Vec::new();
    for bowler in &present.rows {
        let (mut facts, mut scratch, mut with_handicap) = (Vec::new(), 0, 0);
        for (game, row) in stats::series_of(&bowler.name, games)
            .into_iter()
            .enumerate()
        {
            let row = row.filter(|row| row.has_started());
            scratch += row.map_or(0, |row| row.score());
            with_handicap += row.map_or(0, |row| row.with_handicap());
            let score = row.map_or(UNKNOWN.into(), |row| row.score().to_string());
            facts.push(fact("series-game", t::GAME_N.with(&[&(game + 1)]), score));
        }
        facts.push(fact(
            "series-total",
            t::TOTAL.get().into(),
            scratch.to_string(),
        ));
        if with_handicap != scratch {
            facts.push(fact(
                "series-handicap-total",
                t::WITH_HANDICAP.get().into(),
                with_handicap.to_string(),
            ));
        }
        cards.push(card("bowling-series", &bowler.name, facts));
    }
    section(t::SERIES, cards)
}
