//! Gives each column its role, and settles how the numbers of each attribute are read.

use super::{
    number::{self, Reading},
    protocol::{Choices, Column, Decimal, Doubt, Role},
    table::Row,
    title::{self, Title},
};
use crate::games::trunfo::deck::{Attribute, MAX_LABEL};

pub struct Layout {
    /// Every column with a title or a cell, left to right.
    pub columns: Vec<Column>,
    /// In the deck's order.
    pub attributes: Vec<AttributeColumn>,
}

pub struct AttributeColumn {
    pub index: usize,
    pub attribute: Attribute,
    pub decimal: Decimal,
}

impl Layout {
    /// `habit` is the decimal mark to assume when no number in the sheet shows its own.
    pub fn new(
        header: &Row,
        units: Option<&Row>,
        rows: &[&Row],
        choices: &Choices,
        habit: Decimal,
    ) -> Self {
        let (mut columns, titles) = assign_roles(header, rows, choices);
        let order = attribute_order(&columns, &titles);
        let readings: Vec<_> = (order.iter())
            .map(|&at| readings(rows, columns[at].index.into()))
            .collect();
        let habit = proven(readings.iter().flatten()).unwrap_or(habit);
        let attributes = order.into_iter().zip(&readings).map(|(at, readings)| {
            let column = &mut columns[at];
            let index = column.index.into();
            let chosen = latest(&choices.decimals, column.index).unwrap_or(habit);
            let proven = proven(readings.iter());
            if proven.is_none() {
                column.doubt = doubt(readings, chosen);
            }
            let mut attribute = titles[at].attribute.clone();
            if attribute.unit.is_empty() {
                attribute.unit = unit(units.map(|row| row.cell(index).text()), readings);
            }
            for label in [&mut attribute.name, &mut attribute.unit] {
                *label = label.chars().take(MAX_LABEL).collect();
            }
            let decimal = proven.unwrap_or(chosen);
            AttributeColumn {
                index,
                attribute,
                decimal,
            }
        });
        let attributes = attributes.collect();
        Self {
            columns,
            attributes,
        }
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = usize> {
        let columns = self
            .columns
            .iter()
            .filter(move |column| column.role == role);
        columns.map(|column| column.index.into())
    }
}

fn latest<T: Copy>(choices: &[(u16, T)], column: u16) -> Option<T> {
    let choice = choices.iter().rfind(|(index, _)| *index == column);
    choice.map(|&(_, choice)| choice)
}

fn assign_roles(header: &Row, rows: &[&Row], choices: &Choices) -> (Vec<Column>, Vec<Title>) {
    let width = rows
        .iter()
        .map(|row| row.cells.len())
        .fold(header.cells.len(), usize::max);
    let (mut columns, mut titles, mut claims) = (Vec::new(), Vec::new(), Vec::new());
    for index in 0..width {
        let cells = || {
            rows.iter()
                .map(|row| row.cell(index))
                .filter(|cell| !cell.is_empty())
        };
        let written = header.cell(index).text();
        if written.is_empty() && cells().next().is_none() {
            continue;
        }
        let title = title::read(&written);
        let numbers = cells().filter(|cell| number::read(cell).is_ok()).count();
        // Some bad cells must not turn an attribute into notes: they are to be reported.
        let is_numeric = numbers > 0 && numbers * 3 >= cells().count();
        let chosen = choices
            .roles
            .iter()
            .rposition(|(column, _)| usize::from(*column) == index);
        // The lowest claim wins a role: the person's latest choice, a title, a column of words.
        let (role, claim) = match (chosen, title.role) {
            (Some(at), _) => (choices.roles[at].1, (0, choices.roles.len() - at)),
            (None, Some(role)) => (role, (1, title.rank)),
            (None, None) if is_numeric => (Role::Attribute, (2, 0)),
            (None, None) if cells().next().is_some() => (Role::Name, (2, 0)),
            (None, None) => (Role::Ignored, (2, 0)),
        };
        claims.push((role, claim, index));
        titles.push(title);
        columns.push(Column {
            index: index as u16,
            title: written,
            role,
            doubt: None,
        });
    }
    for (column, &(role, claim, index)) in columns.iter_mut().zip(&claims) {
        let is_outranked = (claims.iter()).any(|it| it.0 == role && (it.1, it.2) < (claim, index));
        if is_outranked && !matches!(role, Role::Attribute | Role::MorePicture) {
            column.role = Role::Ignored;
        }
    }
    (columns, titles)
}

/// `atributo2` stands second wherever its column is; named attributes fill the gaps in their order.
fn attribute_order(columns: &[Column], titles: &[Title]) -> Vec<usize> {
    let attributes = (0..columns.len()).filter(|&at| columns[at].role == Role::Attribute);
    let (mut numbered, mut order): (Vec<_>, Vec<_>) =
        attributes.partition(|&at| titles[at].place.is_some());
    numbered.sort_by_key(|&at| titles[at].place);
    for at in numbered {
        let place = titles[at].place.unwrap_or_default().saturating_sub(1);
        order.insert(place.min(order.len()), at);
    }
    order
}

fn readings(rows: &[&Row], index: usize) -> Vec<(String, Reading)> {
    let cells = rows.iter().map(|row| row.cell(index));
    (cells.filter_map(|cell| Some((cell.text(), number::read(cell).ok()?)))).collect()
}

/// The one decimal mark that these numbers show, unless they show none or both.
fn proven<'a>(readings: impl Iterator<Item = &'a (String, Reading)>) -> Option<Decimal> {
    let mut marks = readings.filter_map(|(_, reading)| reading.proves());
    let first = marks.next()?;
    marks.all(|mark| mark == first).then_some(first)
}

fn doubt(readings: &[(String, Reading)], chosen: Decimal) -> Option<Doubt> {
    let (written, reading) = readings
        .iter()
        .find(|(_, reading)| reading.is_ambiguous())?;
    Some(Doubt {
        written: written.clone(),
        with_comma: reading.value(Decimal::Comma),
        with_point: reading.value(Decimal::Point),
        chosen,
    })
}

/// The unit written under the title, or else the commonest in the cells.
fn unit(under_title: Option<String>, readings: &[(String, Reading)]) -> String {
    if let Some(unit) = under_title.filter(|unit| !matches!(&**unit, "" | "-")) {
        return title::split_brackets(&unit)
            .map_or(&*unit, |(_, inside)| inside)
            .into();
    }
    let units = || {
        readings
            .iter()
            .map(|(_, reading)| &reading.unit)
            .filter(|unit| !unit.is_empty())
    };
    let commonest = units()
        .rev()
        .max_by_key(|&unit| units().filter(|&other| other == unit).count());
    commonest.cloned().unwrap_or_default()
}
