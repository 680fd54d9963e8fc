//! Accuracy and time for each pattern.

use leptos::prelude::*;

use crate::{
    games::minefield::{
        drills::{Notebook, Score},
        pattern::Pattern,
    },
    i18n::mine_study as t,
    ui::format,
};

fn accuracy(score: &Score) -> String {
    match score.tried {
        0 => "–".into(),
        tried => format!(
            "{} ({}/{tried})",
            format::percent(f64::from(score.right) / f64::from(tried)),
            score.right
        ),
    }
}

#[component]
pub fn DrillScores(notebook: RwSignal<Notebook>) -> impl IntoView {
    let row = move |pattern: Option<Pattern>| {
        let score = Memo::new(move |_| notebook.read().score(pattern).clone());
        let time = |ms: Option<u32>| ms.map_or("–".into(), format::seconds);
        view! {
            <tr
                data-testid="drill-score"
                data-pattern=pattern.map_or("other", Pattern::name)
                data-tried=move || score.read().tried
                data-right=move || score.read().right
            >
                <th scope="row">{move || pattern.map_or(t::OTHERS.get(), Pattern::name)}</th>
                <td>{move || accuracy(&score.read())}</td>
                <td>{move || time(score.read().latest_mean_ms())}</td>
                <td>{move || time(score.read().first_mean_ms())}</td>
            </tr>
        }
    };
    view! {
        <section class="study-side">
            <h2>{t::PROGRESS}</h2>
            <table>
                <thead><tr>{[t::PATTERN, t::RIGHT, t::LATEST, t::AT_FIRST].map(|title| view! { <th scope="col">{title}</th> })}</tr></thead>
                <tbody>{Pattern::ALL.map(Some).map(row)} {row(None)}</tbody>
            </table>
            <p class="muted">{t::PROGRESS_NOTE}</p>
        </section>
    }
}
