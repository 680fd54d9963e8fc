//! The records page: a card for each game and level that a person has finished.

mod card;
mod chart;

use leptos::prelude::*;

use super::{
    APPS,
    account::{ProfileBar, use_account},
    app::{App, Kind},
    extras::{later, wasm_split},
    reactive::{fresh, when},
    route::Route,
    widgets::Select,
};
use crate::{
    engine::{Id, record, stats},
    i18n::{play, records as t},
    platform::{clock, storage},
};

pub const APP: App = App {
    name: "records",
    title: t::TITLE,
    screens: &[(Route::at("/records"), || later(screen()))],
    kind: Kind::Tool,
};

const OWN: &str = "profile";
const GUEST: &str = "guest";

#[wasm_split(extras)]
fn screen() -> AnyView {
    let account = use_account();
    let recorded = Trigger::new();
    storage::on_outside_change(record::PREFIX, move || recorded.notify());
    // Other profiles' records are theirs to see; the guest's are everyone's.
    let whose = RwSignal::new(OWN.to_owned());
    let chooser = move || {
        let name = move || account.current().map(|own| own.name).unwrap_or_default();
        let options = vec![(OWN.into(), name.into()), (GUEST.into(), t::GUEST.into())];
        view! { <Select id="records-profile" label=t::WHOSE options value=whose on_change=move |value| whose.set(value) /> }
            .into_any()
    };
    let games = fresh(move || {
        recorded.track();
        games(
            account
                .current()
                .filter(|_| whose.get() == OWN)
                .map(|own| own.id),
        )
    });
    view! {
        <div class="records stack">
            <ProfileBar />
            {when(move || account.current().is_some(), chooser)}
            {games}
        </div>
    }
    .into_any()
}

/// The scorekeeper has rules of its own, but lives in bowling's window.
fn app_of(game: &str) -> &str {
    if game == "scorekeeper" {
        "bowling"
    } else {
        game
    }
}

fn games(profile: Option<Id>) -> AnyView {
    let records = storage::with_vault(record::all);
    let all = stats::summarise(&records, profile);
    let section = |app: &App| {
        let variant = app.about()?.variant;
        let levels = all.iter().filter(|stats| app_of(&stats.game) == app.name);
        let cards: Vec<_> = levels
            .map(|stats| card::card(stats, variant(&stats.variant)))
            .collect();
        if cards.is_empty() {
            return None;
        }
        let streak = record::daily_streak(&records, app.name, profile, clock::today());
        let badge = (streak > 0).then(|| {
            let text = format!("{}: {}", play::DAILY.get(), play::STREAK.with(&[&streak]));
            view! { <span class="badge" data-testid="daily-streak">{text}</span> }.into_any()
        });
        let section = view! {
            <h2><img src=app.icon() alt="" />{app.title}{badge}</h2>
            <div class="record-cards">{cards}</div>
        };
        Some(section.into_any())
    };
    let sections: Vec<_> = APPS.iter().filter_map(section).collect();
    if sections.is_empty() {
        return view! { <p class="records-empty" data-testid="records-empty">{t::EMPTY}</p> }
            .into_any();
    }
    sections.into_any()
}
