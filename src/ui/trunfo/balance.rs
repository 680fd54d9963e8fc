//! The balance report: each card's chance to win a round.

use leptos::prelude::*;

use super::{library::Library, words};
use crate::{
    games::trunfo::{
        balance::{Balance, Odds},
        deck::Deck,
    },
    i18n::trunfo as t,
    platform::task::{self, Task},
    ui::{extras::wasm_split, format, reactive::when},
};

#[wasm_split(extras)]
pub fn report(library: Library) -> AnyView {
    let deck = library.current.get_untracked().deck.clone();
    let (odds, mut job) = (RwSignal::new(Vec::new()), Balance::new(deck.clone()));
    Task::new().run(async move { odds.set(task::in_slices("trunfo-balance", &mut job).await) });
    when(
        move || !odds.read().is_empty(),
        move || table(&deck, &odds.get()),
    )
}

fn table(deck: &Deck, odds: &[Odds]) -> AnyView {
    let rated = || deck.cards.iter().zip(odds);
    let hopeless: Vec<String> = rated()
        .filter(|(_, odds)| odds.never_wins())
        .map(|(card, _)| card.name.clone())
        .collect();
    let verdict = match hopeless.len() {
        0 => t::ALL_CAN_WIN.get().into(),
        count => t::NEVER_WIN.with(&[&count, &hopeless.join(", ")]),
    };
    let chance = |chance: f64| {
        view! { <td class="chance" style=("--chance", format!("{}%", (chance * 100.0) as usize))>{format::number(chance * 100.0, 1) + "%"}</td> }.into_any()
    };
    let rows = rated().map(|(card, odds)| {
        let best = match odds.never_wins() || card.trunfo {
            true => "—".into(),
            false => words::attribute_name(&deck.header, odds.best_attribute),
        };
        view! {
            <tr data-testid="balance-row">
                <th scope="row">{card.name.clone()}</th>
                <td>{best}</td>
                {chance(odds.leading)}
                {chance(odds.any_attribute)}
            </tr>
        }
        .into_any()
    });
    let headings = [t::CARD, t::BEST_ATTRIBUTE, t::WITH_BEST, t::WITH_ANY]
        .map(|text| view! { <th scope="col">{text}</th> }.into_any());
    view! {
        <div class="stack balance">
            <p>{t::BALANCE_HOW}</p>
            <b data-testid="balance-verdict">{verdict}</b>
            <table>
                <tr>{Vec::from(headings)}</tr>
                {rows.collect_view()}
            </table>
        </div>
    }
    .into_any()
}
