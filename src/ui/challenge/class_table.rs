//! The standings of a class: a line each, in a dialog that has room for them all.

use leptos::prelude::*;

use super::words;
use crate::{
    engine::challenge::table::{self, Row},
    i18n::challenge as t,
    ui::{format, widgets::Checkbox},
};

/// Where the fewest moves are known, it opens in the order of moves.
#[component]
pub fn ClassTable(rows: Vec<Row>, par: Option<usize>) -> impl IntoView {
    let is_by_moves = RwSignal::new(par.is_some());
    let line = move |(place, Row { run, .. }): (usize, Row)| {
        view! {
            <tr data-testid="class-row" data-name=run.link.name.clone()>
                <td>{place}</td>
                <th scope="row"><bdi>{format::player(&run.link.name)}</bdi></th>
                <td>{words::joined([words::moves_against(&run, par), words::help(&run)])}</td>
                <td>{words::result(&run)}</td>
            </tr>
        }
    };
    let lines = move || {
        let placed = match is_by_moves.get() {
            true => table::by_moves(rows.clone()),
            false => table::places(&rows).into_iter().zip(rows.clone()).collect(),
        };
        placed.into_iter().map(line).collect_view()
    };
    view! {
        {par.map(|_| view! {
            <Checkbox id="class-by-moves" label=t::BY_MOVES checked=is_by_moves on_change=move |is_on| is_by_moves.set(is_on) />
        })}
        <table class="class-table" tabindex="0" aria-label=t::STANDINGS><tbody>{lines}</tbody></table>
    }
}
