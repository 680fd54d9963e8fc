//! The selects that correct how a file was read, and say where its cards go.

use leptos::prelude::*;

use super::{import::Import, words};
use crate::{
    games::trunfo::{
        deck::{Deck, Value},
        sheets::protocol::{Choices, Column, Decimal, Doubt, Role},
    },
    i18n::{sheets, trunfo_sheets as t},
    ui::{
        importing::{self, NumberedSelect},
        language,
        trunfo::words::deck_name,
        widgets::{For, Show},
    },
};

/// The sheet to read, and what each of its columns holds.
#[component]
pub fn RoleSelects(import: Import) -> impl IntoView {
    let sheets = move || import.with_preview(|preview| preview.sheets.clone());
    let pick_sheet = move |sheet: usize| {
        import.choose(|choices| {
            *choices = Choices {
                sheet: Some(sheet as u16),
                ..Choices::default()
            }
        });
    };
    let offered = move || columns_where(import, |column| column.role != Role::MorePicture);
    view! {
        <div class="row import-roles">
            <Show when=move || { sheets().len() > 1 }>
                <NumberedSelect
                    id="import-sheet"
                    label=sheets::SHEET
                    options=sheets
                    chosen=move || import.with_preview(|preview| usize::from(preview.sheet))
                    on_pick=pick_sheet
                />
            </Show>
            <For each=offered key=|index| *index let:index>
                <RoleSelect import index />
            </For>
        </div>
    }
}

#[component]
fn RoleSelect(import: Import, index: u16) -> impl IntoView {
    view! {
        <NumberedSelect
            id="import-role"
            label=move || format!("{}: {}", importing::letters(index), title(import, index))
            options=words::roles
            chosen=move || column(import, index).map_or(0, |column| column.role as usize)
            on_pick=move |role: usize| import.choose(|choices| choices.roles.push((index, Role::OFFERED[role])))
        />
    }
}

/// A question for each column whose numbers read two ways.
#[component]
pub fn DecimalSelects(import: Import) -> impl IntoView {
    let doubtful = move || columns_where(import, |column| column.doubt.is_some());
    view! {
        <For each=doubtful key=|index| *index let:index>
            <DecimalSelect import index />
        </For>
    }
}

#[component]
fn DecimalSelect(import: Import, index: u16) -> impl IntoView {
    let doubt = move || column(import, index)?.doubt;
    let question = move || {
        let written = doubt().map(|doubt| doubt.written).unwrap_or_default();
        t::DOUBT.with(&[&title(import, index), &written])
    };
    let pick = move |mark: usize| {
        import.choose(|choices| {
            choices
                .decimals
                .push((index, [Decimal::Comma, Decimal::Point][mark]))
        });
    };
    view! {
        <NumberedSelect
            id="import-decimal"
            label=question
            options=move || doubt().map(readings).unwrap_or_default()
            chosen=move || doubt().map_or(0, |doubt| doubt.chosen as usize)
            on_pick=pick
        />
    }
}

/// Written with no thousands mark, or the answer would be as doubtful as the question.
fn readings(doubt: Doubt) -> Vec<String> {
    let mark = if language::current().has_decimal_comma() {
        ","
    } else {
        "."
    };
    let plain = |value: Value| value.to_string().replace('.', mark);
    vec![
        t::WITH_COMMA.with(&[&plain(doubt.with_comma)]),
        t::WITH_POINT.with(&[&plain(doubt.with_point)]),
    ]
}

/// A new deck, or the current one.
#[component]
pub fn TargetSelect(import: Import) -> impl IntoView {
    let current = import.library.current;
    // Joining a deck that is still blank would only lose the file's attribute names.
    let can_join = move || import.joining.get() || current.get().deck != Deck::default();
    let targets = move || {
        let join = t::JOIN.with(&[&deck_name(&current.get().deck.header.name)]);
        vec![t::NEW_DECK.get().to_owned(), join]
    };
    view! {
        <Show when=can_join>
            <NumberedSelect
                id="import-target"
                label=t::TARGET
                options=targets
                chosen=move || usize::from(import.joining.get())
                on_pick=move |target: usize| import.set_joining(target == 1)
            />
        </Show>
    }
}

fn columns_where(import: Import, keep: impl Fn(&Column) -> bool) -> Vec<u16> {
    import.with_preview(|preview| {
        preview
            .columns
            .iter()
            .filter(|column| keep(column))
            .map(|column| column.index)
            .collect()
    })
}

fn column(import: Import, index: u16) -> Option<Column> {
    import.with_preview(|preview| {
        preview
            .columns
            .iter()
            .find(|column| column.index == index)
            .cloned()
    })
}

fn title(import: Import, index: u16) -> String {
    column(import, index)
        .map(|column| column.title)
        .unwrap_or_default()
}
