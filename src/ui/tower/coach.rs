//! Hints and solutions, from wherever the player stands.

use leptos::prelude::*;

use crate::{
    games::tower::{Hint, Move, Quality, Solution, Solver, Tower},
    i18n::{play, tower as t},
    ui::{play::Game, reactive::fresh, widgets::Button},
};

/// What the solver last said about the present position.
#[derive(Clone, Copy)]
struct Advice {
    /// `None` where the whole solution was asked for.
    hint: Option<Hint>,
    length: usize,
    quality: Quality,
}

#[derive(Clone, Copy)]
pub struct Coach {
    game: Game<Tower>,
    advice: RwSignal<Option<Advice>>,
}

impl Coach {
    pub fn new(game: Game<Tower>) -> Self {
        let advice = RwSignal::new(None);
        game.on_change(move |_, _| advice.set(None));
        Self { game, advice }
    }

    pub fn hinted(self) -> Option<Move> {
        Some(self.advice.get()?.hint?.step)
    }

    fn ask(self, whole: bool) {
        let Self { game, advice } = self;
        let Some(tower) = game.with(Tower::clone) else {
            return;
        };
        game.work(
            "tower-solve",
            Solver::new(&tower),
            move |solution: Solution| {
                advice.set(Some(Advice {
                    hint: solution.hint(&tower).filter(|_| !whole),
                    length: solution.moves.len(),
                    quality: solution.quality,
                }));
                game.error().set(None);
                if whole {
                    game.show_solution(solution.moves, solution.quality.is_proven());
                } else {
                    game.mark_assisted();
                }
            },
        );
    }

    pub fn buttons(self) -> AnyView {
        let disabled = Signal::derive(move || self.game.facts().is_over());
        let button = |id, label: crate::i18n::Text, icon, whole| {
            view! { <Button id label icon class="compact" menu=true disabled on_press=move || self.ask(whole) /> }.into_any()
        };
        vec![
            button("hint-button", play::HINT, "hint", false),
            button("solve-button", play::SOLVE, "solve", true),
        ]
        .into_any()
    }

    pub fn advice(self) -> AnyView {
        let lines = fresh(move || self.advice.get().map(Advice::view).into_any());
        view! { <div class="tower-advice" aria-live="polite">{lines}</div> }.into_any()
    }
}

impl Advice {
    fn view(self) -> AnyView {
        let quality = match self.quality {
            Quality::Optimal if self.hint.is_none() => return ().into_any(),
            Quality::Optimal => t::OPTIMAL,
            Quality::FrameStewartProven => t::FRAME_STEWART_PROVEN,
            Quality::FrameStewart => t::FRAME_STEWART,
            Quality::Short => t::SHORT,
        };
        view! {
            {self.hint.map(hint_line)}
            <p data-testid="tower-method">{quality.with(&[&self.length])}</p>
        }
        .into_any()
    }
}

fn hint_line(
    Hint {
        step,
        disc,
        largest,
        goal,
    }: Hint,
) -> AnyView {
    let what = t::HINT_STEP.with(&[&disc, &(step.from() + 1), &(step.to() + 1)]);
    let why = if disc == largest {
        t::HINT_FINAL
    } else {
        t::HINT_MAKES_WAY
    };
    view! {
        <p class="hint" data-testid="hint" data-from=step.from().to_string() data-to=step.to().to_string()>
            {why.with(&[&what, &largest, &(goal + 1)])}
        </p>
    }
    .into_any()
}
