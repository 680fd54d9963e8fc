//! The figures of a finished game, and the way to try its board again.

use leptos::prelude::*;

use super::{
    board,
    field::{Field, scroll_to_board},
};
use crate::{
    games::minefield::Minefield,
    i18n::{minefield as t, play},
    ui::{
        format,
        play::Source,
        widgets::{Button, Show, focus},
    },
};

#[component]
pub fn Summary(field: Field) -> impl IntoView {
    let game = field.game;
    let retry = move || {
        if let Some(deal) = game.with(Minefield::deal_again) {
            scroll_to_board();
            game.start(deal, Source::Retry);
            focus(board::CURSOR);
        }
    };
    view! {
        <Show when=move || game.facts().is_over()>
            <Figures field />
            <Button id="mine-retry-button" label=t::RETRY on_press=retry />
        </Show>
    }
}

#[component]
fn Figures(field: Field) -> impl IntoView {
    move || {
        let (bbbv, clicks, elapsed_ms) = field.game.with_session(|session| {
            let state = session.state();
            Some((state.bbbv()?, state.clicks(), session.elapsed_ms))
        })??;
        // A link of release 1 carries no time.
        let is_unknown = elapsed_ms == 0 && field.game.facts().notes.is_senders;
        let time = if is_unknown {
            "–".into()
        } else {
            format::seconds(elapsed_ms)
        };
        let speed = bbbv
            .per_second(elapsed_ms)
            .map_or("–".into(), |speed| format::number(speed, 2));
        let efficiency = format::number(100.0 * bbbv.efficiency(clicks), 0);
        Some(view! {
            <dl class="mine-figures">
                <div>
                    <dt>{play::TIME}</dt>
                    <dd data-testid="mine-time">{time}</dd>
                </div>
                <div>
                    <dt>{t::BBBV}</dt>
                    <dd data-testid="mine-3bv" data-total=bbbv.total data-solved=bbbv.solved>
                        {format!("{}/{}", bbbv.solved, bbbv.total)}
                    </dd>
                </div>
                <div>
                    <dt>{t::BBBV_RATE}</dt>
                    <dd data-testid="mine-3bv-rate">{speed}</dd>
                </div>
                <div>
                    <dt>{t::CLICKS}</dt>
                    <dd data-testid="mine-clicks">{clicks}</dd>
                </div>
                <div>
                    <dt>{t::EFFICIENCY}</dt>
                    <dd data-testid="mine-efficiency">{format!("{efficiency}%")}</dd>
                </div>
            </dl>
        })
    }
}
