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
    ui::format,
};

#[component]
pub fn BalanceReport(library: Library) -> impl IntoView {
    let deck = library.current.get_untracked().deck.clone();
    let (odds, mut job) = (RwSignal::new(None), Balance::new(deck.clone()));
    Task::new()
        .run(async move { odds.set(Some(task::in_slices("trunfo-balance", &mut job).await)) });
    move || {
        odds.get()
            .map(|odds| view! { <BalanceTable deck=deck.clone() odds /> })
    }
}

#[component]
fn BalanceTable(deck: Deck, odds: Vec<Odds>) -> impl IntoView {
    let rated = || deck.cards.iter().zip(&odds);
    let hopeless: Vec<&str> = rated()
        .filter(|(_, odds)| odds.never_wins())
        .map(|(card, _)| card.name.as_str())
        .collect();
    let verdict = match hopeless.len() {
        0 => t::ALL_CAN_WIN.get().into(),
        count => t::NEVER_WIN.with(&[&count, &hopeless.join(", ")]),
    };
    let rows = rated().map(|(card, &odds)| {
        let best_attribute = if odds.never_wins() || card.trunfo {
            "—".into()
        } else {
            words::attribute_name(&deck.header, odds.best_attribute)
        };
        view! {
            <tr data-testid="balance-row">
                <th scope="row">{card.name.clone()}</th>
                <td>{best_attribute}</td>
                <ChanceCell chance=odds.leading />
                <ChanceCell chance=odds.any_attribute />
            </tr>
        }
    });
    let rows = rows.collect_view();
    view! {
        <div class="stack balance">
            <p>{t::BALANCE_HOW}</p>
            <b data-testid="balance-verdict">{verdict}</b>
            <table>
                <tr>
                    <th scope="col">{t::CARD}</th>
                    <th scope="col">{t::BEST_ATTRIBUTE}</th>
                    <th scope="col">{t::WITH_BEST}</th>
                    <th scope="col">{t::WITH_ANY}</th>
                </tr>
                {rows}
            </table>
        </div>
    }
}

#[component]
fn ChanceCell(chance: f64) -> impl IntoView {
    let percent = chance * 100.0;
    let bar = format!("{}%", percent as usize);
    view! { <td class="chance" style=("--chance", bar)>{format::number(percent, 1) + "%"}</td> }
}
