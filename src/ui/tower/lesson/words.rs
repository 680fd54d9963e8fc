//! Calls and moves in words.

use crate::{
    games::tower::{
        lesson::{self, Call, Line, Moment},
        listing::Value,
    },
    i18n::tower_lesson as t,
};

pub fn letter(peg: u8) -> &'static str {
    ["A", "B", "C"][usize::from(peg)]
}

pub fn value(value: Value) -> String {
    match value {
        Value::Discs(count) => count.to_string(),
        Value::Peg(peg) => letter(peg).to_owned(),
    }
}

pub fn call(call: Call) -> String {
    format!(
        "hanoi({}, {} → {})",
        call.discs,
        letter(call.from),
        letter(call.to)
    )
}

/// The move that a call makes itself.
pub fn own_move(call: Call) -> String {
    t::MOVE.with(&[&call.discs, &letter(call.from), &letter(call.to)])
}

pub fn caption(moment: Moment, discs: u8) -> String {
    let total = lesson::move_count(discs);
    match (moment.line, moment.played) {
        (Line::Start, _) => t::START.with(&[&total]),
        (Line::Move, played) => t::STEP.with(&[&played, &total, &own_move(moment.call)]),
        (_, 0) => t::FIRST_CALLS.with(&[&call(moment.call)]),
        (_, played) => t::CALLING.with(&[&played, &total, &call(moment.call)]),
    }
}
