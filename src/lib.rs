//! Fliperama: five classic games in one single-page app. `docs/architecture.md` is the map.

// The native build holds the rules without the screens that call them; the wasm build finds dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(feature = "bench")]
pub mod bench;
mod engine;
mod games;
mod i18n;
#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
pub use {games::trunfo::sheets::answer as answer_sheets, ui::run};
