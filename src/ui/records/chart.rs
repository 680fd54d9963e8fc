//! A small line chart of the latest results.

use leptos::prelude::*;

use super::card::result;
use crate::{engine::stats::Stats, i18n::records as t};

const MAX_RESULTS: usize = 30;
/// The side of the view box, which CSS stretches to fit.
const SIDE: u64 = 1000;

/// `None` until there are two results to join.
pub fn chart(stats: &Stats) -> Option<AnyView> {
    let shown = &stats.results[stats.results.len().saturating_sub(MAX_RESULTS)..];
    let [first, .., last] = *shown else {
        return None;
    };
    let (low, high) = (*shown.iter().min()?, *shown.iter().max()?);
    let (mut line, mut dots) = (String::from("M"), String::new());
    for (index, &value) in (0..).zip(shown) {
        let x = index * SIDE / (shown.len() as u64 - 1);
        let y = (u64::from(high - value) * SIDE).checked_div((high - low).into());
        let point = format!("{x},{} ", y.unwrap_or(SIDE / 2));
        dots += &format!("M{point}h0");
        line += &point;
    }
    let word = |value: u32| result(stats, value.into(), 0);
    let caption = if stats.by_points {
        t::CHART_POINTS
    } else {
        t::CHART_TIMES
    };
    let chart = view! {
        <div class="record-chart" data-testid="record-chart" data-high=word(high) data-low=word(low)>
            <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none" aria-hidden="true">
                <path d=line />
                <path d=dots />
            </svg>
        </div>
        <p>{caption.with(&[&shown.len(), &word(first), &word(last)])}</p>
    };
    Some(chart.into_any())
}
