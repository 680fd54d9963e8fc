//! A hint in words: its move, and what that is for.

use leptos::prelude::*;

use super::{cells::Marks, coach::Coach, words};
use crate::{
    games::grid::{Goal, Shift, method::Advice, reason::Reason},
    i18n::grid as t,
    ui::widgets::{Button, Show},
};

#[derive(Clone, Copy)]
pub enum Hint {
    /// The next move of the solver's way.
    Solver {
        shift: Shift,
        goal: Goal,
        reason: Reason,
        moves_left: usize,
        optimal: bool,
    },
    Method(Advice),
}

impl Hint {
    pub fn shift(self) -> Shift {
        match self {
            Self::Solver { shift, .. } | Self::Method(Advice { shift, .. }) => shift,
        }
    }

    pub fn marks(self) -> Marks {
        let (Self::Solver {
            reason: Reason { aim, .. },
            ..
        }
        | Self::Method(Advice { aim, .. })) = self;
        Marks {
            shift: Some(self.shift()),
            aim: Some(aim),
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Method(advice) => words::advice(advice),
            Self::Solver {
                shift,
                moves_left: 1,
                ..
            } => format!("{}. {}", words::shift(shift), t::HINT_WINS.get()),
            Self::Solver {
                shift,
                goal,
                reason: Reason { aim, gained },
                moves_left,
                optimal,
            } => {
                let why = [t::HINT_JOINS_GROUP, t::HINT_JOINS_SQUARE][goal as usize];
                let why = why.with(&[&aim.moves, &words::colour(aim.colour).get(), &gained]);
                let outlook = if optimal {
                    t::HINT_SHORTEST
                } else {
                    t::HINT_SHORT
                };
                format!(
                    "{}. {why} {}",
                    words::shift(shift),
                    outlook.with(&[&moves_left])
                )
            }
        }
    }
}

#[component]
pub fn HintPanel(coach: Coach) -> impl IntoView {
    let hint = move || coach.shown.get();
    let offers_other_way = move || match hint() {
        Some(Hint::Solver { reason, .. }) => !reason.is_plain_to_see(),
        Some(Hint::Method(_)) | None => true,
    };
    let other_way = move || {
        if coach.is_by_method.get() {
            t::BY_SOLVER
        } else {
            t::BY_METHOD
        }
        .get()
    };
    view! {
        <Show when=move || hint().is_some()>
            <div class="hint with-button">
                <p data-testid="hint" data-shift=move || hint().map(|hint| hint.shift().to_string())>
                    {move || hint().map(Hint::text)}
                </p>
                <Show when=offers_other_way>
                    <Button id="grid-method-button" label=other_way once=true on_press=move || coach.change_way() />
                </Show>
                <Button id="grid-follow-button" label=t::FOLLOW on_press=move || coach.follow() />
            </div>
        </Show>
    }
}
