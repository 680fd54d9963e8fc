//! The figures of a finished game, and the way to try its board again.

use leptos::prelude::*;

use super::{
    board,
    field::{Field, scroll_to_board},
};
use crate::{
    games::minefield::Minefield,
    i18n::{Text, minefield as t, play},
    ui::{
        extras::{later, wasm_split},
        format,
        play::Source,
        reactive::{fresh, when},
        widgets::{Button, focus},
    },
};

pub fn summary(field: Field) -> AnyView {
    when(
        move || field.game().facts().is_over(),
        move || later(figures(field)),
    )
}

#[wasm_split(extras)]
fn figures(field: Field) -> AnyView {
    let game = field.game();
    let retry = move || {
        if let Some(deal) = game.with(Minefield::deal_again) {
            scroll_to_board();
            game.start(deal, Source::Chosen);
            focus(board::CURSOR);
        }
    };
    fresh(move || {
        let finished = game.with_session(|session| {
            let state = session.state();
            Some((state.bbbv()?, state.clicks(), session.elapsed_ms))
        });
        let Some((bbbv, clicks, elapsed_ms)) = finished.flatten() else {
            return ().into_any();
        };
        let figure = |label: Text, id: &'static str, value: String| {
            let count = |count: usize| (id == "mine-3bv").then(|| count.to_string());
            view! {
                <div>
                    <dt>{label}</dt>
                    <dd data-testid=id data-total=count(bbbv.total) data-solved=count(bbbv.solved)>{value}</dd>
                </div>
            }
            .into_any()
        };
        let seconds = format::number(f64::from(elapsed_ms / 10) / 100.0, 2);
        let speed = bbbv
            .per_second(elapsed_ms)
            .map_or("–".into(), |speed| format::number(speed, 2));
        let efficiency = format::number(100.0 * bbbv.efficiency(clicks), 0);
        let figures = vec![
            figure(play::TIME, "mine-time", format!("{seconds} s")),
            figure(
                t::BBBV,
                "mine-3bv",
                format!("{}/{}", bbbv.solved, bbbv.total),
            ),
            figure(t::BBBV_RATE, "mine-3bv-rate", speed),
            figure(t::CLICKS, "mine-clicks", clicks.to_string()),
            figure(t::EFFICIENCY, "mine-efficiency", format!("{efficiency}%")),
        ];
        view! {
            <dl class="mine-figures">{figures}</dl>
            <Button id="mine-retry-button" label=t::RETRY on_press=retry />
        }
        .into_any()
    })
}
