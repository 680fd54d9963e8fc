//! Keeps the screen on while a real game is being scored.

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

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
    let (held, ask_again) = (StoredValue::new_local(None::<Lock>), Trigger::new());
    let was_refused = StoredValue::new(false);
    // The browser takes the lock back whenever the tab is hidden.
    listen(&document(), "visibilitychange", move |_: &Event| {
        ask_again.notify()
    });
    // WebKit grants it only just after a press, so not on a reload or a return to the tab.
    listen(&window(), "click", move |_: &Event| {
        if was_refused.get_value() {
            ask_again.notify();
        }
    });
    Effect::new(move || {
        ask_again.track();
        was_refused.set_value(false);
        let asked = (wanted.get() && !document().hidden())
            .then(|| request("screen").ok())
            .flatten();
        if let Some(answer) = asked.clone().map(JsFuture::from) {
            task::detach(async move {
                if answer.await.is_err() {
                    was_refused.try_set_value(true);
                }
            });
        }
        held.set_value(asked.map(Lock));
    });
}
