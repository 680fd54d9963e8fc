//! The buttons that start a game.

use leptos::prelude::*;

use super::Controls;
use crate::{engine::day::Day, i18n::play as t, platform::clock, ui::widgets::Button};

#[component]
pub fn NewGameButton(#[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! { <Button id="new-game-button" label=t::NEW_GAME icon="new" class="compact" menu=true on_press /> }
}

/// Resumes today's puzzle, or asks the screen to deal it and start it with `Source::Daily`.
#[component]
pub fn DailyButton(
    #[prop(into)] game: Controls,
    #[prop(into)] on_deal: Callback<(Day,)>,
) -> impl IntoView {
    let open = move || {
        if !game.resume_daily() {
            on_deal.run((clock::today(),));
        }
    };
    view! { <Button id="daily-button" label=t::DAILY icon="calendar" class="compact" menu=true on_press=open /> }
}
