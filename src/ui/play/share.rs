//! Share links: the button, and the panel that holds the address.

use leptos::{html, prelude::*};

use super::Controls;
use crate::{
    engine::{codec::Unreadable, link},
    i18n::play as t,
    platform::task::Task,
    ui::{
        extras::{later, wasm_split},
        format,
        reactive::{effect, when},
        route::Route,
        widgets::{Button, Checkbox},
    },
};

/// Belongs in a `.toolbar`, where its panel takes a row of its own.
#[component]
pub fn ShareButton(
    #[prop(into)] game: Controls,
    /// The screen that opens the link, where that is not this one.
    #[prop(optional)]
    route: Option<Route>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let has_game = move || game.facts().id.is_some();
    let panel = move || later(panel(game, route.clone().unwrap_or_else(Route::here), open));
    view! {
        <Button id="share-button" label=t::SHARE icon="share" class="compact" menu=true disabled=move || !has_game() on_press=move || open.set(true) />
        {when(move || open.get() && has_game(), panel)}
    }
}

#[wasm_split(extras)]
fn panel(game: Controls, route: Route, open: RwSignal<bool>) -> AnyView {
    let is_puzzle = game.parts().is_puzzle;
    let with_moves = RwSignal::new(!is_puzzle);
    let fragment = Signal::derive(move || {
        game.track();
        game.driver().link(with_moves.get())
    });
    let moves_box = move || {
        view! { <Checkbox id="share-moves" label=t::SHARE_MOVES checked=with_moves on_change=move |on| with_moves.set(on) /> }
            .into_any()
    };
    view! { <SharePanel route fragment open>{is_puzzle.then(moves_box)}</SharePanel> }.into_any()
}

#[component]
pub fn SharePanel(
    route: Route,
    /// From `engine::link`.
    fragment: Signal<Result<String, Unreadable>>,
    open: RwSignal<bool>,
    children: Children,
) -> impl IntoView {
    let url = Memo::new(move |_| {
        fragment
            .get()
            .map(|fragment| route.share_url(&fragment))
            .unwrap_or_default()
    });
    let (input, copied, copying) = (
        NodeRef::<html::Input>::new(),
        RwSignal::new(false),
        Task::new(),
    );
    effect(move || {
        url.read();
        copied.set(false);
    });
    let select = move || {
        if let Some(input) = input.get_untracked() {
            input.select();
        }
    };
    let copy = move || {
        select();
        // Plain HTTP has no clipboard; there the selected link is ready for the player to copy.
        let clipboard = window().navigator().clipboard();
        if !clipboard.is_undefined() {
            let written = wasm_bindgen_futures::JsFuture::from(clipboard.write_text(&url.get()));
            copying.run(async move { copied.set(written.await.is_ok()) });
        }
    };
    let too_long = || {
        let limit = format::number(link::LIMIT as f64, 0);
        view! { <p class="error" role="alert">{t::SHARE_TOO_LONG.message(&[&limit])}</p> }
            .into_any()
    };
    view! {
        <div class="share">
            <input
                node_ref=input
                type="text"
                readonly
                data-testid="share-link"
                aria-label=t::SHARE_LINK
                prop:value=move || url.get()
                on:focus=move |_| select()
            />
            <Button id="share-copy-button" label=move || if copied.get() { t::COPIED.get() } else { t::COPY.get() } on_press=copy />
            <Button label=crate::i18n::shell::CLOSE icon="close" class="icon-only" on_press=move || open.set(false) />
            {children()}
            {when(move || url.get().is_empty(), too_long)}
        </div>
    }
}
