//! A throw as it is shown: the ball rolls, the pins come to rest, and the sweep clears them.

use super::physics::{Delivery, LANE_LENGTH, PIN_HEIGHT, PIN_RADIUS, PIT};

/// Steps, at 240 a second. The first is longer than a pin takes to topple.
const RESTING: u16 = 70;
const LOWERING: u16 = 110;
const SWEEPING: u16 = 150;
const SWEEP_FROM: f32 = LANE_LENGTH - 0.45;
const SWEEP_TO: f32 = PIT + 0.1;
/// Where a second look at a throw begins.
const CLOSE_UP_FROM: f32 = LANE_LENGTH - 1.6;

/// The bar that pushes the fallen pins into the pit.
#[derive(Clone, Copy)]
pub struct Sweep {
    pub y: f32,
    pub height: f32,
    /// How far the machine has raised the pins that stand.
    pub lift: f32,
}

#[derive(Clone)]
pub struct Playback {
    pub delivery: Delivery,
    steps_since_score: u16,
}

impl Playback {
    pub fn new(delivery: Delivery) -> Self {
        Self {
            delivery,
            steps_since_score: 0,
        }
    }

    pub fn near_the_pins(delivery: Delivery) -> Self {
        let mut playback = Self::new(delivery);
        while playback.delivery.ball.at.y < CLOSE_UP_FROM {
            playback.step();
        }
        playback
    }

    pub fn step(&mut self) {
        if !self.delivery.step() {
            self.steps_since_score += 1;
        }
        self.delivery.settle();
        if let Some(sweep) = self.sweep().filter(|sweep| sweep.height == 0.0) {
            for pin in self.delivery.pins.iter_mut().filter(|pin| pin.lean > 0.0) {
                pin.at.y = pin.at.y.max(sweep.y + 2.0 * PIN_RADIUS);
            }
        }
    }

    /// Every pin that was hit lies flat, so the ball can be called.
    pub fn is_at_rest(&self) -> bool {
        self.steps_since_score >= RESTING
    }

    pub fn is_swept(&self) -> bool {
        self.steps_since_score >= RESTING + LOWERING + SWEEPING
    }

    pub fn sweep(&self) -> Option<Sweep> {
        let steps = self.steps_since_score.checked_sub(RESTING)?;
        let share = |done: u16, of: u16| (f32::from(done) / f32::from(of)).min(1.0);
        let (lowered, swept) = (
            share(steps, LOWERING),
            share(steps.saturating_sub(LOWERING), SWEEPING),
        );
        Some(Sweep {
            y: SWEEP_FROM + (SWEEP_TO - SWEEP_FROM) * swept,
            height: PIN_HEIGHT * (1.0 - lowered),
            lift: PIN_HEIGHT / 2.0 * lowered,
        })
    }
}
