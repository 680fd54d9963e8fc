//! The lesson: the recursion a move at a time, and how its length grows.

use leptos::{html, prelude::*};

use super::{
    GAME,
    call_tree::{call_tree, letter, wording},
    count_select,
    discs::{self, Discs, Leg},
};
use crate::{
    games::tower::{
        DISCS,
        lesson::{self, Call},
    },
    i18n::{Text, play, tower as t},
    platform::dom,
    platform::task::{self, Task},
    ui::{extras::wasm_split, format, reactive::effect, route::Link, widgets::Button},
};

const STEP_MS: u32 = 900;

#[wasm_split(extras)]
pub fn screen() -> AnyView {
    let (chosen, played) = (RwSignal::new(usize::from(*DISCS.start())), RwSignal::new(0));
    let (playing, ticker) = (RwSignal::new(false), Task::new());
    let discs = move || chosen.get() as u8;
    let total = move || lesson::move_count(discs());
    let jump = move |to: usize| {
        playing.set(false);
        played.set(to.min(total()));
    };
    effect(move || {
        if !playing.get() {
            return ticker.cancel();
        }
        ticker.run(async move {
            played.set(played.get() % total() + 1);
            while played.get() < total() {
                task::sleep(STEP_MS).await;
                played.set(played.get() + 1);
            }
            playing.set(false);
        });
    });
    let choose = move |count: u8| {
        jump(0);
        chosen.set(count.into());
    };
    let (root, drawn) = (NodeRef::<html::Div>::new(), Discs::default());
    effect(move || {
        let Some(root) = root.get() else { return };
        let board = lesson::board_after(discs(), played.get());
        drawn.draw(&root, &board, Leg::Lift);
        for peg in 0..lesson::PEGS {
            if let Some(element) = discs::peg(&root, peg) {
                dom::set(
                    &element,
                    "aria-label",
                    &discs::describe(&board, peg, letter(peg)),
                );
            }
        }
    });
    let peg = |_| view! { <div class="tower-peg" role="img"></div> }.into_any();
    let caption = move || match Call::root(discs()).making(played.get()) {
        Some(call) => t::LESSON_STEP.with(&[&call.number, &total(), &wording(call)]),
        None => t::LESSON_START.with(&[&total()]),
    };
    let button = |id, label: Text, icon, by: isize| {
        let on_press = move || jump(played.get().saturating_add_signed(by));
        view! { <Button id label icon class="icon-only" on_press /> }.into_any()
    };
    let play_label = move || {
        if playing.get() {
            play::PAUSE.get()
        } else {
            play::PLAY.get()
        }
    };
    view! {
        <div class="tower-lesson" data-testid="tower-lesson">
            <div class="toolbar">
                {count_select("lesson-discs", t::DISCS, 1..=lesson::MAX_DISCS, discs, choose)}
                <Link to=GAME id="lesson-exit-link" class="button">{t::BACK_TO_GAME}</Link>
            </div>
            <p>{t::LESSON_IDEA}</p>
            <div class="stack">
                <div class="tower-board" node_ref=root>
                    {(0..lesson::PEGS).map(peg).collect_view()}
                </div>
                <div class="row" data-playing=move || playing.get()>
                    {button("lesson-back-button", play::STEP_BACK, "back", -1)}
                    <Button id="lesson-play-button" label=play_label icon="play" class="icon-only" on_press=move || playing.set(!playing.get()) />
                    {button("lesson-step-button", play::STEP, "step", 1)}
                    {button("lesson-end-button", play::TO_END, "end", isize::MAX)}
                </div>
                <p role="status" data-testid="lesson-caption">{caption}</p>
            </div>
            <div class="stack">
                <h2>{t::CALL_TREE}</h2>
                {move || call_tree(Call::root(discs()), played.get())}
            </div>
            <div class="stack">
                <h2>{t::GROWTH}</h2>
                {move || growth(discs())}
                <p>{t::GROWTH_WHY}</p>
            </div>
        </div>
    }
    .into_any()
}

/// A row for each number of discs; the style sheet draws their bars to one scale.
fn growth(chosen: u8) -> AnyView {
    let bar = |discs: u8| {
        let moves = lesson::move_count(discs);
        view! {
            <li aria-current=dom::spelled(discs == chosen)>
                {format!("n = {discs}: {}", format::number(moves as f64, 0))}
            </li>
        }
        .into_any()
    };
    view! { <ul class="tower-growth" data-testid="lesson-growth">{(1..=*DISCS.end()).map(bar).collect_view()}</ul> }.into_any()
}
