//! The screen that scores a real game.

mod awake;
mod bowlers;
mod correction_bar;
mod fields;
mod keypad;
mod lineup;
mod pin_picker;
mod state;
mod typed_scores;

use leptos::prelude::*;

use self::{
    correction_bar::CorrectionBar, keypad::Keypad, lineup::Lineup, pin_picker::PinPicker,
    state::ScorekeeperState, typed_scores::TypedScores,
};
use super::{
    export::ExportButtons,
    focus::focus_if_lost,
    scoreboard::Scoreboard,
    sheet_picker::SheetPicker,
    statistics::{PlayerStatistics, Series},
    ways_out::MatchesButton,
};
use crate::{
    games::bowling::logbook::Logbook,
    i18n::{bowling as t, records},
    ui::{
        filing::filed_store,
        play::{GameStatus, NewGameButton, Player, ShareButton, Source, UndoButtons},
        widgets::{Button, ErrorLine, Loaded, Show},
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
    };
    view! {
        <div class="bowling bowling-keeper">
            <div class="toolbar">
                <NewGameButton on_press=new_game />
                <UndoButtons history=game />
                <MatchesButton />
                <ExportButtons games=series />
                <ShareButton game />
            </div>
            <GameStatus game text=move || state.status() />
            <ErrorLine error=game.error() />
            <Show when=move || game.facts().is_replaying><Player game /></Show>
            <Show when=move || state.next_game().is_some()>
                <NextGameButton state />
            </Show>
            <div class="bowling-scores">
                <SheetPicker on_pick=move |pick| state.pick(pick)>
                    <Scoreboard sheet turn cursor editable=true />
                </SheetPicker>
                <p class="bowling-note" hidden=is_mid_replay>{t::CORRECT_TIP}</p>
                <Series games=series />
            </div>
            <div class="bowling-keys" inert=is_mid_replay>
                <CorrectionBar state />
                <Keypad state spot />
            </div>
            <div class="bowling-entry" inert=is_mid_replay>
                <PinPicker state spot />
                <div class="bowling-section">
                    <TypedScores state />
                    <Lineup state />
                </div>
            </div>
            <PlayerStatistics players=Memo::new(move |_| state.totals()) />
        </div>
    }
}

#[component]
fn NextGameButton(state: ScorekeeperState) -> impl IntoView {
    let node_ref = NodeRef::new();
    focus_if_lost(node_ref);
    let label = move || t::NEXT_GAME.with(&[&(state.setup().earlier.len() + 2)]);
    let start = move || {
        if let Some(setup) = state.next_game()
            && state.game.start(setup, Source::Dealt)
        {
            state.focus_keypad_if_lost();
        }
    };
    view! { <Button id="series-next-button" label class="primary" node_ref on_press=start /> }
}
