//! What no game needs in order to be played, such as solvers, records and printing, is cut out
//! of the first download. A function marked `#[wasm_split(extras)]` becomes `async`, and all that
//! only such functions reach moves to one file, which is fetched when one of them is first called.

use std::pin::Pin;

use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;
pub use wasm_split_helpers::wasm_split;

use super::{
    reactive::when,
    widgets::{ErrorLine, Refusal},
};
use crate::{i18n::shell as t, platform::task::Task};

#[wasm_split(extras, fallible)]
fn fetch() -> Result<(), SplitLoaderError> {
    Ok(())
}

/// Await this before a split function, which would panic where the file can't be fetched.
pub async fn load() -> Result<(), Refusal> {
    fetch().await.map_err(|_| t::EXTRAS_MISSING.into())
}

/// Shows the view of a split function once it is there.
pub fn later(view: impl Future<Output = AnyView> + 'static) -> AnyView {
    boxed(Box::pin(view))
}

fn boxed(view: Pin<Box<dyn Future<Output = AnyView>>>) -> AnyView {
    let (built, is_built, error) = (
        StoredValue::new_local(None),
        RwSignal::new(false),
        RwSignal::new(None),
    );
    run(Task::new(), error, async move {
        built.set_value(Some(view.await));
        is_built.set(true);
    });
    view! {
        <ErrorLine error />
        {when(move || is_built.get(), move || built.write_value().take().into_any())}
    }
    .into_any()
}

/// Calls a split function from an event handler. `error` says so where it can't be fetched.
pub fn run(task: Task, error: RwSignal<Option<Refusal>>, call: impl Future<Output = ()> + 'static) {
    run_boxed(task, error, Box::pin(call));
}

fn run_boxed(
    task: Task,
    error: RwSignal<Option<Refusal>>,
    call: Pin<Box<dyn Future<Output = ()>>>,
) {
    task.run(ScopedFuture::new_untracked(async move {
        match load().await {
            Ok(()) => call.await,
            Err(why) => error.set(Some(why)),
        }
    }));
}
