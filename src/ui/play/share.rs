//! Share links: the button, and the panel that holds the address.

use leptos::{html, prelude::*};

use super::Controls;
use crate::{
    engine::{codec::Unreadable, link},
    i18n::play as t,
    platform::task::Task,
    ui::{
        format,
        route::Route,
        shell::Section,
        widgets::{Button, Checkbox, Show, revealed},
    },
};

#[component]
pub fn ShareButton(#[prop(into)] game: Controls) -> impl IntoView {
    let open = move || {
        game.panels.is_sharing.set(true);
        game.panels.show_board();
    };
    view! { <Button id="share-button" label=t::SHARE icon="share" menu=Section::Files once=true disabled=move || game.facts().id.is_none() on_press=open /> }
}

#[component]
pub(super) fn GameLink(game: Controls) -> impl IntoView {
    let is_puzzle = game.genre.is_timed();
    let with_moves = RwSignal::new(!is_puzzle);
    let fragment = Signal::derive(move || {
        game.game()
            .ok_or(Unreadable::Damaged)?
            .link(with_moves.get())
    });
    let what_it_sends = move || match game.facts() {
        facts if !with_moves.get() || facts.cursor == 0 => t::SENDS_START.with(&[]),
        facts if facts.is_over() => t::SENDS_END.with(&[]),
        facts => t::SENDS_POSITION.with(&[&facts.cursor]),
    };
    view! {
        <SharePanel route=Route::here() fragment open=game.panels.is_sharing>
            <p data-testid="share-position" aria-live="polite">{what_it_sends}</p>
            <Show when=move || is_puzzle>
                <Checkbox id="share-moves" label=t::SHARE_MOVES checked=with_moves on_change=move |on| with_moves.set(on) />
            </Show>
        </SharePanel>
    }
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
    Effect::new(move || {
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
    };
    view! {
        <div class="share" node_ref=revealed()>
            <input
                node_ref=input
                type="text"
                readonly
                data-testid="share-link"
                aria-label=t::SHARE_LINK
                prop:value=move || url.get()
                on:focus=move |_| select()
            />
            <Button id="share-copy-button" label=move || if copied.get() { t::COPIED.get() } else { t::COPY.get() } class="primary" on_press=copy />
            <Button label=crate::i18n::shell::CLOSE icon="close" class="icon-only" once=true on_press=move || open.set(false) />
            {children()}
            <Show when=move || url.read().is_empty()>{too_long()}</Show>
        </div>
    }
}
