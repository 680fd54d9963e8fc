//! The analysis screen: a board to draw on, with its odds and its hint.

use leptos::prelude::*;

use super::{
    Study,
    analysis_form::AnalysisForm,
    plain_board::{Input, PlainBoard},
    sketch::Sketch,
};
use crate::{
    games::minefield::{Level, Seen},
    i18n::{mine_study as t, minefield},
    platform::dom::spelled,
    ui::{
        minefield::{explain, words},
        widgets::{Show, Zoom, ZoomFrame},
    },
};

const ZOOM_LIMITS: (f32, f32) = (0.35, 3.0);

#[component]
pub fn AnalysisScreen() -> impl IntoView {
    let (sketch, brush) = (Sketch::open(), RwSignal::new(Seen::Open(1)));
    let zoom = Zoom::new("minefield.analysis-viewport", ZOOM_LIMITS, move || {
        sketch.position.read().shape.cells() > Level::Easy.setup().shape.cells()
    });
    let is_blank = move || {
        sketch
            .position
            .read()
            .cells
            .iter()
            .all(|seen| seen.is_covered())
    };
    let advice = move || {
        let hint = sketch
            .analysis
            .read()
            .as_ref()?
            .hint
            .clone()
            .filter(|_| !is_blank())?;
        Some(explain::of_hint(sketch.places(), hint))
    };
    let badges = Signal::derive(move || match sketch.unmet.get() {
        Some(cell) => vec![(cell, "data-unmet", "true")],
        None => advice().map(|advice| advice.badges).unwrap_or_default(),
    });
    let chances = Signal::derive(move || {
        sketch
            .analysis
            .get()
            .map(|analysis| analysis.chances)
            .unwrap_or_default()
    });
    let on_input = move |cell: usize, input| {
        let before = sketch.position.read_untracked().cells[cell];
        let after = match input {
            Input::Press | Input::Drag => brush.get_untracked(),
            Input::Flag if before == Seen::Flag => Seen::Hidden,
            Input::Flag => Seen::Flag,
            Input::Key(digit @ '0'..='8') => Seen::Open(digit as u8 - b'0'),
            Input::Key('.') => Seen::Hidden,
            Input::Key(_) => before,
        };
        sketch.edit(|position| position.cells[cell] = after);
    };
    // Unlike other refusals, these come at every stroke, so they must not scroll the page.
    let news = move || match (sketch.error.get(), advice()) {
        (Some(why), _) => {
            view! { <p class="error" data-testid="game-error">{why.text}</p> }.into_any()
        }
        (None, Some(advice)) => {
            view! { <p class="hint" data-testid="hint">{advice.text}</p> }.into_any()
        }
        (None, None) if is_blank() => view! { <p>{t::ANALYSIS_INTRO}</p> }.into_any(),
        (None, None) => sketch
            .analysis
            .read()
            .is_some()
            .then(|| view! { <p>{t::ANALYSIS_DONE}</p> })
            .into_any(),
    };
    view! {
        <Study class="mine-analysis">
            <div class="study-stage">
                <ZoomFrame zoom><PlainBoard view=Signal::derive(move || sketch.view()) badges chances on_input /></ZoomFrame>
                <div class="study-news" role="status" data-testid="game-status" data-busy=move || spelled(sketch.is_busy.get())>
                    {news}
                    <Show when=move || chances.read().iter().any(|chance| !chance.exact)>
                        <p data-testid="mine-estimates">{minefield::ESTIMATES}</p>
                    </Show>
                </div>
                <Brushes brush />
            </div>
            <AnalysisForm sketch zoom />
        </Study>
    }
}

#[component]
fn Brushes(brush: RwSignal<Seen>) -> impl IntoView {
    let button = move |seen: Seen| {
        let (key, text) = match seen {
            Seen::Open(number) => (number.to_string(), Some(number)),
            Seen::Flag => ("flag".into(), None),
            _ => ("hidden".into(), None),
        };
        let name = move || words::seen(seen);
        view! {
            <button type="button" data-testid="analysis-brush" data-brush=key title=name aria-pressed=move || spelled(brush.get() == seen) on:click=move |_| brush.set(seen)>
                {move || text.map_or_else(name, |number| number.to_string())}
            </button>
        }
    };
    let brushes = (0..=8).map(Seen::Open).chain([Seen::Flag, Seen::Hidden]);
    view! { <div class="study-brushes" role="group" aria-label=t::BRUSH>{brushes.map(button).collect_view()}</div> }
}
