//! The spreadsheet worker, which is fetched on first use.

use js_sys::{Promise, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker};

/// Ending the worker frees what a large file took, and stops a read that was cancelled.
struct Running(Worker);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// The worker's answer to one request; `None` where it could not be loaded, or crashed.
pub async fn ask(request: &[u8]) -> Option<Vec<u8>> {
    let script = document()
        .query_selector("meta[name=sheets-worker]")
        .ok()??;
    let worker = Running(Worker::new(&script.get_attribute("content")?).ok()?);
    let answered = Promise::new(&mut |resolve, reject| {
        worker.0.set_onmessage(Some(&resolve));
        worker.0.set_onerror(Some(&reject));
    });
    worker.0.post_message(&Uint8Array::from(request)).ok()?;
    let message: MessageEvent = JsFuture::from(answered).await.ok()?.unchecked_into();
    Some(message.data().dyn_ref::<Uint8Array>()?.to_vec())
}
