//! Shows how a file was read, and lets the person correct that before anything is imported.

use leptos::{html, prelude::*};

use super::{
    choices::{DecimalSelects, RoleSelects, TargetSelect},
    import::Import,
    words,
};
use crate::{
    games::trunfo::{
        deck::{Card, Header},
        sheets::protocol::{Preview, Remark, Role},
    },
    i18n::trunfo_sheets as t,
    ui::{
        trunfo::words::{attribute_with_unit, rarity, value_text},
        widgets::{Button, Checkbox, Show},
    },
};

const LISTED_CARDS: usize = 100;
const LISTED_REMARKS: usize = 50;

#[component]
pub fn ImportPreview(import: Import) -> impl IntoView {
    let Import {
        skipping, reading, ..
    } = import;
    let card_count = move || import.with_preview(|preview| preview.deck.cards.len());
    let obstacle = move || import.with_preview(|preview| preview.obstacle);
    let has_problems = move || import.with_preview(|preview| !preview.problems.is_empty());
    let is_blocked = move || obstacle().is_some() || card_count() == 0;
    let title = move || t::PREVIEW.with(&[&card_count()]);

    let panel = NodeRef::<html::Div>::new();
    Effect::new(move || {
        // Someone who is typing cells keeps the focus.
        if let Some(panel) = panel.get().filter(|_| !import.pasting.get_untracked()) {
            let _ = panel.focus();
        }
    });
    view! {
        <div
            node_ref=panel
            class="import-preview"
            role="group"
            aria-label=title
            tabindex="-1"
            data-testid="import-preview"
            data-cards=card_count
        >
            <p><b>{title}</b>" "{move || import.with_preview(words::summary)}</p>
            <RoleSelects import />
            <DecimalSelects import />
            <Show when=move || { card_count() > 0 }>
                <div class="panel import-scroll" tabindex="0">
                    <CardTable import />
                    <AndMore total=card_count listed=LISTED_CARDS />
                </div>
            </Show>
            <Remarks id="import-note" import of=|preview| &preview.notes />
            <Show when=move || obstacle().is_some() || has_problems()>
                <div class="error import-scroll" role="alert" tabindex="0" data-testid="game-error">
                    {move || obstacle().map(|obstacle| view! { <p>{words::refusal(obstacle)}</p> })}
                    <Remarks id="import-problem" import of=|preview| &preview.problems />
                </div>
            </Show>
            <Show when=move || has_problems() && !is_blocked()>
                <Checkbox id="import-skip" label=t::SKIP checked=skipping on_change=move |on| skipping.set(on) />
            </Show>
            <div class="row">
                <TargetSelect import />
                <Button
                    id="import-confirm-button"
                    label=t::CONFIRM
                    class="primary"
                    disabled=move || is_blocked() || reading.get() || (has_problems() && !skipping.get())
                    on_press=move || import.confirm()
                />
                <Button id="import-cancel-button" label=t::CANCEL on_press=move || import.close() />
            </div>
        </div>
    }
}

#[component]
fn Remarks(id: &'static str, import: Import, of: fn(&Preview) -> &[Remark]) -> impl IntoView {
    let lines = move || {
        import.with_preview(|preview| {
            let line = |remark: &Remark| {
                let (column, text) = (
                    words::letters(remark.column),
                    words::remark(preview, remark),
                );
                view! { <p data-testid=id data-row=remark.row data-column=column>{text}</p> }
            };
            of(preview)
                .iter()
                .take(LISTED_REMARKS)
                .map(line)
                .collect::<Vec<_>>()
        })
    };
    view! {
        {lines}
        <AndMore total=move || import.with_preview(|preview| of(preview).len()) listed=LISTED_REMARKS />
    }
}

#[component]
fn AndMore(#[prop(into)] total: Signal<usize>, listed: usize) -> impl IntoView {
    let unlisted = move || total.get().saturating_sub(listed);
    view! {
        <Show when=move || { unlisted() > 0 }>
            <p>{move || t::AND_MORE.with(&[&unlisted()])}</p>
        </Show>
    }
}

#[component]
fn CardTable(import: Import) -> impl IntoView {
    let titles = move || import.with_preview(|preview| column_titles(&preview.deck.header));
    let rows = move || -> Vec<_> {
        import.with_preview(|preview| {
            preview
                .deck
                .cards
                .iter()
                .take(LISTED_CARDS)
                .map(cells)
                .collect()
        })
    };
    let row = |cells: Vec<String>| {
        view! { <tr>{cells.into_iter().map(|text| view! { <td>{text}</td> }).collect_view()}</tr> }
    };
    view! {
        <table>
            <tr>{move || titles().into_iter().map(|text| view! { <th>{text}</th> }).collect_view()}</tr>
            {move || rows().into_iter().map(row).collect_view()}
        </table>
    }
}

fn column_titles(header: &Header) -> Vec<String> {
    let roles = words::roles();
    let role = |role: Role| roles[role as usize].clone();
    let mut titles = vec![role(Role::Code), role(Role::Name)];
    for (index, attribute) in header.attributes.iter().enumerate() {
        let arrow = if attribute.low_wins { " ▼" } else { "" };
        titles.push(attribute_with_unit(header, index) + arrow);
    }
    titles.extend([role(Role::Rarity), role(Role::Description)]);
    titles
}

fn cells(card: &Card) -> Vec<String> {
    let star = if card.trunfo { " ★" } else { "" };
    let mut cells = vec![card.code.clone(), card.name.clone() + star];
    cells.extend(card.values.iter().map(|&value| value_text(value)));
    cells.extend([rarity(card.rarity).get().into(), card.description.clone()]);
    cells
}
