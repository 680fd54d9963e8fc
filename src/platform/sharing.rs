//! Handing a text to another app: through the device's share sheet, or the clipboard.

use js_sys::{Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

pub fn has_share_sheet() -> bool {
    Reflect::has(&window().navigator(), &"share".into()) == Ok(true)
}

/// False where the sheet failed. Closing it is no failure.
pub async fn open_share_sheet(text: &str) -> bool {
    let data = web_sys::ShareData::new();
    data.set_text(text);
    let shared = JsFuture::from(window().navigator().share_with_data(&data)).await;
    shared.err().is_none_or(|error| {
        Reflect::get(&Object::from(error), &"name".into()) == Ok("AbortError".into())
    })
}

/// False where the browser refuses, or has no clipboard, as on plain HTTP.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
