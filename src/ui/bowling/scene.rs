//! Paints the lane in perspective, from a camera that follows the ball to the pins.

use std::f64::consts::TAU;

use web_sys::CanvasRenderingContext2d;

use crate::games::bowling::physics::{
    BALL_RADIUS, Delivery, GUTTER_WIDTH, LANE_HALF_WIDTH, LANE_LENGTH, PIN_HEIGHT, PIN_RADIUS, PIT,
    Pin, Rolling, Vec2,
};

pub const WIDTH: f32 = 640.0;
pub const HEIGHT: f32 = 480.0;
/// A long lens, so that the pins can be told apart from the foul line.
const FOCAL: f32 = 3150.0;
/// Nothing nearer to the camera than this is in the picture.
const NEAR: f32 = 4.0;
const OUTER: f32 = LANE_HALF_WIDTH + GUTTER_WIDTH;
const BACK: f32 = PIT + 0.6;
/// A pin's outline from base to head: hundredths of its height, and of its widest radius.
const PROFILE: [(u8, u8); 9] = [
    (0, 43),
    (10, 73),
    (21, 94),
    (31, 100),
    (42, 90),
    (56, 54),
    (65, 39),
    (73, 40),
    (91, 53),
];
/// Places in `PROFILE`. The red band runs from the neck to the next.
const BELLY: usize = 3;
const NECK: usize = 6;
const HEAD: usize = 8;

struct Scene<'a> {
    canvas: &'a CanvasRenderingContext2d,
    camera_y: f32,
    camera_height: f32,
    horizon: f32,
}

/// `guide` is the path to mark on the lane while the player aims.
pub fn paint(
    canvas: &CanvasRenderingContext2d,
    delivery: &Delivery,
    guide: &[Rolling],
    ball_colour: &str,
) {
    let progress = (delivery.ball.at.y / 17.4).clamp(0.0, 1.0);
    let scene = Scene {
        canvas,
        camera_y: progress * 20.0 - 9.0,
        camera_height: 1.55 - progress * 0.65,
        horizon: progress * 75.0 - 75.0,
    };
    scene.alley(delivery.bumpers);
    for ball in guide.iter().step_by(14) {
        scene.disc("#16307a", ball.at, 0.0, 0.012);
    }

    // Far things first.
    let mut pins: Vec<&Pin> = delivery.pins.iter().filter(|pin| pin.at.y < BACK).collect();
    pins.sort_by(|one, other| other.at.y.total_cmp(&one.at.y));
    let (behind, ahead) = pins.split_at(pins.partition_point(|pin| pin.at.y > delivery.ball.at.y));
    behind.iter().for_each(|pin| scene.pin(pin));
    scene.ball(&delivery.ball, ball_colour);
    ahead.iter().for_each(|pin| scene.pin(pin));
}

