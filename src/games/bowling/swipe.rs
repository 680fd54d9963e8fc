//! Reads a drag over the picture of the lane as an aim. Points run from 0 to 1, `y` upwards.

use super::{
    aim::{Aim, BOARD},
    physics::{LANE_LENGTH, Vec2},
};

/// A drag that has risen less than this is still only sideways.
const SIDEWAYS: f32 = 0.08;
/// Letting go after this much of a rise throws the ball.
const THROW: f32 = 0.25;
/// Boards across the picture's width, at the foul line.
const BOARDS_ACROSS: f32 = 68.0;

/// Sideways, a drag moves the ball, or turns it if begun on the far half. Upwards, it draws the
/// ball's path in small: its slant aims, its length is the power, and its bend is the spin.
pub struct Swipe {
    before: Aim,
    start: Vec2,
    /// From the last point that was still sideways.
    stroke: Vec<Vec2>,
}

impl Swipe {
    pub fn new(before: Aim, start: Vec2) -> Self {
        Self {
            before,
            start,
            stroke: vec![start],
        }
    }

    pub fn extend(&mut self, point: Vec2) {
        let step = point - self.stroke[self.stroke.len() - 1];
        if point.y - self.start.y < SIDEWAYS && step.x.abs() > step.y {
            self.stroke.clear();
        }
        self.stroke.push(point);
    }

    fn chord(&self) -> Vec2 {
        self.stroke[self.stroke.len() - 1] - self.stroke[0]
    }

    pub fn throws(&self) -> bool {
        self.chord().y >= THROW
    }

    pub fn aim(&self) -> Aim {
        let (from, chord) = (self.stroke[0], self.chord());
        let mut aim = self.before;
        let sideways = from.x - self.start.x;
        if self.start.y < 0.5 {
            aim.position += sideways * BOARDS_ACROSS;
        } else {
            aim.direction += sideways * Aim::MAX_DIRECTION * 2.0;
        }
        aim = aim.on_the_dials();
        if !self.throws() {
            return aim;
        }
        let slant = chord.x / chord.y;
        let bend = self.stroke.iter().fold(0f32, |widest, &point| {
            let off = point.x - from.x - slant * (point.y - from.y);
            if off.abs() > widest.abs() {
                off
            } else {
                widest
            }
        });
        aim.power = chord.y * 110.0;
        aim.spin = bend / chord.y * -600.0;
        let target = Vec2::new(aim.position * BOARD + slant, LANE_LENGTH);
        aim.on_the_dials().through(target).on_the_dials()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drag(points: &[(f32, f32)]) -> Swipe {
        let mut swipe = Swipe::new(Aim::OPENING, Vec2::new(points[0].0, points[0].1));
        for &(x, y) in &points[1..] {
            swipe.extend(Vec2::new(x, y));
        }
        swipe
    }

    #[test]
    fn a_sideways_drag_moves_or_turns_the_ball_without_throwing() {
        let (near, far) = (
            drag(&[(0.6, 0.1), (0.5, 0.12)]),
            drag(&[(0.5, 0.8), (0.6, 0.8)]),
        );
        assert_eq!(
            near.aim(),
            Aim {
                position: 2.0,
                ..Aim::OPENING
            }
        );
        assert_eq!(
            far.aim(),
            Aim {
                direction: 6.0,
                ..Aim::OPENING
            }
        );
        assert!(!near.throws() && !far.throws());
    }

    #[test]
    fn an_upward_stroke_gives_power_direction_and_spin() {
        let straight = drag(&[(0.5, 0.1), (0.5, 0.3), (0.5, 0.6)]);
        assert!(straight.throws());
        assert_eq!(
            straight.aim(),
            Aim {
                power: 55.0,
                spin: 0.0,
                ..Aim::OPENING
            }
        );
        assert!(drag(&[(0.5, 0.1), (0.4, 0.9)]).aim().direction < 0.0);
        let bent = drag(&[(0.5, 0.1), (0.55, 0.35), (0.5, 0.6)]).aim();
        assert!(bent.spin == -60.0 && bent.direction > 0.0);
    }

    #[test]
    fn coming_back_down_calls_the_throw_off() {
        let swipe = drag(&[(0.5, 0.1), (0.5, 0.6), (0.5, 0.12)]);
        assert!(!swipe.throws() && swipe.aim() == Aim::OPENING);
    }
}
