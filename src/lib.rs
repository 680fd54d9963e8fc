//! Fliperama: five classic games in one single-page app. `docs/architecture.md` is the map.

// Without the screens, much of the crate has no caller; the app's own build finds dead code.
#![cfg_attr(
    any(not(target_arch = "wasm32"), feature = "worker"),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "bench")]
pub mod bench;
mod engine;
mod games;
mod i18n;
#[cfg(all(target_arch = "wasm32", not(feature = "worker")))]
mod platform;
#[cfg(all(target_arch = "wasm32", not(feature = "worker")))]
mod ui;

#[cfg(any(not(target_arch = "wasm32"), feature = "worker"))]
pub use games::minefield::recordings::read::answer as answer_recording;
pub use games::spreadsheets::answer as answer_sheets;
#[cfg(all(target_arch = "wasm32", not(feature = "worker")))]
pub use ui::run;
