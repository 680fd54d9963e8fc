//! What the table shows between moves, and the pace at which the computer plays.

use leptos::prelude::*;

use super::words;
use crate::{
    engine::Rules,
    games::trunfo::matches::{Match, Setup, computer},
    platform::{self, chance, task, task::Task},
    ui::{
        play::{self, Game, Source},
        reactive::{effect, stored},
    },
};

/// The length of the `match-fly` animation.
const ANIMATION_MS: u32 = 800;
const THINKING_MS: u32 = 600;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Every card is face down until this seat has the device.
    Pass(usize),
    Choose(usize),
    /// The computer in this seat is about to choose.
    Think(usize),
    /// No person has cards left.
    Finish,
    /// The last round lies face up.
    Compare,
}

#[derive(Clone, Copy)]
pub struct Screen {
    pub game: Game<Match>,
    /// The position whose last round is face up. It is stored, so a reload shows the same table.
    compared: RwSignal<String>,
    /// The leader said that the device is in their hands.
    passed: RwSignal<bool>,
    /// Focus follows the play only once the player has acted.
    pub has_acted: RwSignal<bool>,
}

impl Screen {
    pub fn open() -> Self {
        let game = Game::open(&play::Setup {
            is_puzzle: false,
            word: words::fault,
            from_board: None,
            first: None,
        });
        let passed = RwSignal::new(false);
        game.on_change(move |_, _| passed.set(false));
        let compared = stored("local.trunfo-compared", String::new());
        let screen = Self {
            game,
            compared,
            passed,
            has_acted: RwSignal::new(false),
        };
        let pace = Task::new();
        effect(move || screen.keep_pace(pace));
        screen
    }

    fn position(self) -> String {
        self.game
            .with_session(|session| format!("{}.{}", session.id, session.cursor()))
            .unwrap_or_default()
    }

    /// Tracked; `None` while there is no match.
    pub fn stage(self) -> Option<Stage> {
        let is_compared = self.compared.get() == self.position();
        self.game.with(|game| match game.leader() {
            Some(leader) if !is_compared => match leader {
                _ if game.people_are_out() => Stage::Finish,
                seat if !game.awaits_person() => Stage::Think(seat),
                seat if game.setup().people().count() > 1 && !self.passed.get() => {
                    Stage::Pass(seat)
                }
                seat => Stage::Choose(seat),
            },
            _ => Stage::Compare,
        })
    }

    pub fn start(self, setup: Setup) {
        self.has_acted.set(true);
        self.game
            .start(setup.shuffle(&mut chance::rng()), Source::Dealt);
    }

    pub fn reveal(self) {
        self.has_acted.set(true);
        self.passed.set(true);
    }

    pub fn choose(self, attribute: usize) {
        self.has_acted.set(true);
        if matches!(self.stage(), Some(Stage::Choose(_))) {
            self.play(attribute as u8);
        }
    }

    pub fn next(self) {
        self.has_acted.set(true);
        self.compared.set(String::new());
    }

    fn play(self, attribute: u8) {
        let is_watched = self.stage() != Some(Stage::Finish);
        if self.game.play(attribute) && is_watched {
            self.compared.set(self.position());
        }
    }

    fn keep_pace(self, pace: Task) {
        let (busy, stage) = (self.game.animating(), self.stage());
        let wait = match stage {
            Some(Stage::Compare) => ANIMATION_MS,
            Some(Stage::Think(_)) => THINKING_MS,
            Some(Stage::Finish) => 0,
            _ => {
                busy.set(false);
                return pace.cancel();
            }
        };
        busy.set(true);
        pace.run(async move {
            task::sleep(if platform::prefers_reduced_motion() {
                0
            } else {
                wait
            })
            .await;
            if stage == Some(Stage::Compare) {
                busy.set(false);
            } else if let Some(Some(attribute)) = self.game.with(computers_choice) {
                self.play(attribute);
            }
        });
    }
}

fn computers_choice(game: &Match) -> Option<u8> {
    let seat = game.leader()?;
    let level = game.setup().players[seat].computer?;
    Some(computer::choose(
        &game.view(seat),
        level,
        &mut chance::rng(),
    ))
}
