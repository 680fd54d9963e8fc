//! Work that takes time: it never freezes the page, and never outlives its component.

use futures::future::{AbortHandle, Abortable, LocalBoxFuture};
use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

use super::clock;
use crate::engine::job::Job;

/// Leaves half of a frame for input and paint.
const SLICE_MS: f64 = 8.0;

struct AbortOnDrop(AbortHandle);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Runs one future at a time. A new one, or dropping the component, cancels the last.
#[derive(Clone, Copy)]
pub struct Task(StoredValue<Option<AbortOnDrop>>);

impl Task {
    pub fn new() -> Self {
        Self(StoredValue::new(None))
    }

    pub fn run(self, work: impl Future<Output = ()> + 'static) {
        self.run_boxed(Box::pin(work));
    }

    /// Not generic, so that it is compiled once.
    fn run_boxed(self, work: LocalBoxFuture<'static, ()>) {
        let (handle, registration) = AbortHandle::new_pair();
        self.0.try_set_value(Some(AbortOnDrop(handle)));
        detach(async {
            let _ = Abortable::new(work, registration).await;
        });
    }

    pub fn cancel(self) {
        self.0.try_set_value(None);
    }
}

/// Runs to the end whatever the player does next, so it must not read a component's signals.
pub fn detach(work: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(work);
}

pub async fn sleep(ms: u32) {
    gloo_timers::future::TimeoutFuture::new(ms).await;
}

/// Runs a job in slices. `name` labels its whole span for profilers and `make bench`.
pub async fn in_slices<T>(name: &str, job: &mut dyn Job<Output = T>) -> T {
    let started = clock::stopwatch();
    loop {
        let deadline = clock::stopwatch() + SLICE_MS;
        while clock::stopwatch() < deadline {
            if let Some(output) = job.step() {
                clock::report_span(name, started);
                return output;
            }
        }
        yield_to_browser().await;
    }
}

/// A message comes back at once, where a nested timeout waits 4 ms.
async fn yield_to_browser() {
    let Ok(channel) = MessageChannel::new() else {
        return sleep(0).await;
    };
    let delivered = Promise::new(&mut |resolve, _| {
        channel.port1().set_onmessage(Some(&resolve));
        let _ = channel.port2().post_message(&JsValue::NULL);
    });
    let _ = JsFuture::from(delivered).await;
    channel.port1().close();
}
