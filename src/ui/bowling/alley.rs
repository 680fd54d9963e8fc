//! Runs a match's throws. A ball is saved as it leaves the hand, and shown once it has landed.

use js_sys::Promise;
use leptos::{html::Canvas, prelude::*};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::scene;
use crate::{
    engine::{Outcome, Rng},
    games::bowling::{
        aim::Aim,
        bots::{BOTS, Level},
        contest::{MAX_PLAYERS, Match, Throw},
        line::Ball,
        physics::{Delivery, Rolling, STEP},
        pins::Pins,
        quick,
    },
    platform::{
        chance, clock,
        sound::{self, Sound},
        task::{self, Task},
    },
    ui::{play::Game, preferences, reactive::stored},
};

const BALL_COLOURS: [&str; MAX_PLAYERS as usize] = [
    "#1d4ed8", "#b91c1c", "#047857", "#7e22ce", "#c2410c", "#0e7490",
];
/// Times real speed.
const PERSON_PACE: f32 = 1.3;
const BOT_PACE: f32 = 2.4;
const BOT_PAUSE_MS: u32 = 250;
/// Longer than any throw takes: a bot's turn that arrives from another tab is that tab's to play.
const OTHER_TAB_MS: u32 = 5000;

#[derive(Clone, Copy)]
pub struct Alley(StoredValue<Parts>);

/// Behind one handle, because every closure of the screen captures a copy of `Alley`.
#[derive(Clone, Copy)]
pub struct Parts {
    pub game: Game<Match>,
    /// The match as the player has seen it so far.
    pub shown: RwSignal<Match>,
    /// The last two seats that threw, the latest last.
    pub called: RwSignal<Vec<u8>>,
    pub aim: RwSignal<Aim>,
    pub bumpers: RwSignal<bool>,
    pub quick: RwSignal<bool>,
    pub animated: RwSignal<bool>,
    pub canvas: NodeRef<Canvas>,
    /// Each person's last ball at a full rack, which comes back after a spare.
    strike_aims: StoredValue<[Aim; MAX_PLAYERS as usize]>,
    last_person: StoredValue<Option<u8>>,
    skipping: StoredValue<bool>,
    saving: StoredValue<bool>,
    task: Task,
}

