//! What a daily puzzle shows: its day and the streak, and the way on to today's.

use leptos::prelude::*;

use super::Controls;
use crate::{
    engine::{Source, archive, day::Day, profile},
    i18n::{challenge, play as t},
    platform::task::Task,
    ui::{
        filing::filed_store,
        format,
        reactive::today,
        route::{Link, Route},
        widgets::Keyed,
    },
};

#[component]
pub(super) fn DailyBadge(game: Controls, day: Day) -> impl IntoView {
    let (streak, counting, today) = (RwSignal::new(0), Task::new(), today());
    let standing = Memo::new(move |_| game.facts().notes.standing);
    Effect::new(move || {
        standing.read();
        let today = today.get();
        counting.run(async move {
            let store = filed_store().await;
            let days = archive::daily_streak(&store, profile::signed_in(&store), game.name, today);
            streak.set(days.await.unwrap_or(0));
        });
    });
    let shown_streak = move || {
        let counts = matches!(game.facts().notes.source, Source::Daily(_));
        counts.then(|| format!(" · {}", t::STREAK.with(&[&streak.get()])))
    };
    view! {
        <span class="badge" data-testid="daily-streak">
            {move || t::DAILY_OF.with(&[&format::day(day)])}
            {shown_streak}
        </span>
    }
}

/// It shows once `day` has passed.
#[component]
pub(super) fn TodaysPuzzleLink(day: Day) -> impl IntoView {
    let today = today();
    let link = move |today: Day| {
        (day < today).then(|| view! { <Link to=Route::here().on_day(today) id="daily-today-button" class="button today-link">{challenge::PLAY_TODAYS}</Link> })
    };
    view! { <Keyed key=move || today.get() children=link /> }
}
