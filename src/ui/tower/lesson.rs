//! The lesson: the recursion a move at a time, and how its length grows.

use leptos::prelude::*;

use super::{
    GAME,
    call_tree::{call_tree, letter, wording},
    count_select,
    discs::{self, Leg, Scene},
};
use crate::{
    games::tower::{
        DISCS,
        lesson::{self, Call},
    },
    i18n::{Text, play, tower as t},
    platform::task::{self, Task},
    ui::{
        format,
        reactive::{effect, fresh},
        route::Link,
        widgets::Button,
    },
};

const STEP_MS: u32 = 900;

pub fn screen() -> AnyView {
    let (discs, played) = (RwSignal::new(*DISCS.start()), RwSignal::new(0));
    let (playing, ticker) = (RwSignal::new(false), Task::new());
    let total = move || lesson::move_count(discs.get());
    let jump = move |to: u32| {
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
    let choose = move |count| {
        jump(0);
        discs.set(count);
    };
    let scene = Memo::new(move |last| {
        Scene::after(
            last,
            lesson::board_after(discs.get(), played.get()),
            Leg::Lift,
        )
    });
    let peg = |peg| {
        view! {
            <div class="tower-peg" role="img" aria-label=move || scene.get().describe(peg, &letter(peg))>
                {discs::stack(scene, peg)}
            </div>
        }
        .into_any()
    };
    let caption = move || match Call::root(discs.get()).making(played.get()) {
        Some(call) => t::LESSON_STEP.with(&[&call.number, &total(), &wording(call)]),
        None => t::LESSON_START.with(&[&total()]),
    };
    let button = |id, label: Text, icon, by: i32| {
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
                {count_select("lesson-discs", t::DISCS, 1..=lesson::MAX_DISCS, move || discs.get(), choose)}
                <Link to=GAME id="lesson-exit-link" class="button">{t::BACK_TO_GAME}</Link>
            </div>
            <p>{t::LESSON_IDEA}</p>
            <div class="stack">
                <div class="tower-board" style=("--discs", move || discs.get().to_string())>
                    {(0..lesson::PEGS).map(peg).collect_view()}
                </div>
                <div class="row" data-playing=move || playing.get()>
                    {button("lesson-back-button", play::STEP_BACK, "back", -1)}
                    <Button id="lesson-play-button" label=play_label icon="play" class="icon-only" on_press=move || playing.set(!playing.get()) />
                    {button("lesson-step-button", play::STEP, "step", 1)}
                    {button("lesson-end-button", play::TO_END, "end", i32::MAX)}
                </div>
                <p role="status" data-testid="lesson-caption">{caption}</p>
            </div>
            <div class="stack">
                <h2>{t::CALL_TREE}</h2>
                {move || call_tree(Call::root(discs.get()), played.get())}
            </div>
            <div class="stack">
                <h2>{t::GROWTH}</h2>
                {fresh(move || growth(discs.get()))}
                <p>{t::GROWTH_WHY}</p>
            </div>
        </div>
    }
    .into_any()
}

/// A bar for each number of discs, all to one scale.
fn growth(chosen: u8) -> AnyView {
    let bar = |discs: u8| {
        let moves = lesson::move_count(discs);
        view! {
            <li aria-current=(discs == chosen).then_some("true") style=("--moves", Some(moves.to_string()))>
                {format!("n = {discs}: {}", format::number(moves.into(), 0))}
            </li>
        }
        .into_any()
    };
    view! { <ul class="tower-growth" data-testid="lesson-growth">{(1..=*DISCS.end()).map(bar).collect_view()}</ul> }.into_any()
}
