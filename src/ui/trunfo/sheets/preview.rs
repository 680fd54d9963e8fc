//! The preview of a deck that is being imported.

use leptos::prelude::*;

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
        importing::{Findings, ImportPanel, LISTED_ROWS, Note},
        trunfo::words::{attribute_with_unit, rarity, value_text},
    },
};

#[component]
pub fn ImportPreview(import: Import) -> impl IntoView {
    view! {
        <ImportPanel
            findings=Memo::new(move |_| import.with_preview(findings))
            count_attribute="data-cards"
            skipping=import.skipping
            reading=import.reading
            // Someone who is typing cells keeps the focus.
            takes_focus=!import.pasting.get_untracked()
            on_confirm=move || import.confirm()
            on_cancel=move || import.close()
            target=move || view! { <TargetSelect import /> }
        >
            <RoleSelects import />
            <DecimalSelects import />
        </ImportPanel>
    }
}

fn findings(preview: &Preview) -> Findings {
    let note = |remark: &Remark| Note {
        row: remark.row,
        column: remark.column,
        text: words::remark(preview, remark),
    };
    let cards = &preview.deck.cards;
    Findings {
        title: t::PREVIEW.with(&[&cards.len()]),
        summary: words::summary(preview),
        count: cards.len(),
        titles: column_titles(&preview.deck.header),
        rows: cards.iter().take(LISTED_ROWS).map(cells).collect(),
        notes: preview.notes.iter().map(note).collect(),
        problems: preview.problems.iter().map(note).collect(),
        obstacle: preview
            .obstacle
            .map(|obstacle| words::refusal(obstacle).get()),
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
