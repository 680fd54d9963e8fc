//! The figures that Minefield players compare: 3BV/s, efficiency, and wins without flags.

use leptos::prelude::*;

use crate::ui::widgets::Chart;
use crate::{
    engine::stats::{Stats, Trend},
    i18n::{Text, records as t},
    ui::format,
};

fn speed(hundredths: u32) -> String {
    format::number(f64::from(hundredths) / 100.0, 2)
}

fn efficiency(hundredths: u32) -> String {
    format::percent(f64::from(hundredths) / 100.0)
}

/// Nothing for a level that has no such win.
#[component]
pub fn Efforts(stats: Stats) -> impl IntoView {
    let best = |id: &'static str, label: Text, trend: &Trend, word: fn(u32) -> String| {
        let best = trend.best;
        view! { <div><dt>{label}</dt><dd data-testid=id>{move || best.map_or("–".into(), word)}</dd></div> }
    };
    stats.efficiency.best.is_some().then(|| {
        view! {
            <dl>
                {best("record-best-speed", t::BEST_SPEED, &stats.speed, speed)}
                {best("record-best-efficiency", t::BEST_EFFICIENCY, &stats.efficiency, efficiency)}
                <div><dt>{t::WON_WITHOUT_FLAGS}</dt><dd data-testid="record-no-flags">{stats.won_without_flags}</dd></div>
            </dl>
            <Chart id="record-speed-chart" results=stats.speed.latest word=speed caption=t::CHART_SPEED />
            <Chart id="record-efficiency-chart" results=stats.efficiency.latest word=efficiency caption=t::CHART_EFFICIENCY />
        }
    })
}
