//! Shows the throws of a game on the lane. A ball is saved as it leaves the hand, and shown once it has landed.

use js_sys::Promise;
use leptos::{html::Canvas, prelude::*};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::scene;
use crate::{
    engine::Rng,
    games::bowling::{
        aim::Aim,
        contest::{MAX_PLAYERS, Throw},
        physics::{Delivery, Rolling, STEP},
        pins::Pins,
        thrower::{OnLane, Style, Turn},
    },
    platform::{
        self, chance, clock,
        sound::{self, Sound},
        task::Task,
    },
    ui::{play::Game, reactive::stored},
};

const BALL_COLOURS: [&str; MAX_PLAYERS as usize] = [
    "#1d4ed8", "#b91c1c", "#047857", "#7e22ce", "#c2410c", "#0e7490",
];
/// Times real speed.
const PERSON_PACE: f32 = 1.3;
const BOT_PACE: f32 = 2.4;
const BOT_PAUSE_MS: u32 = 250;

pub struct ThrowAnimation<R: OnLane> {
    pub game: Game<R>,
    /// The game as the player has seen it so far.
    pub shown: RwSignal<R>,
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
    /// The throw that is being played, and its ball unless it is a quick one.
    released: StoredValue<Option<Option<Delivery>>>,
    task: Task,
}

impl<R: OnLane> Clone for ThrowAnimation<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: OnLane> Copy for ThrowAnimation<R> {}

impl<R: OnLane> ThrowAnimation<R> {
    pub fn new(game: Game<R>, state: R) -> Self {
        game.makes_own_sounds.set_value(true);
        let animation = Self {
            game,
            shown: RwSignal::new(state),
            called: RwSignal::new(Vec::new()),
            aim: RwSignal::new(Aim::OPENING),
            bumpers: RwSignal::new(false),
            quick: if R::HAS_QUICK_THROW {
                stored("setting.bowling.quick", false)
            } else {
                RwSignal::new(false)
            },
            animated: stored(
                "setting.bowling.animated",
                !platform::prefers_reduced_motion(),
            ),
            canvas: NodeRef::new(),
            strike_aims: StoredValue::new([Aim::OPENING; MAX_PLAYERS as usize]),
            last_person: StoredValue::new(None),
            skipping: StoredValue::new(false),
            released: StoredValue::new(None),
            task: Task::new(),
        };
        game.on_change(move |state, scored| {
            // The game outlives its lane where the match turns out not to be the player's.
            let Some(released) = animation.released.try_update_value(Option::take) else {
                return;
            };
            let thrower = scored
                .and(animation.shown.read().turn())
                .map(|turn| turn.seat);
            match (released.zip(thrower), state) {
                (Some((delivery, seat)), _) => animation.follow_ball(delivery, seat),
                (None, Some(state)) => animation.jump_to(state.clone(), thrower),
                (None, None) => {}
            }
        });
        let pause_ms = move || {
            let pause_ms = if animation.skipping.get_value() {
                0
            } else {
                BOT_PAUSE_MS
            };
            (!game.animating().get()).then_some(pause_ms)
        };
        game.drive_bots(pause_ms, move || {
            _ = game.play_for_bot(move |state| animation.release(state))
        });
        animation.prepare();
        animation
    }

    /// Whether a ball is rolling, or a bot is about to throw. Tracked.
    pub fn is_waiting(self) -> bool {
        self.game.animating().get() || self.game.facts().bot_turn.is_some()
    }

    /// Tracked.
    pub fn is_ready(self) -> bool {
        !self.is_waiting() && !self.game.facts().is_replaying && self.shown.read().turn().is_some()
    }

    /// Tracked. None stand once the game is over.
    pub fn standing(self) -> Pins {
        self.shown
            .read()
            .turn()
            .map_or(Pins::NONE, |turn| turn.standing)
    }

    pub fn throw(self) {
        if !self.is_ready() {
            return;
        }
        self.skipping.set_value(false);
        let state = self.shown.get();
        if let Some(turn) = state.turn().filter(|turn| turn.standing == Pins::ALL) {
            self.strike_aims.write_value()[usize::from(turn.seat)] = self.aim.get();
        }
        if let Some(throw) = self.release(&state) {
            self.game.play(throw);
        }
    }

    /// Jumps to the next ball that a person throws.
    pub fn skip(self) {
        self.skipping.set_value(true);
    }

    fn release(self, state: &R) -> Option<Throw> {
        let style = Style {
            is_quick: self.quick.get_untracked(),
            aim: self.aim.get_untracked(),
            bumpers: self.bumpers.get_untracked(),
        };
        let (throw, delivery) = state.throw(style, chance::rng())?;
        self.released.set_value(Some(delivery));
        Some(throw)
    }

    fn follow_ball(self, delivery: Option<Delivery>, seat: u8) {
        let is_bot = !self.shown.read().awaits_person();
        self.game.animating().set(true);
        self.task.run(async move {
            if let Some(delivery) = delivery {
                self.animate(delivery, seat, if is_bot { BOT_PACE } else { PERSON_PACE })
                    .await;
            }
            self.land(seat);
            self.prepare();
            self.game.animating().set(false);
        });
    }

    /// For an undo, a replay, or another tab's throw.
    fn jump_to(self, state: R, called: Option<u8>) {
        self.task.cancel();
        self.shown.set(state);
        self.called.set(called.into_iter().collect());
        self.prepare();
        self.game.animating().set(false);
    }

    async fn animate(self, mut delivery: Delivery, seat: u8, pace: f32) {
        let (started, mut seconds) = (clock::stopwatch(), 0.0);
        while self.animated.get_untracked() && !self.skipping.get_value() {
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
        let Some(state) = self.game.with(R::clone) else {
            return;
        };
        sound::play(Sound::after_move(state.status().outcome_for(0)));
        self.shown.set(state);
        let mut called = self.called.write();
        let before = called.iter().copied().rfind(|&other| other != seat);
        *called = before.into_iter().chain([seat]).collect();
    }

    /// Gives the person who is up their own aim and bumpers.
    fn prepare(self) {
        let state = self.shown.get_untracked();
        let Some(Turn {
            seat,
            standing,
            had_bumpers,
        }) = state.turn().filter(|_| state.awaits_person())
        else {
            return;
        };
        if self.last_person.write_value().replace(seat) != Some(seat) {
            self.bumpers.set(had_bumpers);
        }
        if standing == Pins::ALL {
            self.aim
                .set(self.strike_aims.get_value()[usize::from(seat)]);
        }
    }

    /// The view from the foul line. Tracked.
    pub fn paint_waiting(self) {
        if self.canvas.get().is_none() || (self.is_waiting() && self.animated.get()) {
            return;
        }
        let (state, aim, bumpers) = (self.shown.get(), self.aim.get(), self.bumpers.get());
        let guide = if self.is_ready() {
            aim.path(bumpers)
        } else {
            Vec::new()
        };
        let waiting = Delivery::new(aim, 0.0, self.standing(), bumpers, Rng::new(0));
        self.paint(&waiting, &guide, state.turn().map_or(0, |turn| turn.seat));
    }

    fn paint(self, delivery: &Delivery, guide: &[Rolling], seat: u8) {
        if let Some(Ok(Some(context))) = self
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
