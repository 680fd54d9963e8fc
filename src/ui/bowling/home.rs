//! The signed-in profile's matches, and what they add up to.

use std::sync::Mutex;

use leptos::prelude::*;

use super::{
    NEW_MATCH, focus_soon, group, heading, link, logbook, match_route, note, scorekeeper_link,
    statistics, words,
};
use crate::{
    engine::{
        Id, Rules, Session,
        save::{self, SaveFile},
    },
    games::bowling::{contest::Match, sheet::Sheet},
    i18n::bowling as t,
    platform::{chance, storage},
    ui::{
        account::{Account, use_account},
        extras::{later, wasm_split},
        format,
        play::{Edits, UndoButtons},
        reactive::fresh,
        route::Link,
        shell::show_dialog,
        widgets::{Button, announce},
    },
};

/// Newest first.
fn matches(account: Account) -> Vec<Session<Match>> {
    let profile = account.current().map_or(0, |profile| profile.id);
    storage::with_vault(|vault| {
        let saves = save::list(vault, Match::NAME);
        let sessions = saves
            .iter()
            .filter_map(|(id, _)| Some(SaveFile::read::<Match>(vault, *id)?.1));
        sessions
            .filter(|session| session.state().includes(profile))
            .collect()
    })
}

pub fn screen() -> AnyView {
    let (account, changed, edits) = (use_account(), Trigger::new(), Edits::new());
    storage::on_outside_change(&save::game_prefix(Match::NAME), move || changed.notify());
    let delete = Callback::new(move |id: Id| {
        let taken = Mutex::new(Vec::new());
        edits.apply(move |forward| {
            if let Ok(mut taken) = taken.lock() {
                storage::with_vault(|vault| match forward {
                    true => *taken = vault.take(&save::prefix(Match::NAME, id)),
                    false => drop(vault.merge(&taken)),
                });
            }
            changed.notify();
        });
        announce(t::DELETED.get());
        focus_soon("[data-testid=undo-button]");
    });
    let list = fresh(move || {
        changed.track();
        let mut parts: Vec<AnyView> = matches(account)
            .iter()
            .map(|session| item(session, delete))
            .collect();
        if parts.is_empty() {
            parts.push(note(|| t::NO_MATCHES.get().into()));
        }

        group("bowling-list", parts)
    });
    let toolbar = vec![
        link(
            NEW_MATCH,
            "match-new-button",
            "button primary",
            t::NEW_MATCH,
        ),
        view! { <UndoButtons history=edits /> }.into_any(),
    ];
    let show_statistics =
        move || show_dialog(t::STATISTICS, move || later(match_statistics(account)));
    let more = vec![
        scorekeeper_link(),
        view! { <Button id="statistics-button" label=t::STATISTICS menu=true on_press=show_statistics /> }.into_any(),
    ];
    let bars = group(
        "bowling-actions",
        vec![group("toolbar", toolbar), group("toolbar", more)],
    );
    group("bowling", vec![bars, heading(t::MATCHES), list])
}

#[wasm_split(extras)]
fn match_statistics(account: Account) -> AnyView {
    let mut counted = matches(account);
    counted.retain(|session| logbook::counts(session.is_assisted()));
    let sheets: Vec<Sheet> = counted
        .iter()
        .map(|session| session.state().sheet.clone())
        .collect();
    let mut parts = statistics::player_cards(&sheets);
    parts.push(note(|| t::STATISTICS_NOTE.get().into()));
    group("bowling-list", parts)
}

fn item(session: &Session<Match>, delete: Callback<Id>) -> AnyView {
    let (id, Match { level, sheet, .. }) = (session.id, session.state());
    let scores: Vec<String> = sheet
        .rows
        .iter()
        .map(|row| format!("{} {}", row.name, row.score()))
        .collect();
    let scores = scores.join(" × ");
    let (level, date) = (
        words::level(*level).get(),
        format::date_time(chance::made_at(id)),
    );
    let details = format!(
        "{level} · {date} · {}",
        words::standing(sheet, sheet.turn())
    );
    let label = t::DELETE_OF.with(&[&scores]);
    view! {
        <div class="bowling-item" data-testid="match-item">
            <Link to=match_route(id) id="match-open">
                <b>{scores}</b>
                <span>{details}</span>
            </Link>
            <Button id="match-delete-button" label icon="trash" class="icon-only" on_press=move || delete.run(id) />
        </div>
    }
    .into_any()
}
