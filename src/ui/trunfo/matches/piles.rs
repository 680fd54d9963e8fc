//! How many cards each player holds, and how many wait in the pot.

use leptos::prelude::*;

use super::{screen::Screen, words};
use crate::{games::trunfo::matches::Match, i18n::trunfo_match as t, ui::reactive::fresh};

pub fn view(screen: Screen) -> AnyView {
    fresh(move || screen.game.with(piles).into_any())
}

fn piles(game: &Match) -> AnyView {
    let players = &game.setup().players;
    let seats = (0..players.len()).map(|seat| {
        let leads = game.leader() == Some(seat);
        pile(
            "match-pile",
            words::name(players, seat),
            game.pile(seat).size(),
            leads,
        )
    });
    let mut piles: Vec<_> = seats.collect();
    piles.push(pile("match-pot", t::POT.with(&[]), game.pot(), false));
    view! { <div class="match-piles">{piles}</div> }.into_any()
}

fn pile(id: &'static str, name: String, cards: usize, leads: bool) -> AnyView {
    let mut spoken = t::CARDS.with(&[&cards]);
    if leads {
        spoken = format!("{spoken}, {}", t::LEADS.get());
    }
    view! {
        <p class=if leads { "match-pile leads" } else { "match-pile" } data-testid=id data-cards=cards.to_string()>
            <span>{name + " "}</span>
            <b>{cards.to_string()}</b>
            <span class="sr-only">{spoken}</span>
        </p>
    }
    .into_any()
}
