//! The figures of one game and level.

use leptos::prelude::*;

use super::efforts::Efforts;
use crate::{
    engine::{
        finished::IMPORTED_VARIANT,
        stats::{Measure, Stats},
    },
    i18n::{Text, records as t},
    ui::{format, game_summary, language::Label, widgets::Chart},
};

#[component]
pub fn RecordCard(stats: Stats) -> impl IntoView {
    let Stats {
        assisted,
        assisted_won,
        ..
    } = stats;
    let (game, variant) = (stats.game.clone(), stats.variant.clone());
    let id = if variant.ends_with(IMPORTED_VARIANT) {
        "imported-record-row"
    } else {
        "record-row"
    };
    let apart = (assisted > 0).then(|| t::ASSISTED.message(&[&assisted, &assisted_won]));
    let (word, caption): (fn(u32) -> String, _) = match stats.measure {
        Measure::Points => (|points| format::number(points.into(), 0), t::CHART_POINTS),
        Measure::Time | Measure::Outcome => (format::play_time, t::CHART_TIMES),
    };
    view! {
        <div
            class="record"
            data-testid=id
            data-game=stats.game.clone()
            data-variant=stats.variant.clone()
            data-played=stats.played
            data-won=stats.won
            data-assisted=assisted
        >
            <h3>{move || game_summary::level(&game, &variant)}</h3>
            {(stats.played > 0).then(|| view! { <Figures stats=stats.clone() /> })}
            <Chart id="record-chart" results=stats.charted().to_vec() word caption />
            <Efforts stats=stats.clone() />
            {apart.map(|text| view! { <p data-testid="record-assisted">{text}</p> })}
        </div>
    }
}

#[component]
fn Figures(stats: Stats) -> impl IntoView {
    let measure = stats.measure;
    let count = |count: u32| Label::from(move || format::number(count.into(), 0));
    let mean = |mean: Option<f64>| mean.map(|mean| Label::from(move || result(measure, mean, 1)));
    let best = stats
        .best
        .map(|best| Label::from(move || result(measure, best.into(), 0)));
    let mut figures = vec![
        ("record-played", t::PLAYED, Some(count(stats.played))),
        ("record-won", t::WON, Some(count(stats.won))),
        ("record-streak", t::STREAK, Some(count(stats.streak))),
        (
            "record-best-streak",
            t::BEST_STREAK,
            Some(count(stats.best_streak)),
        ),
    ];
    match measure {
        Measure::Outcome => {}
        Measure::Time => figures.extend([
            ("record-best", t::BEST_TIME, best),
            (
                "record-moves",
                t::FEWEST_MOVES,
                stats.fewest_moves.map(count),
            ),
        ]),
        Measure::Points => figures.extend([
            ("record-best", t::BEST_SCORE, best),
            ("record-mean", t::MEAN, mean(stats.mean())),
        ]),
    }
    if measure != Measure::Outcome {
        figures.extend([
            ("record-mean-5", t::MEAN_OF_5, mean(stats.mean_of_last(5))),
            (
                "record-mean-12",
                t::MEAN_OF_12,
                mean(stats.mean_of_last(12)),
            ),
        ]);
    }
    if measure == Measure::Time {
        let trimmed = [
            ("record-trimmed-5", t::TRIMMED_5),
            ("record-trimmed-12", t::TRIMMED_12),
            ("record-trimmed-100", t::TRIMMED_100),
        ];
        let known = trimmed.into_iter().zip(stats.trimmed_means());
        let time = |ms: f64| Label::from(move || format::play_time(ms as u32));
        figures.extend(known.map(|((id, label), value)| (id, label, value.map(time))));
    }
    let figure = |(id, label, value): (&'static str, Text, Option<Label>)| {
        view! { <div><dt>{label}</dt><dd data-testid=id>{value.unwrap_or_else(|| "–".into())}</dd></div> }
    };
    view! { <dl>{figures.into_iter().map(figure).collect_view()}</dl> }
}

/// Points with this many decimals, or a time. From 100 s, the released figures are whole seconds.
fn result(measure: Measure, value: f64, decimals: u8) -> String {
    match measure {
        Measure::Time if value >= 100_000.0 => format::duration(value as u32 / 1000),
        Measure::Time => format::play_time(value as u32),
        Measure::Points | Measure::Outcome => format::number(value, decimals),
    }
}
