//! Shows how a file was read, and lets the person correct that before anything is imported.

use leptos::prelude::*;

use super::{import::Import, words};
use crate::{
    games::trunfo::{
        deck::{Deck, Value},
        sheets::protocol::{Choices, Column, Decimal, Preview, Remark, Role},
    },
    i18n::trunfo_sheets as t,
    ui::{
        reactive::{effect, fresh},
        trunfo::words::{attribute_name, deck_name, rarity, value_text},
        widgets::{Button, Checkbox, Options, Select, focus},
    },
};

const LISTED_CARDS: usize = 100;
const LISTED_REMARKS: usize = 50;

pub fn view(import: Import) -> AnyView {
    fresh(move || {
        import.previewed.track();
        effect(move || focus(&std::mem::take(&mut import.draft.write_value().focus)));
        let draft = import.draft.read_value();
        draft
            .preview
            .as_ref()
            .map(|preview| panel(import, preview))
            .into_any()
    })
}

fn panel(import: Import, preview: &Preview) -> AnyView {
    let Import {
        skipping, reading, ..
    } = import;
    let cards = preview.deck.cards.len();
    let (is_blocked, has_problems) = (
        preview.obstacle.is_some() || cards == 0,
        !preview.problems.is_empty(),
    );
    let mut roles = Vec::new();
    if preview.sheets.len() > 1 {
        let pick: Pick = |_, choices, _, sheet| {
            *choices = Choices {
                sheet: Some(sheet as u16),
                ..Choices::default()
            }
        };
        roles.push(select(
            import,
            "import-sheet",
            0,
            t::SHEET.with(&[]),
            preview.sheets.clone(),
            preview.sheet.into(),
            pick,
        ));
    }
    let offered = preview
        .columns
        .iter()
        .filter(|column| column.role != Role::MorePicture);
    roles.extend(offered.map(|column| role_select(import, column)));
    let doubts: Vec<_> = preview
        .columns
        .iter()
        .filter_map(|column| doubt_select(import, column))
        .collect();
    let mut errors = remarks(preview, "import-problem", &preview.problems);
    errors.splice(
        0..0,
        preview
            .obstacle
            .map(|obstacle| line(words::refusal(obstacle).get())),
    );
    let errors = (!errors.is_empty()).then(|| {
        view! { <div class="error import-scroll" role="alert" tabindex="0" data-testid="game-error">{errors}</div> }.into_any()
    });
    let skip = (has_problems && !is_blocked).then(|| {
        view! { <Checkbox id="import-skip" label=t::SKIP checked=skipping on_change=move |on| skipping.set(on) /> }.into_any()
    });
    let is_disabled = move || is_blocked || reading.get() || (has_problems && !skipping.get());
    let title = t::PREVIEW.with(&[&cards]);
    view! {
        <div class="import-preview" role="group" aria-label=title.clone() tabindex="-1" data-testid="import-preview" data-cards=cards.to_string()>
            <p><b>{title.clone()}</b>" "{words::summary(preview)}</p>
            <div class="row import-roles">{roles}</div>
            {doubts}
            {(cards > 0).then(|| table(&preview.deck))}
            {remarks(preview, "import-note", &preview.notes)}
            {errors}
            {skip}
            <div class="row">
                {target_select(import)}
                <Button id="import-confirm-button" label=t::CONFIRM class="primary" disabled=is_disabled on_press=move || import.confirm() />
                <Button id="import-cancel-button" label=t::CANCEL on_press=move || import.close() />
            </div>
        </div>
    }
    .into_any()
}

/// Applies to a column the option that was picked.
type Pick = fn(Import, &mut Choices, u16, usize);

fn select(
    import: Import,
    id: &'static str,
    column: u16,
    label: String,
    options: Vec<String>,
    chosen: usize,
    pick: Pick,
) -> AnyView {
    let options = move || -> Options {
        let numbered = options.iter().enumerate();
        numbered
            .map(|(index, text)| (index.to_string(), text.clone().into()))
            .collect()
    };
    let on_change = move |value: String| {
        let this_select = format!("[data-column='{column}'] [data-testid={id}]");
        import.choose(this_select, &|choices| {
            pick(import, choices, column, value.parse().unwrap_or(0))
        });
    };
    view! {
        <div class=id data-column=column.to_string()>
            <Select id label options value=move || chosen.to_string() on_change />
        </div>
    }
    .into_any()
}

