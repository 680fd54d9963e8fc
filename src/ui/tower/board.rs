//! The game's board: a button for each peg, which `Discs` fills.

use leptos::{html, prelude::*};

use super::{
    coach::Coach,
    discs::{self, Discs},
    gestures::Gestures,
    input::TowerInput,
};
use crate::{
    games::tower::{Move, Tower},
    i18n::tower as t,
    platform::{
        dom::spelled,
        events::listen,
        task::{self, Task},
    },
    ui::widgets::announce,
};

/// As long as `--flight` in `style/tower.css`.
const FLIGHT_MS: u32 = 360;

/// A board for one number of pegs. Another number needs a new board.
#[component]
pub fn TowerBoard(input: TowerInput, coach: Coach, pegs: u8) -> impl IntoView {
    let (game, board) = (input.game, NodeRef::<html::Div>::new());
    let gestures = Gestures::new(input, board, pegs);
    listen(&window(), "keydown", move |key| gestures.key(key));

    let mut discs = Discs::default();
    Effect::new(move || {
        let tower = game.with(Tower::clone).filter(|tower| tower.pegs() == pegs);
        if let (Some(board), Some(tower)) = (board.get(), tower)
            && let Some((disc, peg)) =
                discs.draw(&board, tower.board(), input.first_leg.get_value())
        {
            announce(&t::MOVED.with(&[&disc, &(peg + 1)]));
        }
    });

    let (landing, animating) = (Task::new(), game.animating());
    let stay_busy_until_landing = move |_| {
        animating.set(true);
        landing.run(async move {
            task::sleep(FLIGHT_MS).await;
            animating.set(false);
        });
    };
    // A board that is replaced during a flight never sees the landing.
    on_cleanup(move || _ = animating.try_set(false));

    view! {
        <div
            node_ref=board
            class="tower-board"
            style=("--pegs", pegs.to_string())
            role="group"
            aria-label=t::PEGS
            data-testid="tower-board"
            on:pointermove=move |pointer| gestures.carry(&pointer)
            on:pointerup=move |pointer| gestures.let_go(&pointer)
            on:pointercancel=move |_| gestures.cancel()
            on:touchmove=move |touch| gestures.prevent_fling(&touch)
            on:animationstart=stay_busy_until_landing
        >
            {(0..pegs).map(|peg| view! { <Peg input coach gestures peg pegs /> }).collect_view()}
        </div>
    }
}

#[component]
fn Peg(input: TowerInput, coach: Coach, gestures: Gestures, peg: u8, pegs: u8) -> impl IntoView {
    let game = input.game;
    let is_held = move || spelled(input.held.get() == Some(peg));
    let is_tab_stop = move || input.cursor.get().min(pegs - 1) == peg;
    let name =
        move || game.with(|tower| discs::describe(tower.board(), peg, &(peg + 1).to_string()));
    view! {
        <button
            type="button"
            class="tower-peg"
            class:goal=move || game.with(|tower| tower.is_goal(peg)) == Some(true)
            class:hint-from=move || coach.hinted_move().map(Move::from) == Some(peg)
            class:hint-to=move || coach.hinted_move().map(Move::to) == Some(peg)
            class:dragged=move || input.drag.get().map(Move::from) == Some(peg)
            class:target=move || input.drag.get().map(Move::to) == Some(peg)
            data-testid="tower-peg"
            data-peg=peg
            data-selected=is_held
            aria-pressed=is_held
            aria-label=name
            tabindex=move || if is_tab_stop() { "0" } else { "-1" }
            on:focusin=move |_| input.cursor.set(peg)
            on:click=move |click| gestures.click(peg, &click)
            on:pointerdown=move |pointer| gestures.grab(peg, &pointer)
        ></button>
    }
}
