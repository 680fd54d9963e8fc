//! The heat map's switch, and the chances that it shows.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::blank_board::BlankBoard;
use crate::{
    engine::{Id, Rules, Stored, job::Job},
    games::minefield::{
        Minefield, View,
        odds::{Chance, odds},
    },
    platform::task::{self, Task},
    ui::{
        extras::{self, wasm_split},
        play::Game,
        reactive::remembered,
    },
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum WhichBoard {
    Blank,
    Dealt(Id),
}

impl Stored for WhichBoard {}

impl WhichBoard {
    fn of(game: Game<Minefield>) -> Self {
        untrack(|| game.facts().id).map_or(Self::Blank, Self::Dealt)
    }
}

#[derive(Clone, Copy)]
pub struct Odds {
    game: Game<Minefield>,
    is_on: RwSignal<bool>,
    /// Seeing the odds marks a game as assisted, so a reload brings them back for this board only.
    turned_on_for: RwSignal<Option<WhichBoard>>,
    /// Empty while they are not shown.
    pub chances: RwSignal<Vec<Chance>>,
}

impl Odds {
    pub fn new(game: Game<Minefield>, blank: BlankBoard) -> Self {
        let turned_on_for = remembered("minefield.odds", None);
        let odds = Self {
            game,
            is_on: RwSignal::new(turned_on_for.get_untracked() == Some(WhichBoard::of(game))),
            turned_on_for,
            chances: RwSignal::new(Vec::new()),
        };
        odds.count_each_position(blank);
        odds
    }

    pub fn is_on(self) -> bool {
        self.is_on.get()
    }

    pub fn has_estimates(self) -> bool {
        self.chances.read().iter().any(|chance| !chance.exact)
    }

    pub fn turn(self, on: bool) {
        self.game.forget_error();
        self.game.panels.show_board();
        self.is_on.set(on);
        self.turned_on_for
            .set(on.then(|| WhichBoard::of(self.game)));
    }

    /// Call after the first click: to the player, the blank board and its deal are one game.
    pub fn pass_to_dealt_game(self) {
        self.replace_blank_board(Some(WhichBoard::of(self.game)));
    }

    /// Call when a new blank board takes the place of the last.
    pub fn forget_blank_board(self) {
        self.replace_blank_board(None);
    }

    fn replace_blank_board(self, successor: Option<WhichBoard>) {
        if self.turned_on_for.get_untracked() == Some(WhichBoard::Blank) {
            self.turned_on_for.set(successor);
        }
    }

    /// The count has a task of its own, so that a hint doesn't cancel it.
    fn count_each_position(self, blank: BlankBoard) {
        let (game, counting) = (self.game, Task::new());
        Effect::new(move || {
            let wanted = self.is_on() && game.with(|game| game.status().is_over()) != Some(true);
            game.animating().set(wanted);
            if !wanted {
                counting.cancel();
                return self.chances.set(Vec::new());
            }
            let dealt = game.with(|game| game.view().clone());
            counting.run(self.count(dealt.unwrap_or_else(|| blank.view.get())));
        });
    }

    async fn count(self, view: View) {
        match extras::load().await {
            Ok(()) => {
                let mut job = odds_job(view).await;
                self.chances
                    .set(task::in_slices("minefield-odds", &mut *job).await);
                self.game.note_help();
            }
            Err(why) => self.game.refuse(why),
        }
        self.game.animating().set(false);
    }
}

#[wasm_split(extras)]
fn odds_job(view: View) -> Box<dyn Job<Output = Vec<Chance>>> {
    Box::new(odds(&view))
}
