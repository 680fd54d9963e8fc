//! Keeps the screen on while a real game is being scored.

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::platform::{events::listen, task};

#[wasm_bindgen]
extern "C" {
    /// Throws where there is no wake lock, as on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Released when dropped, even if the browser has yet to grant it.
struct Lock(Promise);

impl Drop for Lock {
    fn drop(&mut self) {
        let granted = JsFuture::from(self.0.clone());
        task::detach(async {
            if let Ok(sentinel) = granted.await {
                sentinel.unchecked_into::<Sentinel>().release();
            }
        });
    }
}

pub fn keep_awake(wanted: Memo<bool>) {
    let (held, returned) = (StoredValue::new_local(None::<Lock>), Trigger::new());
    // The browser takes the lock back whenever the tab is hidden.
    listen(
        &document(),
        "visibilitychange",
        move |_: &web_sys::Event| returned.notify(),
    );
    Effect::new(move || {
        returned.track();
        let asked = (wanted.get() && !document().hidden())
            .then(|| request("screen").ok())
            .flatten();
        // A refusal, as on a low battery, must not surface as an unhandled rejection.
        drop(asked.clone().map(JsFuture::from));
        held.set_value(asked.map(Lock));
    });
}
