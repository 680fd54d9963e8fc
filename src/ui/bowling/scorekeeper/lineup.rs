//! The fields for who is on the sheet, and for their handicap.

use leptos::{html, prelude::*};

use super::{
    bowlers,
    fields::{CommitField, typed_number},
    state::ScorekeeperState,
};
use crate::{
    games::bowling::{
        scorekeeper::{Bowler, Entry, Handicap, MAX_BOWLERS, same_name},
        sheet::Row,
    },
    i18n::bowling as t,
    ui::{
        bowling::focus::focus_if_lost,
        format,
        shell::{dismiss_undo_notice, show_undo_notice},
        widgets::{Button, Checkbox, Keyed, Show},
    },
};

#[component]
pub fn Lineup(state: ScorekeeperState) -> impl IntoView {
    let add_button = NodeRef::new();
    // The notice's Undo is for a removal that is still the last move.
    state.game.on_change(|_, _| dismiss_undo_notice());
    on_cleanup(dismiss_undo_notice);
    let count = move || state.setup().bowlers.len() as u8;
    let is_full = move || count() >= MAX_BOWLERS;
    let has_handicap = move || state.setup().handicap.is_some();
    let add = move || {
        let name = unused_name(&state.setup().bowlers);
        let bowler = bowlers::named(state.account, &name, &state.past_totals());
        state.game.play(Entry::Join(bowler));
        state.focus_keypad_if_lost();
    };
    let switch_handicap = move |on: bool| {
        state
            .game
            .play(Entry::Handicap(on.then_some(Handicap::USUAL)));
    };
    let fields = move |seat| view! { <BowlerFields state seat add_button /> };
    view! {
        <div class="bowling-section bowling-lineup">
            <h3 tabindex="-1">{t::PLAYERS}</h3>
            <div class="bowling-actions">
                <Button id="player-add-button" label=t::ADD_PLAYER disabled=is_full node_ref=add_button on_press=add />
                <Checkbox
                    id="handicap-on"
                    label=t::HANDICAP
                    checked=has_handicap
                    disabled=move || state.sheet().has_started()
                    on_change=switch_handicap
                />
            </div>
            <Show when=has_handicap>
                <HandicapFields state />
            </Show>
            <div class="bowling-list">
                // Bowlers are known only by their seat, so all are built anew when one comes or goes.
                <Keyed key=count children=move |count| (0..count).map(fields).collect_view() />
            </div>
        </div>
    }
}

/// "Player N", with the next number that nobody on the sheet has.
fn unused_name(bowlers: &[Bowler]) -> String {
    (bowlers.len() + 1..)
        .map(|number| t::PLAYER_N.with(&[&number]))
        .find(|name| {
            bowlers
                .iter()
                .all(|bowler| !same_name(&format::player(&bowler.name), name))
        })
        .unwrap_or_default()
}

#[component]
fn HandicapFields(state: ScorekeeperState) -> impl IntoView {
    let handicap = move || state.setup().handicap.unwrap_or(Handicap::USUAL);
    let has_started = move || state.sheet().has_started();
    let set_base = move |text: String| {
        let base = typed_number(&text);
        state
            .game
            .play(Entry::Handicap(Some(Handicap { base, ..handicap() })));
    };
    let set_percent = move |text: String| {
        let percent = typed_number(&text);
        state.game.play(Entry::Handicap(Some(Handicap {
            percent,
            ..handicap()
        })));
    };
    view! {
        <div class="bowling-fields">
            <CommitField
                id="handicap-base"
                label=t::BASE
                inputmode="numeric"
                value=move || handicap().base.to_string()
                disabled=has_started
                on_commit=set_base
            />
            <CommitField
                id="handicap-percent"
                label=t::PERCENT
                inputmode="numeric"
                value=move || handicap().percent.to_string()
                disabled=has_started
                on_commit=set_percent
            />
        </div>
        <p class="bowling-note">{t::HANDICAP_NOTE}</p>
    }
}

#[component]
fn BowlerFields(
    state: ScorekeeperState,
    seat: u8,
    /// Takes the focus once this bowler is removed.
    add_button: NodeRef<html::Button>,
) -> impl IntoView {
    let index = usize::from(seat);
    let bowler = move || {
        state
            .setup()
            .bowlers
            .get(index)
            .cloned()
            .unwrap_or_default()
    };
    let has_started = move || state.sheet().rows.get(index).is_some_and(Row::has_started);
    let edit = move |bowler| {
        state.game.play(Entry::Edit { seat, bowler });
    };
    let rename = move |name: String| {
        let old = bowler();
        let mut new = bowlers::named(state.account, name.trim(), &state.past_totals());
        new.stated_average = old.stated_average;
        // The first ball fixes the handicap, and so the average that it comes from.
        if has_started() {
            new.known_average = old.known_average;
        }
        edit(new);
    };
    let set_average = move |text: String| {
        let stated_average = (!text.trim().is_empty()).then(|| typed_number(&text));
        edit(Bowler {
            stated_average,
            ..bowler()
        });
    };
    let remove = move || {
        let notice = t::REMOVED.message(&[&format::player(&bowler().name)]);
        if state.game.play(Entry::Leave { seat }) {
            show_undo_notice(notice, move || state.game.undo());
        }
        focus_if_lost(add_button);
    };
    view! {
        <div class="bowling-fields">
            <CommitField id="bowler-name" label=t::NAME inputmode="text" value=move || format::player(&bowler().name) on_commit=rename />
            <Show when=move || state.setup().handicap.is_some()>
                <CommitField
                    id="bowler-average"
                    label=t::AVERAGE
                    inputmode="numeric"
                    value=move || number_or_blank(bowler().stated_average)
                    placeholder=move || number_or_blank(bowler().known_average)
                    disabled=has_started
                    on_commit=set_average
                />
            </Show>
            <Button
                id="player-remove-button"
                label=move || t::REMOVE_OF.with(&[&format::player(&bowler().name)])
                icon="trash"
                class="icon-only"
                once=true
                disabled=move || state.setup().bowlers.len() == 1
                on_press=remove
            />
        </div>
    }
}

fn number_or_blank(number: Option<u16>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}
