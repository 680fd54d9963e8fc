//! A bot's face, name and style of play.

use leptos::prelude::*;

use super::{fact::Fact, words};
use crate::games::bowling::bots::BOTS;

#[component]
pub fn Portrait(bot: u8) -> impl IntoView {
    view! { <img class="bowling-portrait" src="bowling/opponents.svg" alt="" style=("--bot", bot.to_string()) /> }
}

#[component]
pub fn Opponent(bot: u8) -> impl IntoView {
    let name = BOTS[usize::from(bot)].name;
    view! {
        <div class="bowling-opponent">
            <Portrait bot />
            <Fact id="opponent-style" label=name value=move || words::style(bot) />
        </div>
    }
}
