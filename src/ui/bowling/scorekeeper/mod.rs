//! The screen that scores a real game.

mod awake;
mod bowlers;
mod correction_bar;
mod fields;
mod keypad;
mod late;
mod lineup;
mod pin_picker;
mod state;
mod typed_scores;

use leptos::prelude::*;

use self::{
    keypad::Keypad, lineup::Lineup, pin_picker::PinPicker, state::ScorekeeperState,
    typed_scores::TypedScores,
};
use super::{
    export::ExportButtons, scoreboard::Scoreboard, sheet_picker::SheetPicker,
    ways_out::MatchesButton,
};
use crate::{
    games::bowling::logbook::Logbook,
    i18n::{bowling as t, records},
    ui::{
        filing::filed_store,
        play::{Ending, GameFrame, NewGameButton, RedoButton, ShareButton, Source, UndoButton},
        shell::{Section, offer_in},
        widgets::{Button, Fetched, Loaded, Show},
    },
};

#[component]
pub fn ScorekeeperScreen() -> impl IntoView {
    let future = async {
        Logbook::load(&filed_store().await)
            .await
            .map_err(|_| records::UNREADABLE)
    };
    view! { <Loaded future children=|logbook| view! { <ScoreSheet logbook /> } /> }
}

#[component]
fn ScoreSheet(logbook: Logbook) -> impl IntoView {
    let state = ScorekeeperState::open(logbook);
    let game = state.game;
    let sheet = Memo::new(move |_| state.sheet());
    let series = Memo::new(move |_| state.series());
    let turn = Memo::new(move |_| state.turn());
    let spot = Memo::new(move |_| state.spot());
    let cursor = Memo::new(move |_| spot.get().map(|spot| (state.current().0, spot.frame)));
    awake::keep_awake(Memo::new(move |_| {
        sheet.read().has_started() && !game.facts().is_over()
    }));
    // A sheet can be corrected only where it ended.
    let is_mid_replay = move || game.facts().is_replaying && !game.facts().is_over();
    let new_game = move || {
        game.start(bowlers::next_setup(state), Source::Dealt);
        state.focus_keypad_if_lost();
    };
    offer_in(Section::Play, t::TYPE_MENU, move || {
        game.panels.show_tools("form input")
    });
    let actions = move || {
        let show_lineup = move || game.panels.show_tools(".bowling-lineup h3");
        view! {
            <NewGameButton on_press=new_game />
            <UndoButton history=game />
            <Button id="players-button" label=t::PLAYERS icon="people" menu=Section::Options once=true on_press=show_lineup />
            <MatchesButton />
        }
    };
    let tools = move || {
        view! {
            <div class="bowling-section" inert=is_mid_replay>
                <Lineup state />
                <TypedScores state />
            </div>
            <div class="tool-buttons">
                <RedoButton history=game />
                <ShareButton game />
                <ExportButtons games=series />
            </div>
            <Show when=move || !state.totals().is_empty()><Fetched view=late::statistics() props=state /></Show>
        }
    };
    let ending = Ending {
        action: (move || view! { <NextGameButton state /> }).into(),
        ..Ending::new(new_game)
    };
    view! {
        <GameFrame game class="bowling-keeper" status=move || state.status() ending actions tools>
            <div class="bowling-scores">
                <SheetPicker on_pick=move |pick| state.pick(pick)>
                    <Scoreboard sheet turn cursor editable=true />
                </SheetPicker>
                <p class="bowling-note" hidden=is_mid_replay>{t::CORRECT_TIP}</p>
                <Show when=move || !state.setup().earlier.is_empty()><Fetched view=late::series() props=state /></Show>
                <div class="bowling-entry" inert=is_mid_replay><PinPicker state spot /></div>
            </div>
            <div class="bowling-keys" inert=is_mid_replay>
                <Show when=move || state.correction.read().is_some()><Fetched view=late::correction_bar() props=state /></Show>
                <Keypad state spot />
            </div>
        </GameFrame>
    }
}

/// It keeps its place during a replay, where there is no next game.
#[component]
fn NextGameButton(state: ScorekeeperState) -> impl IntoView {
    let next_game = untrack(|| state.next_game());
    next_game.map(|setup| {
        let label = t::NEXT_GAME.message(&[&(setup.earlier.len() + 1)]);
        let start = move || {
            state
                .game
                .start(state.next_game().unwrap_or(setup.clone()), Source::Dealt);
            state.focus_keypad_if_lost();
        };
        view! { <Button id="series-next-button" label icon="step" once=true on_press=start /> }
    })
}