impl Scene<'_> {
    /// A point of the picture, and the pixels that a metre takes there.
    fn project(&self, at: Vec2, height: f32) -> (Vec2, f32) {
        let scale = FOCAL / (at.y - self.camera_y).max(NEAR);
        let y = self.horizon + (self.camera_height - height) * scale;
        (Vec2::new(WIDTH / 2.0 + at.x * scale, y), scale)
    }

    fn begin(&self, colour: &str) {
        self.canvas.set_fill_style_str(colour);
        self.canvas.begin_path();
    }

    fn line_to(&self, point: Vec2) {
        self.canvas.line_to(point.x.into(), point.y.into());
    }

    /// Each in a path of its own, which the browser fills much faster than overlapping ones.
    fn circle(&self, colour: &str, centre: Vec2, radius: f32) {
        self.begin(colour);
        let _ = self
            .canvas
            .arc(centre.x.into(), centre.y.into(), radius.into(), 0.0, TAU);
        self.canvas.fill();
    }

    fn disc(&self, colour: &str, at: Vec2, height: f32, radius: f32) {
        let (centre, scale) = self.project(at, height);
        self.circle(colour, centre, radius * scale);
    }

    fn polygon(&self, colour: &str, corners: &[[f32; 3]]) {
        self.begin(colour);
        for &[x, y, height] in corners {
            self.line_to(self.project(Vec2::new(x, y), height).0);
        }
        self.canvas.fill();
    }

    fn floor(&self, colour: &str, [left, right]: [f32; 2], [near, far]: [f32; 2]) {
        self.polygon(
            colour,
            &[
                [left, near, 0.0],
                [right, near, 0.0],
                [right, far, 0.0],
                [left, far, 0.0],
            ],
        );
    }

    /// Across the end of the lane.
    fn banner(&self, colour: &str, half: f32, y: f32, [low, high]: [f32; 2]) {
        self.polygon(
            colour,
            &[
                [-half, y, low],
                [half, y, low],
                [half, y, high],
                [-half, y, high],
            ],
        );
    }

    /// Along the lane.
    fn wall(&self, colour: &str, x: f32, [near, far]: [f32; 2], height: f32) {
        self.polygon(
            colour,
            &[
                [x, near, 0.0],
                [x, far, 0.0],
                [x, far, height],
                [x, near, height],
            ],
        );
    }

    fn alley(&self, bumpers: bool) {
        let (whole, half) = ([-2.0, PIT], LANE_HALF_WIDTH);
        self.begin("#1b1836");
        self.canvas.fill_rect(0.0, 0.0, WIDTH.into(), HEIGHT.into());
        self.banner("#e4572e", 4.0, PIT, [0.62, 0.68]);
        self.banner("#f9a620", 4.0, PIT, [0.72, 0.75]);
        self.banner("#05050a", OUTER, PIT, [-0.1, 0.56]);
        for side in [-1.0, 1.0] {
            self.floor("#5b452f", [side * 1.1, side * 2.15], whole);
            self.wall("#463c78", side * OUTER, [LANE_LENGTH - 0.7, PIT], 0.56);
        }
        self.floor("#3b4050", [-OUTER, OUTER], whole);
        self.floor("#e6b877", [-half, half], whole);
        let strip = half / 6.5;
        for index in 0..6u8 {
            let left = (f32::from(index) * 2.0 + 1.0) * strip - half;
            self.floor("#dcaa66", [left, left + strip], whole);
        }
        self.floor("#f3d7a466", [-half, half], [LANE_LENGTH - 0.2, PIT]);
        self.floor("#8c1c13", [-half, half], [-0.06, 0.0]);
        for arrow in -3..=3i8 {
            let (x, y) = (f32::from(arrow) * 0.135, 4.6 - f32::from(arrow.abs()) * 0.3);
            self.polygon(
                "#6b3d17",
                &[[x - 0.02, y, 0.0], [x + 0.02, y, 0.0], [x, y + 0.4, 0.0]],
            );
        }
        if bumpers {
            for side in [-1.0, 1.0] {
                self.wall("#2aa9e0", side * (half + 0.055), [0.0, LANE_LENGTH], 0.09);
            }
        }
    }

    /// A flat outline along its spine, with balls at belly and head so that it is round from any side.
    fn pin(&self, pin: &Pin) {
        let upright = 1.0 - pin.lean * pin.lean;
        let middle = PIN_RADIUS + (PIN_HEIGHT / 2.0 - PIN_RADIUS) * upright - drop_at(pin.at);
        let spine = PROFILE.map(|(height, radius)| {
            let along = (f32::from(height) / 100.0 - 0.5) * PIN_HEIGHT;
            let (centre, scale) = self.project(
                pin.at + pin.axis * (along * pin.lean),
                middle + along * upright,
            );
            (centre, f32::from(radius) * PIN_RADIUS / 100.0 * scale)
        });
        let across = (spine[HEAD].0 - spine[0].0).unit().left();
        let outline = |colour, part: &[(Vec2, f32)], grow: f32| {
            self.begin(colour);
            for &(centre, radius) in part {
                self.line_to(centre + across * (radius + grow));
            }
            for &(centre, radius) in part.iter().rev() {
                self.line_to(centre - across * (radius + grow));
            }
            self.canvas.fill();
        };
        for (colour, grow) in [("#4a4658", 1.2), ("#fbfaf5", 0.0)] {
            outline(colour, &spine, grow);
            for (centre, radius) in [spine[BELLY], spine[HEAD]] {
                self.circle(colour, centre, radius + grow);
            }
        }
        outline("#d62828", &spine[NECK..NECK + 2], 0.0);
    }

    fn ball(&self, ball: &Rolling, colour: &str) {
        if ball.at.y > BACK {
            return;
        }
        let height = BALL_RADIUS - drop_at(ball.at);
        self.disc(colour, ball.at, height, BALL_RADIUS);
        self.disc(
            "#ffffff55",
            ball.at - Vec2::new(0.04, 0.0),
            height + 0.05,
            0.028,
        );
        // The finger holes come over the top as it rolls, slanted by its spin.
        let turn = (ball.at.y * 0.7 + 0.3).fract() * 2.0 - 0.5;
        if turn < 0.55 {
            for (x, up) in [(-0.022, 0.015), (0.022, 0.015), (0.0, -0.03)] {
                let across = Vec2::new(x + turn * ball.spin * 0.06, 0.0);
                self.disc(
                    "#0b0b18",
                    ball.at + across,
                    height + up + turn * 0.11,
                    0.012,
                );
            }
        }
    }
}

/// How far below the lane's surface something lies: in a gutter, or falling into the pit.
fn drop_at(at: Vec2) -> f32 {
    (at.x.abs() - LANE_HALF_WIDTH).clamp(0.0, 0.045) + (at.y - PIT).clamp(0.0, 1.0) * 0.1
}
