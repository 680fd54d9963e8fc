//! The lane's canvas, which takes the shape of its place on the screen.

use leptos::{html::Canvas, prelude::*};
use wasm_bindgen::JsCast;

use super::scene::{self, Shot};
use crate::{
    games::bowling::{conditions::Cover, contest::MAX_PLAYERS, physics::Vec2},
    platform::events::on_resize,
};

/// More would cost a slow phone its frame rate.
const MAX_PIXELS: f64 = 400_000.0;
const SEAT_COLOURS: [&str; MAX_PLAYERS as usize] = [
    "#1d4ed8", "#b91c1c", "#047857", "#7e22ce", "#c2410c", "#0e7490",
];

/// The house's ball has its bowler's colour.
pub fn ball_colour(seat: u8, cover: Cover) -> &'static str {
    match cover {
        Cover::House => SEAT_COLOURS[usize::from(seat)],
        Cover::Plastic => "#f472b6",
        Cover::Urethane => "#374151",
        Cover::Reactive => "#65a30d",
    }
}

#[derive(Clone, Copy)]
pub struct LanePicture {
    pub canvas: NodeRef<Canvas>,
    resized: Trigger,
}

impl LanePicture {
    pub fn new() -> Self {
        Self {
            canvas: NodeRef::new(),
            resized: Trigger::new(),
        }
    }

    /// Call where the canvas is made.
    pub fn follow_size(self) {
        Effect::new(move || {
            let Some(canvas) = self.canvas.get() else {
                return;
            };
            on_resize(&[&canvas.clone()], move || {
                let (width, height) = (
                    f64::from(canvas.client_width()),
                    f64::from(canvas.client_height()),
                );
                let scale =
                    (window().device_pixel_ratio()).min((MAX_PIXELS / (width * height)).sqrt());
                canvas.set_width((width * scale).round().max(1.0) as u32);
                canvas.set_height((height * scale).round().max(1.0) as u32);
                self.resized.notify();
            });
        });
    }

    /// A new size wipes the picture.
    pub fn track(self) {
        self.canvas.track();
        self.resized.track();
    }

    pub fn paint(self, shot: &Shot) {
        if let Some(canvas) = self.canvas.get_untracked()
            && let Ok(Some(context)) = canvas.get_context("2d")
        {
            let size = Vec2::new(canvas.width() as f32, canvas.height() as f32);
            scene::paint(context.unchecked_ref(), size, shot);
        }
    }
}
