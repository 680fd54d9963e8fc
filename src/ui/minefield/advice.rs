//! Hints, the heat map's odds, and the verdict on a loss.

use leptos::prelude::*;

use super::{
    explain::{of_hint, of_verdict},
    field::Field,
    painter::Badge,
};
use crate::{
    engine::{Rules, Status, job::Job},
    games::minefield::{
        Minefield, hint,
        odds::{self, Chance},
    },
    i18n::minefield as t,
    platform::task::{self, Task},
    ui::{
        extras::{self, wasm_split},
        language::Label,
        reactive::{effect, fresh, when},
    },
};

/// A sentence, and the cells that it speaks of, the chief one first.
#[derive(Clone)]
pub struct Advice {
    pub id: &'static str,
    pub text: Label,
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
    let (game, advice) = (field.game(), field.parts().advice);
    advice.maybe_update(|advice| advice.take().is_some());
    if game.facts().status == Some(Status::Lost) {
        game.with_extras(judge(field));
    }
}

#[wasm_split(extras)]
fn judge(field: Field) {
    if let Some(judging) = field.game().with(Minefield::verdict).flatten() {
        field
            .game()
            .work("minefield-verdict", judging, move |verdict| {
                field.parts().advice.set(Some(of_verdict(field, verdict)));
            });
    }
}

pub fn ask_hint(field: Field) {
    let game = field.game();
    if !game.facts().is_over() && !field.is_dealing() {
        game.with_extras(teach(field));
    }
}

#[wasm_split(extras)]
fn teach(field: Field) {
    let (game, mut view) = (field.game(), field.view(Clone::clone));
    if !field.is_dealt() {
        view.start = Some(view.shape.rows / 2 * view.shape.cols + view.shape.cols / 2);
    }
    game.set_paused(false);
    game.work("minefield-hint", hint::hint(&view), move |hint| {
        game.mark_assisted();
        field.parts().advice.set(Some(of_hint(field, hint)));
    });
}

/// The odds have a task of their own, so that a hint doesn't cancel them.
fn keep_odds(field: Field) {
    let (game, parts, counting) = (field.game(), field.parts(), Task::new());
    effect(move || {
        let wanted =
            parts.show_odds.get() && game.with(|game| game.status().is_over()) != Some(true);
        game.animating().set(wanted);
        if !wanted {
            counting.cancel();
            return parts.odds.set(Vec::new());
        }
        parts.blank.track();
        counting.run(async move {
            match extras::load().await {
                Ok(()) => {
                    let mut job = count(field).await;
                    parts
                        .odds
                        .set(task::in_slices("minefield-odds", &mut *job).await);
                    game.mark_assisted();
                }
                Err(why) => game.refuse(why),
            }
            game.animating().set(false);
        });
    });
}

#[wasm_split(extras)]
fn count(field: Field) -> Box<dyn Job<Output = Vec<Chance>>> {
    Box::new(field.view(odds::odds))
}
