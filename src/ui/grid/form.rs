//! The specification's form: a size that locks once the game starts, and the kind of deal.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{GridGame, words};
use crate::{
    games::grid::{Deal, Goal, Level, parse_size},
    i18n::{Text, grid as t},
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
    goal: RwSignal<String>,
    level: RwSignal<String>,
}

impl Form {
    pub fn new(game: GridGame) -> Self {
        let asked = address::param("goal").and_then(|name| Goal::named(&name));
        let form = Self {
            game,
            size: RwSignal::new(DEFAULT_SIZE.to_owned()),
            goal: RwSignal::new(asked.unwrap_or_default().name().to_owned()),
            level: RwSignal::new(Level::default().name().to_owned()),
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
            self.goal.set(session.deal().goal.name().to_owned());
            self.level.set(session.deal().level.name().to_owned());
        });
    }

    pub fn goal(self) -> Goal {
        Goal::named(&self.goal.get()).unwrap_or_default()
    }

    fn is_locked(self) -> bool {
        self.game.facts().id.is_some()
    }

    pub fn deal(self) {
        match parse_size(&self.size.get()) {
            Ok(size) => {
                let is_easy = self.level.get() == Level::Easy.name();
                let level = if is_easy { Level::Easy } else { Level::Random };
                let deal = Deal::new(size, self.goal(), level, &mut chance::rng());
                self.game.start(deal, Source::Dealt);
            }
            Err(rule) => self.game.refuse(words::bad_size(rule)),
        }
    }

    /// Another goal or level in the middle of a game is a new game, which undo takes back.
    fn choose(self, field: RwSignal<String>, name: String) {
        field.set(name);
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
        let option = |name: &str, label: Text| (name.to_owned(), label.into());
        let goals: Options = Goal::BOTH
            .map(|goal| option(goal.name(), words::goal(goal)))
            .into();
        let levels: Options = vec![
            option(Level::Random.name(), t::RANDOM),
            option(Level::Easy.name(), t::EASY),
        ];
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
                <Select id="grid-goal" label=t::GOAL options=goals value=self.goal on_change=move |name| self.choose(self.goal, name) />
                <Select id="grid-level" label=t::LEVEL options=levels value=self.level on_change=move |name| self.choose(self.level, name) />
            </form>
        }
        .into_any()
    }
}
