//! The rules' values in the player's language.

use crate::{
    games::grid::{
        self, Goal, Shift, SizeRule,
        method::{Advice, Technique},
    },
    i18n::{Text, grid as t},
    ui::widgets::Refusal,
};

pub fn goal(goal: Goal) -> Text {
    [t::GROUPS, t::SQUARES][goal as usize]
}

pub fn task(goal: Goal) -> Text {
    [t::JOIN_GROUPS, t::MAKE_SQUARES][goal as usize]
}

pub fn picture(goal: Goal) -> Text {
    [t::GROUPS_PICTURE, t::SQUARES_PICTURE][goal as usize]
}

/// People count lines from 1, though the log counts from 0.
pub fn shift(shift: Shift) -> String {
    [t::LEFT, t::UP, t::RIGHT, t::DOWN][shift.direction()].with(&[&(shift.line() + 1)])
}

pub fn colour(colour: u8) -> Text {
    [t::THE_BLUE, t::THE_RED, t::THE_YELLOW, t::THE_TURQUOISE][usize::from(colour)]
}

/// A move of the course's method, and what it is for.
pub fn advice(
    Advice {
        shift: step,
        technique,
        aim,
    }: Advice,
) -> String {
    let why = match technique {
        Technique::Slide | Technique::Raise => t::METHOD_BRINGS,
        Technique::Insert => t::METHOD_INSERTS,
        Technique::Free => t::METHOD_FREES,
        Technique::Exchange => t::METHOD_EXCHANGES,
    };
    format!(
        "{}. {}",
        shift(step),
        why.with(&[&aim.moves, &colour(aim.colour).get()])
    )
}

pub fn cell(row: usize, column: usize, colour: u8) -> String {
    let colour = [t::BLUE, t::RED, t::YELLOW, t::TURQUOISE][usize::from(colour)];
    t::CELL.with(&[&(row + 1), &(column + 1), &colour.get()])
}

pub fn progress((placed, all): (usize, usize)) -> String {
    t::PLACED.with(&[&placed, &all])
}

/// Such as `8×8 · Grupos · Fácil`.
pub fn variant(variant: &str) -> String {
    let word = |part: &str| match Goal::named(part) {
        Some(named) => goal(named).with(&[]),
        None if part == "easy" => t::EASY.with(&[]),
        None => [part, part].join("×"),
    };
    variant.split('/').map(word).collect::<Vec<_>>().join(" · ")
}

fn size_rule(rule: SizeRule) -> Text {
    match rule {
        SizeRule::Integer => t::NOT_INTEGER,
        SizeRule::Positive => t::NOT_POSITIVE,
        SizeRule::Min => t::TOO_SMALL,
        SizeRule::Max => t::TOO_LARGE,
        SizeRule::Even => t::NOT_EVEN,
        SizeRule::HalfEven => t::HALF_NOT_EVEN,
    }
}

pub fn bad_size(rule: SizeRule) -> Refusal {
    Refusal {
        text: size_rule(rule).into(),
        rule: Some(rule.name()),
    }
}

pub fn refusal(refusal: &grid::Refusal) -> Refusal {
    let (cause, rule) = match *refusal {
        grid::Refusal::NoSuchLine => return t::NO_SUCH_LINE.into(),
        grid::Refusal::AlreadyWon => return t::ALREADY_WON.into(),
        grid::Refusal::Size(rule) => (size_rule(rule), Some(rule.name())),
        grid::Refusal::NotSquare => (t::NOT_SQUARE, None),
        grid::Refusal::NotAColour => (t::NOT_A_COLOUR, None),
        grid::Refusal::UnequalColours => (t::UNEQUAL_COLOURS, None),
    };
    let text = (move || t::BAD_BOARD.with(&[&cause.get()])).into();
    Refusal { text, rule }
}
