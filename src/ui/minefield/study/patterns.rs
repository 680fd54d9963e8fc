//! Teaches each pattern on a small board.

use leptos::prelude::*;

use super::{PATTERN_PARAM, Study, plain_board::PlainBoard};
use crate::{
    games::minefield::{
        examples::{Example, example},
        pattern::Pattern,
    },
    i18n::mine_study as t,
    ui::{minefield::DRILLS, route::Link},
};

#[component]
pub fn PatternsScreen() -> impl IntoView {
    view! {
        <Study class="mine-patterns">
            <p>{t::PATTERNS_INTRO}</p>
            {Pattern::ALL.map(|pattern| view! { <Lesson pattern /> })}
        </Study>
    }
}

#[component]
fn Lesson(pattern: Pattern) -> impl IntoView {
    let name = pattern.name();
    view! {
        <section data-testid="mine-pattern" data-pattern=name>
            <h2>{name}</h2>
            <Link to=DRILLS.with(PATTERN_PARAM, name) id="pattern-drill-link" class="button">{t::DRILL_IT.message(&[&name])}</Link>
            <p>{[t::ONE_ONE, t::ONE_TWO, t::ONE_TWO_ONE, t::ONE_TWO_TWO_ONE][pattern as usize]}</p>
            <Picture pattern is_reduced=false />
            <Picture pattern is_reduced=true />
        </section>
    }
}

#[component]
fn Picture(pattern: Pattern, is_reduced: bool) -> impl IntoView {
    let Example {
        view,
        numbers,
        safe,
        mines,
    } = example(pattern, is_reduced);
    let shown: Vec<String> = (numbers.iter())
        .filter_map(|&cell| Some(view.number(cell)?.to_string()))
        .collect();
    let caption = match is_reduced {
        true => t::REDUCED.message(&[&shown.join("-"), &pattern.name()]),
        false => t::PLAIN.message(&[&pattern.name()]),
    };
    let marks = [
        (numbers, "data-proof", "true"),
        (safe, "data-hint", "safe"),
        (mines, "data-hint", "mine"),
    ];
    let badges: Vec<_> = (marks.into_iter())
        .flat_map(|(cells, name, value)| cells.into_iter().map(move |cell| (cell, name, value)))
        .collect();
    view! {
        <figure>
            <div class="zoom-frame"><PlainBoard view badges /></div>
            <figcaption>{caption}</figcaption>
        </figure>
    }
}