fn role_select(import: Import, column: &Column) -> AnyView {
    let label = format!("{}: {}", words::letters(column.index), column.title);
    let pick: Pick = |_, choices, column, role| choices.roles.push((column, Role::OFFERED[role]));
    select(
        import,
        "import-role",
        column.index,
        label,
        words::roles(),
        column.role as usize,
        pick,
    )
}

fn doubt_select(import: Import, column: &Column) -> Option<AnyView> {
    let doubt = column.doubt.as_ref()?;
    // With no thousands mark, or the answer would be as doubtful as the question.
    let mark = if crate::ui::language::current().has_decimal_comma() {
        ","
    } else {
        "."
    };
    let plain = |value: Value| value.to_string().replace('.', mark);
    let options = vec![
        t::WITH_COMMA.with(&[&plain(doubt.with_comma)]),
        t::WITH_POINT.with(&[&plain(doubt.with_point)]),
    ];
    let label = t::DOUBT.with(&[&column.title, &doubt.written]);
    let pick: Pick = |_, choices, column, mark| {
        choices
            .decimals
            .push((column, [Decimal::Comma, Decimal::Point][mark]))
    };
    Some(select(
        import,
        "import-decimal",
        column.index,
        label,
        options,
        doubt.chosen as usize,
        pick,
    ))
}

/// Joining a deck that is still blank would only lose the file's attribute names.
fn target_select(import: Import) -> AnyView {
    fresh(move || {
        let current = import.library.current.get();
        let is_joining = import.joining.get_untracked();
        if !is_joining && current.deck == Deck::default() {
            return ().into_any();
        }
        let options = vec![
            t::NEW_DECK.with(&[]),
            t::JOIN.with(&[&deck_name(&current.deck.header.name)]),
        ];
        let pick: Pick = |import, _, _, target| import.joining.set(target == 1);
        select(
            import,
            "import-target",
            0,
            t::TARGET.with(&[]),
            options,
            is_joining.into(),
            pick,
        )
    })
}

fn line(text: String) -> AnyView {
    view! { <p>{text}</p> }.into_any()
}

fn rest(total: usize, listed: usize) -> Option<AnyView> {
    (total > listed).then(|| line(t::AND_MORE.with(&[&(total - listed)])))
}

fn remarks(preview: &Preview, id: &'static str, remarks: &[Remark]) -> Vec<AnyView> {
    let item = |remark: &Remark| {
        let (row, column) = (remark.row.to_string(), words::letters(remark.column));
        view! { <p data-testid=id data-row=row data-column=column>{words::remark(preview, remark)}</p> }.into_any()
    };
    let mut items: Vec<_> = remarks.iter().take(LISTED_REMARKS).map(item).collect();
    items.extend(rest(remarks.len(), LISTED_REMARKS));
    items
}

fn table(Deck { header, cards }: &Deck) -> AnyView {
    let row = |cells: Vec<String>, is_header: bool| {
        let cell = |text: String| match is_header {
            true => view! { <th>{text}</th> }.into_any(),
            false => view! { <td>{text}</td> }.into_any(),
        };
        view! { <tr>{cells.into_iter().map(cell).collect_view()}</tr> }.into_any()
    };
    let roles = words::roles();
    let role = |role: Role| roles[role as usize].clone();
    let mut titles = vec![role(Role::Code), role(Role::Name)];
    for (index, attribute) in header.attributes.iter().enumerate() {
        let mut title = attribute_name(header, index);
        if !attribute.unit.is_empty() {
            title = format!("{title} ({})", attribute.unit);
        }
        titles.push(title + if attribute.low_wins { " ▼" } else { "" });
    }
    titles.extend([role(Role::Rarity), role(Role::Description)]);
    let mut rows = vec![row(titles, true)];
    for card in cards.iter().take(LISTED_CARDS) {
        let star = if card.trunfo { " ★" } else { "" };
        let mut cells = vec![card.code.clone(), card.name.clone() + star];
        cells.extend(card.values.iter().map(|&value| value_text(value)));
        cells.extend([rarity(card.rarity).with(&[]), card.description.clone()]);
        rows.push(row(cells, false));
    }
    view! { <div class="panel import-scroll" tabindex="0"><table>{rows}</table>{rest(cards.len(), LISTED_CARDS)}</div> }.into_any()
}
