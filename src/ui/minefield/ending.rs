//! The figures of a finished game, and the way to try its board again.

use leptos::prelude::*;

use super::{field::Field, review};
use crate::{
    engine::{Effort, Rules},
    games::minefield::{Minefield, figures::Bbbv},
    i18n::{minefield as t, play},
    platform::task,
    ui::{
        format,
        play::{Ending, Figure, Source},
        widgets::{Button, Fetched},
    },
};

#[derive(Clone, Copy, PartialEq)]
struct Figures {
    bbbv: Bbbv,
    effort: Effort,
    elapsed_ms: u32,
}

pub fn ending(field: Field) -> Ending {
    let game = field.game;
    // They stay as the game ended while its replay goes back.
    let figures = Memo::new(move |last: Option<&Option<Figures>>| {
        let now = game.with_session(|session| {
            let state = Some(session.state()).filter(|state| state.status().is_over())?;
            Some(Figures {
                bbbv: state.bbbv()?,
                effort: state.effort()?,
                elapsed_ms: session.elapsed_ms,
            })
        });
        now.flatten().or(last.copied().flatten())
    });
    // Fetched as the game ends, the review opens at once.
    Effect::new(move || {
        if figures.read().is_some() {
            task::detach(async { _ = review::panel().await });
        }
    });
    let time = move || match figures.get()?.elapsed_ms {
        // A link of release 1 carries no time.
        0 if game.facts().notes.is_senders => Some("–".into()),
        ms => Some(format::seconds(ms)),
    };
    let again = move || {
        field.new_game();
        game.panels.focus_board();
    };
    let retry = move || {
        if let Some(deal) = game.with(Minefield::deal_again) {
            game.start(deal, Source::Retry);
            game.panels.focus_board();
        }
    };
    Ending {
        headline: Some((move || view! { <span data-testid="mine-time">{time}</span> }).into()),
        figures: (move || move || figures.get().map(|figures| view! { <FigureList figures /> })).into(),
        action: (move || view! { <Button id="mine-retry-button" label=play::RETRY icon="retry" once=true on_press=retry /> }).into(),
        review: (move || view! { <Fetched view=review::panel() props=field /> }).into(),
        ..Ending::new(again)
    }
}

#[component]
fn FigureList(figures: Figures) -> impl IntoView {
    let Figures {
        bbbv,
        effort,
        elapsed_ms,
    } = figures;
    let speed = move || {
        effort
            .per_second(elapsed_ms)
            .map_or("–".into(), |speed| format::number(speed, 2))
    };
    let efficiency = format::percent(effort.efficiency());
    view! {
        <div>
            <dt>{t::BBBV}</dt>
            <dd data-testid="mine-3bv" data-total=bbbv.total data-solved=bbbv.solved>
                {format!("{}/{}", bbbv.solved, bbbv.total)}
            </dd>
        </div>
        <Figure id="mine-3bv-rate" label=t::BBBV_RATE value=speed />
        <Figure id="mine-clicks" label=t::CLICKS value=effort.clicks.to_string() />
        <Figure id="mine-efficiency" label=t::EFFICIENCY value=efficiency />
    }
}
