//! Entering a whole game at once: as a typed line, or as only its total.

use leptos::{ev::SubmitEvent, prelude::*};

use super::{fields::typed_number, state::ScorekeeperState};
use crate::{
    games::bowling::{line::Impossible, notation, scorekeeper::Entry},
    i18n::{Text, bowling as t},
    ui::{format, widgets::TextField},
};

#[component]
pub fn TypedScores(state: ScorekeeperState) -> impl IntoView {
    view! {
        <ScoreForm
            state
            label=t::LINE_OF
            input_id="score-input"
            button_id="score-button"
            placeholder="X 7/ 9- X -8"
            inputmode="text"
            parse=parse_line
        />
        <ScoreForm
            state
            label=t::TOTAL_OF
            input_id="total-input"
            button_id="total-button"
            placeholder="0–300"
            inputmode="numeric"
            parse=parse_total
        />
    }
}

/// The move for a seat.
type Typed = Box<dyn Fn(u8) -> Entry>;

fn parse_line(text: &str) -> Result<Typed, Impossible> {
    let line = notation::parse(text)?;
    Ok(Box::new(move |seat| Entry::Line {
        seat,
        balls: line.balls(),
    }))
}

fn parse_total(text: &str) -> Result<Typed, Impossible> {
    let total = typed_number(text);
    Ok(Box::new(move |seat| Entry::Total { seat, total }))
}

/// A field whose text becomes a move for the current player. A refused text stays, to be mended.
#[component]
fn ScoreForm(
    state: ScorekeeperState,
    /// Takes the player's name.
    label: Text<1>,
    input_id: &'static str,
    button_id: &'static str,
    placeholder: &'static str,
    inputmode: &'static str,
    parse: fn(&str) -> Result<Typed, Impossible>,
) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match parse(&text.get()) {
            Ok(entry) => {
                if state.score_whole_game(entry) {
                    text.set(String::new());
                }
            }
            Err(cause) => state.refuse(cause),
        }
    };
    view! {
        <form class="bowling-fields" on:submit=submit>
            <TextField
                id=input_id
                label=move || label.with(&[&format::player(&state.current().1.name)])
                value=text
                on_input=move |typed| text.set(typed)
                placeholder
                inputmode
            />
            <button type="submit" data-testid=button_id>{t::APPLY}</button>
        </form>
    }
}
