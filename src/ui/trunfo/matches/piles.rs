//! How many cards each player holds, and how many wait in the pot.

use leptos::prelude::*;

use super::words;
use crate::{games::trunfo::matches::Match, i18n::trunfo_match as t, ui::play::Game};

#[component]
pub fn Piles(game: Game<Match>) -> impl IntoView {
    let piles = |game: &Match| {
        let players = &game.setup().players;
        let seats = (0..players.len()).map(|seat| {
            let (name, leads) = (words::name(players, seat), game.leader() == Some(seat));
            view! { <Pile id="match-pile" name cards=game.pile(seat).size() leads /> }
        });
        view! {
            {seats.collect_view()}
            <Pile id="match-pot" name=t::POT.get().into() cards=game.pot() leads=false />
        }
    };
    view! { <div class="match-piles">{move || game.with(piles)}</div> }
}

#[component]
fn Pile(id: &'static str, name: String, cards: usize, leads: bool) -> impl IntoView {
    let spoken = move || {
        let count = t::CARDS.with(&[&cards]);
        if leads {
            format!("{count}, {}", t::LEADS.get())
        } else {
            count
        }
    };
    view! {
        <p class=if leads { "match-pile leads" } else { "match-pile" } data-testid=id data-cards=cards>
            <span>{name + " "}</span>
            <b>{cards}</b>
            <span class="sr-only">{spoken}</span>
        </p>
    }
}
