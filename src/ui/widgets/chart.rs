//! A small line chart of the latest results.

use leptos::prelude::*;

use crate::i18n::Text;

/// The side of the view box, which CSS stretches to fit.
const SIDE: u64 = 1000;

/// The results come oldest first, and it takes two to draw. The caption gets their count, the first and the last.
#[component]
pub fn Chart(
    id: &'static str,
    results: Vec<u32>,
    word: fn(u32) -> String,
    caption: Text<3>,
) -> impl IntoView {
    let (count, &[first, .., last]) = (results.len(), &results[..]) else {
        return None;
    };
    let (low, high) = (results.iter()).fold((first, first), |(low, high), &value| {
        (value.min(low), value.max(high))
    });
    let point = |(index, value): (u64, u32)| {
        let y = (u64::from(high - value) * SIDE).checked_div((high - low).into());
        (index * SIDE / (count as u64 - 1), y.unwrap_or(SIDE / 2))
    };
    let points: Vec<(u64, u64)> = (0..).zip(results).map(point).collect();
    let line = (points.iter()).fold("M".to_owned(), |line, (x, y)| format!("{line}{x},{y} "));
    // Outside the stretched view box, a dot stays round.
    let percent = |at: u64| format!("{}.{}%", at / 10, at % 10);
    let dot = |&(x, y): &(u64, u64)| view! { <circle cx=percent(x) cy=percent(y) r="3" /> };
    Some(view! {
        <div>
            <div class="record-chart" data-testid=id data-high=move || word(high) data-low=move || word(low)>
                <svg aria-hidden="true">
                    <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none">
                        <path d=line />
                    </svg>
                    {points.iter().map(dot).collect_view()}
                </svg>
            </div>
            <p>{move || caption.with(&[&count, &word(first), &word(last)])}</p>
        </div>
    })
}
