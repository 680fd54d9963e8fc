//! A small line chart of the latest results.

use leptos::prelude::*;

use super::card::result;
use crate::{engine::stats::Measure, i18n::records as t};

/// The side of the view box, which CSS stretches to fit.
const SIDE: u64 = 1000;

/// It needs at least two results, oldest first.
#[component]
pub fn Chart(measure: Measure, results: Vec<u32>) -> impl IntoView {
    let (count, first, last) = (results.len(), results[0], results[results.len() - 1]);
    let (low, high) = (results.iter()).fold((first, first), |(low, high), &value| {
        (value.min(low), value.max(high))
    });
    let (mut line, mut dots) = (String::from("M"), String::new());
    for (index, value) in (0..).zip(results) {
        let x = index * SIDE / (count as u64 - 1);
        let y = (u64::from(high - value) * SIDE).checked_div((high - low).into());
        let point = format!("{x},{} ", y.unwrap_or(SIDE / 2));
        dots += &format!("M{point}h0");
        line += &point;
    }
    let word = move |value: u32| result(measure, value.into(), 0);
    let caption = if measure == Measure::Points {
        t::CHART_POINTS
    } else {
        t::CHART_TIMES
    };
    view! {
        <div class="record-chart" data-testid="record-chart" data-high=move || word(high) data-low=move || word(low)>
            <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none" aria-hidden="true">
                <path d=line />
                <path d=dots />
            </svg>
        </div>
        <p>{move || caption.with(&[&count, &word(first), &word(last)])}</p>
    }
}
