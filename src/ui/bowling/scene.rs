//! Paints the lane in perspective, from a camera that follows the ball to the pins.

use std::f64::consts::TAU;

use web_sys::CanvasRenderingContext2d;

use crate::games::bowling::{
    conditions::{OIL_FADE, Oil},
    physics::{
        BALL_RADIUS, Delivery, GUTTER_WIDTH, LANE_HALF_WIDTH, LANE_LENGTH, PIN_HEIGHT, PIN_RADIUS,
        PIT, Pin, Rolling, Vec2,
    },
    playback::Sweep,
};

/// In widths of the picture. A long lens, so that the pins can be told apart from the foul line.
const FOCAL: f32 = 4.92;
/// How far behind the foul line the camera waits, and how far past it the camera stops.
const CAMERA_BEHIND: f32 = 9.0;
const CAMERA_PAST: f32 = 11.0;
/// Nothing nearer to the camera than this is in the picture.
const NEAR: f32 = 2.0;
const OUTER: f32 = LANE_HALF_WIDTH + GUTTER_WIDTH;
const BACK: f32 = PIT + 0.35;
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

/// One picture of the lane.
pub struct Shot<'a> {
    pub delivery: &'a Delivery,
    pub sweep: Option<Sweep>,
    /// The path to mark on the lane while the player aims.
    pub guide: &'a [Rolling],
    pub ball_colour: &'a str,
    pub is_close_up: bool,
}

struct Scene<'a> {
    canvas: &'a CanvasRenderingContext2d,
    size: Vec2,
    focal: f32,
    camera_y: f32,
    camera_height: f32,
    horizon: f32,
}

/// `size` is the canvas's, in pixels. The lane fills it, whatever its shape.
pub fn paint(canvas: &CanvasRenderingContext2d, size: Vec2, shot: &Shot) {
    let Shot {
        delivery, sweep, ..
    } = *shot;
    let scene = Scene::new(canvas, size, shot);
    scene.alley(delivery.bumpers, delivery.ball.oil);
    for ball in shot.guide.iter().step_by(14) {
        scene.disc("#16307a", ball.at, 0.0, 0.012);
    }

    // Far things first.
    let mut pins: Vec<&Pin> = delivery.pins.iter().filter(|pin| pin.at.y < BACK).collect();
    pins.sort_by(|one, other| other.at.y.total_cmp(&one.at.y));
    let (behind, ahead) = pins.split_at(pins.partition_point(|pin| pin.at.y > delivery.ball.at.y));
    let lift = sweep.map_or(0.0, |sweep| sweep.lift);
    behind.iter().for_each(|pin| scene.pin(pin, lift));
    scene.ball(&delivery.ball, shot.ball_colour);
    ahead.iter().for_each(|pin| scene.pin(pin, lift));
    sweep.into_iter().for_each(|sweep| scene.sweep(sweep));
}

impl<'a> Scene<'a> {
    /// The camera waits where the foul line is at the foot of the picture and the pins near its top.
    fn new(canvas: &'a CanvasRenderingContext2d, size: Vec2, shot: &Shot) -> Self {
        let width = size.x.min(size.y * 4.0 / 3.0);
        let focal = FOCAL * width;
        let (foul_line, far_pins) = (size.y - 0.02 * width, 0.17 * width);
        let scales = focal / CAMERA_BEHIND - focal / (CAMERA_BEHIND + LANE_LENGTH);
        let waiting_height = (foul_line - far_pins) / scales;
        let (progress, last_y, last_height) = match shot.is_close_up {
            true => (1.0, CAMERA_PAST + 1.6, 0.5),
            false => (
                (shot.delivery.ball.at.y / 17.4).clamp(0.0, 1.0),
                CAMERA_PAST,
                waiting_height * 0.58,
            ),
        };
        let between = |first: f32, last: f32| first + (last - first) * progress;
        let (camera_y, camera_height) = (
            between(-CAMERA_BEHIND, last_y),
            between(waiting_height, last_height),
        );
        let pins = between(far_pins, size.y / 2.0 + 0.22 * width);
        Self {
            canvas,
            size,
            focal,
            camera_y,
            camera_height,
            horizon: pins - camera_height * focal / (LANE_LENGTH - camera_y),
        }
    }

    /// A point of the picture, and the pixels that a metre takes there.
    fn project(&self, at: Vec2, height: f32) -> (Vec2, f32) {
        let scale = self.focal / (at.y - self.camera_y).max(NEAR);
        let y = self.horizon + (self.camera_height - height) * scale;
        (Vec2::new(self.size.x / 2.0 + at.x * scale, y), scale)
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

    fn alley(&self, bumpers: bool, oil: Oil) {
        let (whole, half) = ([-2.0, PIT], LANE_HALF_WIDTH);
        self.begin("#1b1836");
        self.canvas
            .fill_rect(0.0, 0.0, self.size.x.into(), self.size.y.into());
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
        self.oil(oil);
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

    /// A blue sheen, which narrows to a point where it thins out.
    fn oil(&self, oil: Oil) {
        let (half, end) = (LANE_HALF_WIDTH, oil.length());
        let tip = [0.0, (end + OIL_FADE).min(LANE_LENGTH - 0.3), 0.0];
        let outline = [
            [-half, 0.0, 0.0],
            [half, 0.0, 0.0],
            [half, end, 0.0],
            tip,
            [-half, end, 0.0],
        ];
        self.polygon("#79c2ffb4", &outline);
    }

    fn sweep(&self, Sweep { y, height, .. }: Sweep) {
        for side in [-1.0, 1.0] {
            let arm = [
                (OUTER, height),
                (OUTER - 0.03, height),
                (OUTER - 0.03, 0.56),
                (OUTER, 0.56),
            ];
            self.polygon("#8d93a8", &arm.map(|(x, height)| [side * x, y, height]));
        }
        self.banner("#2c3148", OUTER, y, [height, height + 0.12]);
        self.banner("#f9a620", OUTER, y, [height + 0.05, height + 0.07]);
    }

    /// A flat outline along its spine, with balls at belly and head so that it is round from any side.
    fn pin(&self, pin: &Pin, lift: f32) {
        let lift = if pin.lean == 0.0 { lift } else { 0.0 };
        self.fade_into_pit(pin.at);
        let upright = 1.0 - pin.lean * pin.lean;
        let middle =
            PIN_RADIUS + (PIN_HEIGHT / 2.0 - PIN_RADIUS) * upright - drop_at(pin.at) + lift;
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
        self.canvas.set_global_alpha(1.0);
    }

    fn fade_into_pit(&self, at: Vec2) {
        let depth = ((at.y - PIT) / (BACK - PIT)).clamp(0.0, 1.0);
        self.canvas.set_global_alpha((1.0 - depth).into());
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
