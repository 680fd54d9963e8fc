//! The figures of one game and level.

use leptos::prelude::*;

use super::chart::chart;
use crate::{
    engine::stats::Stats,
    i18n::{Text, records as t},
    ui::format,
};

pub fn card(stats: &Stats, title: String) -> AnyView {
    let assisted = (stats.assisted > 0).then(|| {
        let text = t::ASSISTED.with(&[&stats.assisted, &stats.assisted_won]);
        view! { <p data-testid="record-assisted">{text}</p> }.into_any()
    });
    view! {
        <div
            class="record"
            data-testid="record-row"
            data-game=stats.game.clone()
            data-variant=stats.variant.clone()
            data-played=stats.played.to_string()
            data-won=stats.won.to_string()
            data-assisted=stats.assisted.to_string()
        >
            <h3>{title}</h3>
            {(stats.played > 0).then(|| figures(stats))}
            {chart(stats)}
            {assisted}
        </div>
    }
    .into_any()
}

fn figures(stats: &Stats) -> AnyView {
    let count = |count: u32| format::number(count.into(), 0);
    let mean = |mean: Option<f64>| mean.map(|mean| result(stats, mean, 1));
    let best = stats.best().map(|best| result(stats, best.into(), 0));
    let best_label = if stats.by_points {
        t::BEST_SCORE
    } else {
        t::BEST_TIME
    };
    let list = vec![
        figure("record-played", t::PLAYED, Some(count(stats.played))),
        figure("record-won", t::WON, Some(count(stats.won))),
        figure("record-streak", t::STREAK, Some(count(stats.streak))),
        figure(
            "record-best-streak",
            t::BEST_STREAK,
            Some(count(stats.best_streak)),
        ),
        figure("record-best", best_label, best),
        if stats.by_points {
            figure("record-mean", t::MEAN, mean(stats.mean()))
        } else {
            figure(
                "record-moves",
                t::FEWEST_MOVES,
                stats.fewest_moves.map(count),
            )
        },
        figure("record-mean-5", t::MEAN_OF_5, mean(stats.mean_of_last(5))),
        figure(
            "record-mean-12",
            t::MEAN_OF_12,
            mean(stats.mean_of_last(12)),
        ),
    ];
    view! { <dl>{list}</dl> }.into_any()
}

fn figure(id: &'static str, label: Text, value: Option<String>) -> AnyView {
    let value = value.unwrap_or_else(|| "–".into());
    view! { <div><dt>{label}</dt><dd data-testid=id>{value}</dd></div> }.into_any()
}

/// Points with this many decimals, or a time.
pub fn result(stats: &Stats, value: f64, decimals: u8) -> String {
    let seconds = value / 1000.0;
    if stats.by_points {
        format::number(value, decimals)
    } else if seconds < 100.0 {
        format::number(seconds, 2) + "\u{a0}s"
    } else {
        format::duration(seconds as u32)
    }
}
