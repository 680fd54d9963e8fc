//! Hints, the heat map's odds, and the verdict on a loss.

use leptos::prelude::*;

use super::{field::Field, painter::Badge};
use crate::{
    engine::Rules,
    games::minefield::{
        Minefield,
        hint::{self, Hint, Reason},
        odds::{self, Chance},
        review::Verdict,
    },
    i18n::minefield as t,
    platform::task::{self, Task},
    ui::{
        format,
        language::Label,
        reactive::{effect, fresh, when},
    },
};

/// A sentence, and the cells that it speaks of, the chief one first.
#[derive(Clone)]
pub struct Advice {
    id: &'static str,
    text: Label,
    pub badges: Vec<Badge>,
}

pub fn advice(field: Field) -> AnyView {
    let parts = field.parts();
    keep_odds(field);
    effect(move || untrack(|| follow_position(field)));
    let sentence = fresh(move || {
        let line = |Advice { id, text, .. }| {
            view! { <p class="hint" data-testid=id>{text}</p> }.into_any()
        };
        parts.advice.get().map(line).into_any()
    });
    let estimates = when(
        move || parts.odds.read().iter().any(|chance| !chance.exact),
        || view! { <p data-testid="mine-estimates">{t::ESTIMATES}</p> }.into_any(),
    );
    view! { <div aria-live="polite">{sentence}{estimates}</div> }.into_any()
}

/// Advice is for one position only.
pub fn follow_position(field: Field) {
    let advice = field.parts().advice;
    advice.maybe_update(|advice| advice.take().is_some());
    if let Some(judging) = field.game().with(Minefield::verdict).flatten() {
        field
            .game()
            .work("minefield-verdict", judging, move |verdict| {
                advice.set(Some(of_verdict(field, verdict)));
            });
    }
}

pub fn ask_hint(field: Field) {
    let (game, mut view) = (field.game(), field.view(Clone::clone));
    if game.facts().is_over() || !field.is_dealt() && game.is_busy() {
        return;
    }
    if !field.is_dealt() {
        view.start = Some(view.shape.rows / 2 * view.shape.cols + view.shape.cols / 2);
    }
    game.set_paused(false);
    game.work("minefield-hint", hint::hint(&view), move |hint| {
        game.mark_assisted();
        field.parts().advice.set(Some(of_hint(field, hint)));
    });
}

fn keep_odds(field: Field) {
    let (game, parts, counting) = (field.game(), field.parts(), Task::new());
    effect(move || {
        if !parts.show_odds.get() || game.with(|game| game.status().is_over()) == Some(true) {
            counting.cancel();
            game.animating().set(false);
            return parts.odds.set(Vec::new());
        }
        let mut job = field.view(odds::odds);
        game.animating().set(true);
        counting.run(async move {
            let chances = task::in_slices("minefield-odds", &mut job).await;
            game.mark_assisted();
            game.animating().set(false);
            parts.odds.set(chances);
        });
    });
}

fn chance(chance: Chance) -> String {
    t::CHANCE.with(&[&format::number(f64::from(chance.parts_in(1000)) / 10.0, 1)])
}

fn of_hint(field: Field, hint: Hint) -> Advice {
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

fn of_verdict(field: Field, verdict: Verdict) -> Advice {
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
