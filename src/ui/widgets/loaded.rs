//! A view that needs something which takes time.

use futures::{FutureExt, future::LocalBoxFuture};
use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

use super::Button;
use crate::{
    i18n::{Text, shell as t},
    platform::task::Task,
    ui::route,
};

/// Shows its children once the future has its value, at once where it already does. Where it
/// fails, it says why, and offers to open the screen again.
#[component]
pub fn Loaded<Value, View>(
    future: impl Future<Output = Result<Value, Text>> + 'static,
    children: impl FnOnce(Value) -> View + 'static,
) -> impl IntoView
where
    Value: 'static,
    View: IntoView + 'static,
{
    let ready = |value| -> Build { Box::new(|| children(value).into_any()) };
    when_loaded(future.map(|outcome| outcome.map(ready)).boxed_local())
}

type Build = Box<dyn FnOnce() -> AnyView>;

/// Not generic, so that it is compiled once.
fn when_loaded(mut future: LocalBoxFuture<'static, Result<Build, Text>>) -> AnyView {
    let outcome = RwSignal::new_local((&mut future).now_or_never());
    if outcome.read_untracked().is_none() {
        Task::new().run(async move { outcome.set(Some(future.await)) });
    }
    let show = move || {
        outcome.track();
        let taken = outcome.write_untracked().take();
        match taken {
            Some(Ok(build)) => untrack(build),
            Some(Err(why)) => view! {
                <p class="error" role="alert" data-testid="game-error">{why}</p>
                <div><Button id="retry-button" label=t::TRY_AGAIN on_press=route::revisit /></div>
            }
            .into_any(),
            None => view! { <p class="loading">{t::LOADING}</p> }.into_any(),
        }
    };
    show.into_any()
}

/// What the function behind a `Fetched` returns.
pub type LatePanel<Props> = Result<fn(Props) -> AnyView, SplitLoaderError>;

/// A panel whose code comes on first use, from a `#[wasm_split]` function that returns its view.
#[component]
pub fn Fetched<Props: 'static>(
    view: impl Future<Output = LatePanel<Props>> + 'static,
    props: Props,
) -> impl IntoView {
    let future = view.map(|fetched| fetched.map_err(|_| t::NOT_DOWNLOADED));
    let children = |view: fn(Props) -> AnyView| view(props);
    view! { <Loaded future children /> }
}
