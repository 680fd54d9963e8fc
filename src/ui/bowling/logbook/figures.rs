//! What the games that pass the filters add up to.

use leptos::prelude::*;

use crate::{
    games::bowling::{
        logbook::season::{Figures, RECENT_GAMES},
        spares::LEAVES,
        stats::{Leave, Ratio},
    },
    i18n::{Text, bowling, bowling_logbook as t},
    ui::{
        bowling::{
            LEAVE_PARAM, PRACTICE,
            rack::LeaveDiagram,
            statistics::{mean, or_unknown},
        },
        format,
        language::Label,
        play::Figure,
        route::Link,
        widgets::{Button, Chart, For, Show},
    },
};

const LEAVES_AT_FIRST: usize = 12;

#[component]
pub fn SeasonFigures(figures: Memo<Figures>) -> impl IntoView {
    let figure = move |id, label: Label, value: fn(&Figures) -> String| view! { <Figure id label value=move || value(&figures.read()) /> };
    let share = move |id, label: Text, of: fn(&Figures) -> Ratio| {
        let ratio = move || of(&figures.read());
        let counts =
            move || (ratio().count > 0).then(|| format!("{}/{}", ratio().sum, ratio().count));
        view! {
            <div>
                <dt>{label}</dt>
                <dd data-testid=id>{move || or_unknown(ratio().mean().map(format::percent))} " " <small>{counts}</small></dd>
            </div>
        }
    };
    let trend = move || view! { <Chart id="logbook-trend" results=figures.read().trend.clone() word=|average| average.to_string() caption=t::TREND /> };
    view! {
        <dl class="logbook-figures">
            {figure("logbook-average", bowling::AVERAGE.into(), |figures| mean(figures.stats.games))}
            {figure("logbook-recent", t::RECENT.message(&[&RECENT_GAMES]), |figures| or_unknown(figures.recent.map(|mean| format::number(mean, 1))))}
            {figure("logbook-games", bowling::GAMES.into(), |figures| format::number(figures.stats.games.count.into(), 0))}
            {figure("logbook-best", bowling::BEST_GAME.into(), |figures| or_unknown(figures.stats.best))}
            {figure("logbook-best-series", t::BEST_SERIES.into(), |figures| or_unknown(figures.best_series))}
            {share("logbook-strikes", bowling::STRIKES, |figures| figures.stats.strikes)}
            {share("logbook-spares", bowling::SPARES, |figures| figures.stats.spares)}
            {share("logbook-open-frames", t::OPEN_FRAMES, |figures| figures.stats.open_frames)}
            {share("logbook-splits", t::SPLITS, |figures| figures.stats.splits)}
        </dl>
        <div class="logbook-trend">{trend}</div>
    }
}

#[component]
pub fn Leaves(figures: Memo<Figures>) -> impl IntoView {
    let tried = Memo::new(move |_| {
        let mut leaves = figures.read().stats.leaves();
        leaves.retain(|leave| leave.made.count > 0);
        leaves
    });
    let limit = RwSignal::new(LEAVES_AT_FIRST);
    let practice = move || {
        let missed = figures.read().stats.missed_leaves();
        let names: Vec<String> = missed
            .iter()
            .take(LEAVES)
            .map(|leave| leave.pins.name())
            .collect();
        let to = PRACTICE.with(LEAVE_PARAM, &names.join(","));
        (!names.is_empty()).then(
            || view! { <Link to id="practice-link" class="button">{t::PRACTISE_MISSES}</Link> },
        )
    };
    view! {
        <h4>{t::LEAVES_TITLE}</h4>
        <Show when=move || tried.read().is_empty()><p class="bowling-note">{t::NO_LEAVES}</p></Show>
        <div class="bowling-leave-list">
            <For
                each=move || tried.get().into_iter().take(limit.get())
                key=|leave| (leave.pins.0, leave.made.sum, leave.made.count)
                children=|leave| view! { <LeaveLink leave /> }
            />
        </div>
        <div class="toolbar">
            {practice}
            <Show when=move || { tried.read().len() > limit.get() }>
                <Button id="logbook-all-leaves-button" label=t::ALL_LEAVES on_press=move || limit.set(usize::MAX) />
            </Show>
        </div>
    }
}

#[component]
fn LeaveLink(leave: Leave) -> impl IntoView {
    let Leave { pins, made, .. } = leave;
    let label = t::PRACTISE_LEAVE.message(&[&pins.name(), &made.sum, &made.count]);
    view! {
        <Link
            to=PRACTICE.with(LEAVE_PARAM, &pins.name())
            id="logbook-leave"
            class="button bowling-leave"
            attr:title=label
            attr:data-leave=pins.name()
            attr:data-made=made.sum
            attr:data-tried=made.count
        >
            <LeaveDiagram pins />
            <b>{pins.name()}</b>
            <span>{bowling::MADE_OF.message(&[&made.sum, &made.count])}</span>
        </Link>
    }
}
