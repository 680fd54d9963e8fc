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
    let (mut line, mut dots) = (String::from("M"), String::new());
    for (index, value) in (0..).zip(results) {
        let x = index * SIDE / (count as u64 - 1);
        let y = (u64::from(high - value) * SIDE).checked_div((high - low).into());
        let point = format!("{x},{} ", y.unwrap_or(SIDE / 2));
        dots += &format!("M{point}h0");
        line += &point;
    }
    Some(view! {
        <div>
            <div class="record-chart" data-testid=id data-high=move || word(high) data-low=move || word(low)>
                <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none" aria-hidden="true">
                    <path d=line />
                    <path d=dots />
                </svg>
            </div>
            <p>{move || caption.with(&[&count, &word(first), &word(last)])}</p>
        </div>
    })
}
