//! The board before the first click. It has no mines yet, but may have flags and "?".

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    engine::Stored,
    games::minefield::{Action, Minefield, Move, Setup, View},
    ui::{play::Game, reactive::remembered},
};

/// The marks, and the board that they were placed on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Marks {
    setup: Setup,
    moves: Vec<Move>,
}

impl Stored for Marks {}

#[derive(Clone, Copy)]
pub struct BlankBoard {
    pub view: Memo<View>,
    setup: RwSignal<Setup>,
    marks: RwSignal<Option<Marks>>,
}

impl BlankBoard {
    pub fn new(game: Game<Minefield>, setup: Setup) -> Self {
        let setup = RwSignal::new(setup);
        let marks = remembered("minefield.marks", None);
        let view = Memo::new(move |_| marked_view(setup.get(), marks.get()));
        let is_dealt = Memo::new(move |_| game.facts().id.is_some());
        Effect::new(move || {
            if is_dealt.get() {
                marks.set(None);
            }
        });
        Self { view, setup, marks }
    }

    pub fn reset(self, setup: Setup) {
        self.setup.set(setup);
        self.marks.set(None);
    }

    /// False for an action that is not a mark.
    pub fn mark(self, cell: usize, action: Action) -> bool {
        let mut view = self.view.get_untracked();
        let is_marked = view.mark(cell, action);
        self.marks.set(Some(Marks {
            setup: view.setup(),
            moves: view.marks(),
        }));
        is_marked
    }
}

/// Stored marks are left out where they belong to another board, or lie off this one.
fn marked_view(setup: Setup, marks: Option<Marks>) -> View {
    let mut view = View::covered(setup);
    let marks = marks.filter(|marks| marks.setup == setup);
    for step in marks.into_iter().flat_map(|marks| marks.moves) {
        if step.cell < view.cells.len() {
            view.mark(step.cell, step.action);
        }
    }
    view
}
