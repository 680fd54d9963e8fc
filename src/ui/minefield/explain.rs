//! Words a hint or a verdict, and picks the cells to mark for it.

use super::{advice::Advice, field::Field};
use crate::{
    games::minefield::{
        hint::{Hint, Reason},
        odds::Chance,
        review::Verdict,
    },
    i18n::minefield as t,
    ui::format,
};

fn chance(chance: Chance) -> String {
    t::CHANCE.with(&[&format::number(f64::from(chance.parts_in(1000)) / 10.0, 1)])
}

pub fn of_hint(field: Field, hint: Hint) -> Advice {
    let (cell, mine, reason) = (hint.cell, hint.mine, hint.reason);
    let mut badges = match reason {
        Reason::TooManyFlags { .. } => Vec::new(),
        Reason::Guess(_) => vec![(cell, "data-hint", "safe"), (cell, "data-guess", "true")],
        _ => vec![(cell, "data-hint", if mine { "mine" } else { "safe" })],
    };
    badges.extend(hint.proof.iter().map(|&cell| (cell, "data-proof", "true")));
    let action = match (hint.wrong_flag, mine) {
        (true, _) => t::HINT_UNFLAG,
        (false, true) => t::HINT_FLAG,
        (false, false) => t::HINT_OPEN,
    };
    let text = move || {
        let place = |cell| field.layout().place(cell);
        let by_cases = if mine {
            t::WHY_CASES_MINE
        } else {
            t::WHY_CASES_SAFE
        };
        let why = match reason {
            Reason::Start => t::WHY_FIRST.with(&[]),
            Reason::Satisfied { number: 0 } => t::WHY_ZERO.with(&[]),
            Reason::Satisfied { number } => t::WHY_SATISFIED.with(&[&number]),
            Reason::Cornered { number } => t::WHY_CORNERED.with(&[&number]),
            Reason::Pair { high, low, shared } => {
                let text = if mine {
                    t::WHY_PAIR_MINE
                } else {
                    t::WHY_PAIR_SAFE
                };
                text.with(&[
                    &high.number,
                    &place(high.cell),
                    &low.number,
                    &place(low.cell),
                    &shared,
                ])
            }
            Reason::Total { left: 0 } => t::WHY_NONE_LEFT.with(&[]),
            Reason::Total { left } => t::WHY_ALL_LEFT.with(&[&left]),
            Reason::Numbers => by_cases.with(&[]),
            Reason::NumbersAndTotal { left } => {
                format!("{} {}", t::WHY_TOTAL.with(&[&left]), by_cases.get())
            }
            Reason::TooManyFlags { number } => {
                return t::TOO_MANY_FLAGS.with(&[&number, &place(cell)]);
            }
            Reason::Guess(risk) => {
                let plight = if risk.exact {
                    t::GUESS
                } else {
                    t::GUESS_ESTIMATED
                };
                return format!(
                    "{} {}",
                    plight.get(),
                    t::SAFEST.with(&[&place(cell), &chance(risk)])
                );
            }
        };
        format!("{} {why}", action.with(&[&place(cell)]))
    };
    Advice {
        id: "hint",
        text: text.into(),
        badges,
    }
}

pub fn of_verdict(field: Field, verdict: Verdict) -> Advice {
    let Verdict {
        taken,
        safest,
        least,
    } = verdict;
    let had_better = least.mine < taken.mine - 1e-9;
    let text = move || {
        let (place, yours) = (
            field.layout().place(safest),
            t::VERDICT_TAKEN.with(&[&chance(taken)]),
        );
        if least.mine == 0.0 {
            return format!("{} {yours}", t::VERDICT_MISSED.with(&[&place]));
        }
        let plight = if least.exact {
            t::VERDICT_FORCED
        } else {
            t::GUESS_ESTIMATED
        };
        let better = had_better.then(|| t::VERDICT_BETTER.with(&[&place, &chance(least)]));
        format!("{} {yours} {}", plight.get(), better.unwrap_or_default())
    };
    Advice {
        id: "mine-verdict",
        text: text.into(),
        badges: Vec::from_iter(had_better.then_some((safest, "data-safest", "true"))),
    }
}
