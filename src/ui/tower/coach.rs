//! Hints and solutions, from wherever the player stands.

use leptos::prelude::*;

use super::hand::{Doing, Hand};
use crate::{
    games::tower::{Hint, Quality, Solution, Solver},
    i18n::tower as t,
    ui::{
        extras::{later, wasm_split},
        reactive::when,
    },
};

/// What the solver said about the present position.
#[derive(Clone, Copy, PartialEq)]
pub struct Advice {
    /// `None` where the whole solution was asked for.
    pub hint: Option<Hint>,
    length: usize,
    quality: Quality,
}

#[wasm_split(extras)]
pub fn ask(hand: Hand, whole: bool) {
    let (game, Some(tower)) = (hand.game, hand.tower()) else {
        return;
    };
    game.work(
        "tower-solve",
        Solver::new(&tower),
        move |solution: Solution| {
            let advice = Some(Advice {
                hint: solution.hint(&tower).filter(|_| !whole),
                length: solution.moves.len(),
                quality: solution.quality,
            });
            // A hint starts from an empty hand.
            untrack(|| {
                hand.set(Doing {
                    advice,
                    held: None,
                    ..hand.doing()
                })
            });
            game.error().set(None);
            if whole {
                game.show_solution(solution.moves, solution.quality.is_proven());
            } else {
                game.mark_assisted();
            }
        },
    );
}

pub fn advice(hand: Hand) -> AnyView {
    let lines = when(
        move || hand.doing().advice.is_some(),
        move || later(lines(hand)),
    );
    view! { <div class="stack" aria-live="polite">{lines}</div> }.into_any()
}

#[wasm_split(extras)]
fn lines(hand: Hand) -> AnyView {
    let line = |id: &'static str, class: &'static str, word: fn(Advice) -> Option<String>| {
        let text = move || hand.doing().advice.and_then(word);
        when(
            move || text().is_some(),
            move || {
                view! { <p class=class data-testid=id>{move || text().unwrap_or_default()}</p> }
                    .into_any()
            },
        )
    };
    vec![
        line("hint", "hint", hint),
        line("tower-method", "muted", method),
    ]
    .into_any()
}

fn hint(advice: Advice) -> Option<String> {
    let Hint {
        step,
        disc,
        largest,
        goal,
    } = advice.hint?;
    let what = t::HINT_STEP.with(&[&disc, &(step.from() + 1), &(step.to() + 1)]);
    Some(if disc == largest {
        t::HINT_FINAL.with(&[&what])
    } else {
        t::HINT_MAKES_WAY.with(&[&what, &largest, &(goal + 1)])
    })
}

fn method(advice: Advice) -> Option<String> {
    let text = match advice.quality {
        // The player's own caption says so already.
        Quality::Optimal if advice.hint.is_none() => return None,
        Quality::Optimal => t::OPTIMAL,
        Quality::FrameStewartProven => t::FRAME_STEWART_PROVEN,
        Quality::FrameStewart => t::FRAME_STEWART,
        Quality::Short => t::SHORT,
    };
    Some(text.with(&[&advice.length]))
}