impl Alley {
    pub fn new(game: Game<Match>, state: Match) -> Self {
        let calm = matches!(window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(query)) if query.matches());
        let alley = Self(StoredValue::new(Parts {
            game,
            shown: RwSignal::new(state),
            called: RwSignal::new(Vec::new()),
            aim: RwSignal::new(Aim::OPENING),
            bumpers: RwSignal::new(false),
            quick: stored("setting.bowling.quick", false),
            animated: stored("setting.bowling.animated", !calm),
            canvas: NodeRef::new(),
            strike_aims: StoredValue::new([Aim::OPENING; MAX_PLAYERS as usize]),
            last_person: StoredValue::new(None),
            skipping: StoredValue::new(false),
            saving: StoredValue::new(false),
            task: Task::new(),
        }));
        game.on_change(move |state, _| {
            let Some(parts) = alley
                .0
                .try_get_value()
                .filter(|parts| !parts.saving.get_value())
            else {
                return;
            };
            parts.task.cancel();
            parts.called.set(Vec::new());
            if let Some(state) = state {
                parts.shown.set(state.clone());
                alley.run(false, OTHER_TAB_MS);
            }
        });
        alley.run(false, BOT_PAUSE_MS);
        alley
    }

    pub fn parts(self) -> Parts {
        self.0.get_value()
    }

    /// Tracked.
    pub fn is_ready(self) -> bool {
        let parts = self.parts();
        !parts.game.animating().get() && parts.shown.read().up().is_some()
    }

    pub fn throw(self) {
        if self.is_ready() {
            self.run(true, BOT_PAUSE_MS);
        }
    }

    /// Jumps to the next ball that a person throws.
    pub fn skip(self) {
        self.parts().skipping.set_value(true);
    }

    /// Plays the person's ball where asked, then the bots', until a person is up again.
    fn run(self, mut person_throws: bool, mut pause_ms: u32) {
        let parts = self.parts();
        let bot_is_up = move || {
            parts
                .shown
                .read_untracked()
                .up()
                .is_some_and(|(_, row, _)| row.bot.is_some())
        };
        parts.skipping.set_value(false);
        parts.game.animating().set(person_throws || bot_is_up());
        parts.task.run(async move {
            while person_throws || bot_is_up() {
                if !person_throws && !parts.skipping.get_value() {
                    task::sleep(pause_ms).await;
                }
                (person_throws, pause_ms) = (false, BOT_PAUSE_MS);
                let Some((seat, flight)) = untrack(|| self.release()) else {
                    break;
                };
                if let Some((delivery, pace)) = flight {
                    self.animate(delivery, seat, pace).await;
                }
                untrack(|| self.land(seat));
            }
            untrack(|| self.prepare());
            parts.game.animating().set(false);
        });
    }

    /// Throws and saves the next ball. Gives its seat, and what there is to watch.
    fn release(self) -> Option<(u8, Option<(Delivery, f32)>)> {
        let (parts, mut rng) = (self.parts(), chance::rng());
        let state = parts.shown.get();
        let ((seat, row, _), standing) = (state.up()?, state.standing());
        let bumpers = row.bot.is_none() && !parts.quick.get() && parts.bumpers.get();
        let (ball, flight) = if parts.quick.get() {
            let luck = row
                .bot
                .map_or(state.level.luck(), |bot| Level::of_bot(bot).bot_luck());
            (Ball::Fell(quick::throw(standing, luck, &mut rng)), None)
        } else {
            let flight = match row.bot {
                Some(bot) => (BOTS[usize::from(bot)].deliver(standing, rng), BOT_PACE),
                None => (
                    Delivery::new(parts.aim.get(), state.level.waver(), standing, bumpers, rng),
                    PERSON_PACE,
                ),
            };
            (flight.0.clone().finish(), Some(flight))
        };
        if row.bot.is_none() && standing == Pins::ALL {
            parts.strike_aims.write_value()[usize::from(seat)] = parts.aim.get();
        }
        // The session's own sound would give the result away before the ball arrives.
        sound::set_enabled(false);
        parts.saving.set_value(true);
        let played = parts.game.play(Throw { ball, bumpers });
        parts.saving.set_value(false);
        sound::set_enabled(preferences::get().sound.get());
        played.then_some((seat, flight))
    }

    async fn animate(self, mut delivery: Delivery, seat: u8, pace: f32) {
        let parts = self.parts();
        let (started, mut seconds) = (clock::stopwatch(), 0.0);
        while parts.animated.get_untracked() && !parts.skipping.get_value() {
            let was_quiet = delivery.fallen() == Pins::NONE;
            while seconds < (clock::stopwatch() - started) as f32 / 1000.0 * pace {
                seconds += STEP;
                if !delivery.step() {
                    return;
                }
            }
            if was_quiet && delivery.fallen() != Pins::NONE {
                sound::play(Sound::CLATTER);
            }
            self.paint(&delivery, &[], seat);
            let frame =
                Promise::new(&mut |resolve, _| drop(window().request_animation_frame(&resolve)));
            let _ = JsFuture::from(frame).await;
        }
    }

    fn land(self, seat: u8) {
        let parts = self.parts();
        let Some(state) = parts.game.with(Match::clone) else {
            return;
        };
        sound::play(match state.sheet.outcome_for(0) {
            None => Sound::MOVE,
            Some(Outcome::Lost) => Sound::LOST,
            Some(_) => Sound::WON,
        });
        parts.shown.set(state);
        let mut called = parts.called.write();
        let before = called.iter().copied().rfind(|&other| other != seat);
        *called = before.into_iter().chain([seat]).collect();
    }

    /// Gives the person who is up their own aim and bumpers.
    fn prepare(self) {
        let parts = self.parts();
        let state = parts.shown.get();
        let Some((seat, _, spot)) = state.up() else {
            return;
        };
        if parts.last_person.write_value().replace(seat) != Some(seat) {
            parts.bumpers.set(state.bumpers[usize::from(seat)]);
        }
        if spot.fresh {
            parts
                .aim
                .set(parts.strike_aims.get_value()[usize::from(seat)]);
        }
    }

    /// The view from the foul line. Tracked.
    pub fn paint_waiting(self) {
        let parts = self.parts();
        if parts.canvas.get().is_none() || (parts.game.animating().get() && parts.animated.get()) {
            return;
        }
        let (state, aim, bumpers) = (parts.shown.get(), parts.aim.get(), parts.bumpers.get());
        let guide = if self.is_ready() {
            aim.path(bumpers)
        } else {
            Vec::new()
        };
        let waiting = Delivery::new(aim, 0.0, state.standing(), bumpers, Rng::new(0));
        self.paint(&waiting, &guide, state.sheet.turn().unwrap_or(0));
    }

    fn paint(self, delivery: &Delivery, guide: &[Rolling], seat: u8) {
        if let Some(Ok(Some(context))) = self
            .parts()
            .canvas
            .get_untracked()
            .map(|canvas| canvas.get_context("2d"))
        {
            scene::paint(
                context.unchecked_ref(),
                delivery,
                guide,
                BALL_COLOURS[usize::from(seat)],
            );
        }
    }
}
