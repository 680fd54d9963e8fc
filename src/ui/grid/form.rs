//! The specification's form: a size that locks once the game starts, and the kind of deal.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{GridGame, words};
use crate::{
    games::grid::{Deal, Goal, Level, parse_size},
    i18n::grid as t,
    platform::{address, chance},
    ui::{
        play::Source,
        reactive::effect,
        widgets::{Options, Select, TextField},
    },
};

const DEFAULT_SIZE: &str = "4";

/// While there is a game, the fields describe it.
#[derive(Clone, Copy)]
pub struct Form {
    game: GridGame,
    size: RwSignal<String>,
    pub goal: RwSignal<Goal>,
    level: RwSignal<Level>,
}

impl Form {
    pub fn new(game: GridGame) -> Self {
        let asked = address::param("goal").and_then(|name| Goal::named(&name));
        let form = Self {
            game,
            size: RwSignal::new(DEFAULT_SIZE.to_owned()),
            goal: RwSignal::new(asked.unwrap_or_default()),
            level: RwSignal::default(),
        };
        let id = Memo::new(move |_| game.facts().id);
        untrack(|| form.describe_game());
        effect(move || {
            id.get();
            untrack(|| form.describe_game());
        });
        form
    }

    fn describe_game(self) {
        self.game.with_session(|session| {
            self.size.set(session.state().board().size().to_string());
            self.goal.set(session.deal().goal);
            self.level.set(session.deal().level);
        });
    }

    fn is_locked(self) -> bool {
        self.game.facts().id.is_some()
    }

    pub fn deal(self) {
        match parse_size(&self.size.get()) {
            Ok(size) => {
                let deal = Deal::new(size, self.goal.get(), self.level.get(), &mut chance::rng());
                self.game.start(deal, Source::Dealt);
            }
            Err(rule) => self.game.refuse(words::bad_size(rule)),
        }
    }

    /// Another goal or level in the middle of a game is a new game, which undo takes back.
    fn redeal(self) {
        if self.is_locked() {
            self.deal();
        }
    }

    pub fn view(self) -> AnyView {
        let submit = move |event: SubmitEvent| {
            event.prevent_default();
            if self.is_locked() {
                // Shelving the game first keeps the reload from bringing it back.
                self.game.clear();
                address::reload();
            } else {
                self.deal();
                super::board::focus();
            }
        };
        let goals = Goal::BOTH.map(|goal| (goal.name().to_owned(), words::goal(goal).into()));
        let set_goal = move |name: String| {
            self.goal.set(Goal::named(&name).unwrap_or_default());
            self.redeal();
        };
        let levels = [(Level::Random, t::RANDOM), (Level::Easy, t::EASY)];
        let levels = levels.map(|(level, label)| (level.name().to_owned(), label.into()));
        let set_level = move |name: String| {
            let is_easy = name == Level::Easy.name();
            self.level
                .set(if is_easy { Level::Easy } else { Level::Random });
            self.redeal();
        };
        let (goals, levels): (Options, Options) = (goals.into(), levels.into());
        view! {
            <form class="grid-form" on:submit=submit>
                <TextField
                    id="grid-size-input"
                    label=t::SIZE
                    inputmode="numeric"
                    value=self.size
                    disabled=move || self.is_locked()
                    on_input=move |text| self.size.set(text)
                />
                <button type="submit" data-testid="grid-start-button" class=move || if self.is_locked() { "" } else { "primary" }>
                    {move || if self.is_locked() { t::RESTART } else { t::OK }.get()}
                </button>
                <Select id="grid-goal" label=t::GOAL options=goals value=move || self.goal.get().name().to_owned() on_change=set_goal />
                <Select id="grid-level" label=t::LEVEL options=levels value=move || self.level.get().name().to_owned() on_change=set_level />
            </form>
        }
        .into_any()
    }
}
