//! "Jogar": the deck shuffled and turned a card at a time, to play against someone at the table.

use leptos::prelude::*;

use super::{card::card_face, library::Library};
use crate::{
    engine::Id,
    i18n::{shell, trunfo as t},
    platform::chance,
    ui::{
        reactive::{effect, fresh, when},
        widgets::{Button, focus},
    },
};

#[component]
pub fn Draw(library: Library) -> impl IntoView {
    let (shuffled, position) = (RwSignal::new(Vec::<Id>::new()), RwSignal::new(0));
    let shuffle = move || {
        let mut ids = library.current.get().card_ids.clone();
        chance::rng().shuffle(&mut ids);
        shuffled.set(ids);
        position.set(0);
    };
    // Cards deleted since the shuffle drop out.
    let pile = move || {
        let (saved, mut ids) = (library.current.get(), shuffled.get());
        ids.retain(|&id| saved.card(id).is_some());
        ids
    };
    let turned = move || (position.get() + 1).min(pile().len());
    let card = move || {
        let saved = library.current.get();
        let card = turned()
            .checked_sub(1)
            .and_then(|at| saved.card(pile()[at]));
        card.map(|card| card_face(&saved.deck.header, card, None))
            .into_any()
    };
    // One button has both jobs, so that it keeps the focus from the first card to the last.
    let is_last = move || turned() == pile().len();
    let step_id = move || {
        if is_last() {
            "restart-button"
        } else {
            "next-card-button"
        }
    };
    let step_label = move || if is_last() { t::RESTART } else { t::NEXT_CARD }.get();
    let step = move |_| {
        if is_last() {
            shuffle()
        } else {
            position.set(turned())
        }
    };
    let close = move || {
        shuffled.set(Vec::new());
        focus("[data-testid=play-button]");
    };
    let panel = move || {
        effect(|| focus(".draw .primary"));
        view! {
            <div class="draw">
                <div data-testid="drawn-card" aria-live="polite">{fresh(card)}</div>
                <div class="stack">
                    <p data-testid="draw-position">{move || t::DRAWN.with(&[&turned(), &pile().len()])}</p>
                    <button type="button" class="primary" data-testid=step_id on:click=step>{step_label}</button>
                    <Button id="draw-close" label=shell::CLOSE on_press=close />
                </div>
            </div>
        }
        .into_any()
    };
    view! {
        <Button
            id="play-button"
            label=t::PLAY
            icon="play"
            menu=true
            disabled=move || library.current.get().card_ids.is_empty()
            on_press=shuffle
        />
        {when(move || turned() > 0, panel)}
    }
}
