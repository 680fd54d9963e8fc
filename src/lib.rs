//! Fliperama: five classic games in one single-page app. `docs/architecture.md` is the map.

// The native build holds the rules without the screens that call them; the wasm build finds dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(feature = "bench")]
pub mod bench;
mod engine;
mod games;
