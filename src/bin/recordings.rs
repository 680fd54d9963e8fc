//! The worker that reads Minesweeper recordings. `web/recordings.ts` passes it each request from the page.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    fliperama::answer_recording(request)
}

fn main() {}
