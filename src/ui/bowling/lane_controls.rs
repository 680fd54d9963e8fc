//! The controls of the lane: throw, skip, rematch, the dials and the options.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{
    focus::focus_if_lost,
    lane::{self, Dials},
    throw_animation::ThrowAnimation,
    words,
};
use crate::{
    engine::{Rules, profile},
    games::bowling::{career::Career, conditions::Cover, spares::Spares, thrower::OnLane},
    i18n::bowling as t,
    platform::{dom::spelled, storage},
    ui::{
        shell::{Command, Section, offer},
        widgets::{Button, Checkbox, Options, Select, Show, double_press},
    },
};

#[component]
pub fn LaneOptions<R: OnLane>(animation: ThrowAnimation<R>) -> impl IntoView {
    let ThrowAnimation {
        shown,
        quick,
        bumpers,
        animated,
        ..
    } = animation;
    let allows_bumpers = move || shown.read().allows_bumpers();
    view! {
        <div class="bowling-controls">
            <Show when=move || !quick.get()>
                <Dials animation />
                <p class="bowling-note">{t::LANE_TIP}</p>
            </Show>
            <div class="bowling-options">
                {shown.read_untracked().allows_quick_throw().then(|| view! { <Checkbox id="quick-throw" label=t::QUICK menu=true checked=quick on_change=move |on| quick.set(on) /> })}
                <Show when=move || !quick.get() && allows_bumpers()>
                    <Checkbox id="bowling-bumpers" label=t::BUMPERS menu=true checked=bumpers on_change=move |on| bumpers.set(on) />
                </Show>
                <Show when=move || !quick.get()>
                    <Checkbox id="bowling-animations" label=t::ANIMATE menu=true checked=animated on_change=move |on| animated.set(on) />
                </Show>
            </div>
        </div>
    }
}

/// Only once there is more than one ball.
#[component]
pub fn BallSelect<R: OnLane>(animation: ThrowAnimation<R>) -> impl IntoView {
    let (store, aim) = (storage::store(), animation.aim);
    let career = Career::load(&store, profile::signed_in(&store));
    let covers = animation.shown.read_untracked().covers(career);
    let has_choice = covers.len() > 1;
    let option = |cover: Cover| (cover.key().into(), words::cover(cover).into());
    let options = Signal::stored(covers.into_iter().map(option).collect::<Options>());
    let choose = move |key: String| {
        let chosen = Cover::ALL.into_iter().find(|cover| cover.key() == key);
        aim.update(|aim| aim.cover = chosen.unwrap_or_default());
    };
    view! {
        <Show when=move || has_choice && !animation.quick.get()>
            <Select id="ball-select" label=t::BALL icon="options" options value=move || aim.get().cover.key().to_owned() on_change=choose />
        </Show>
    }
}

#[component]
pub fn ThrowButtons<R: OnLane>(
    animation: ThrowAnimation<R>,
    on_rematch: Callback<()>,
) -> impl IntoView {
    let ThrowAnimation { shown, quick, .. } = animation;
    let throw_button = NodeRef::new();
    let is_over = move || shown.read().turn().is_none();
    let steer = move |key: KeyboardEvent| {
        if !quick.get() {
            lane::steer(animation, &key);
        }
    };
    offer(Command {
        disabled: Signal::derive(move || !animation.is_ready()),
        section: Section::Play,
        ..Command::new(t::THROW.into(), (move || animation.throw()).into())
    });
    let throw = move |_| {
        // With no animation, a double tap would spend two of a day's five balls.
        if R::NAME == Spares::NAME {
            double_press::guard();
        }
        animation.throw();
    };
    let skip = move || {
        animation.skip();
        focus_if_lost(throw_button);
    };
    view! {
        <Show
            when=is_over
            fallback=move || view! { <Button id="skip-button" label=t::SKIP icon="end" menu=Section::Play disabled=move || !animation.is_waiting() on_press=skip /> }
        >
            <Button id="rematch-button" label=t::REMATCH icon="retry" menu=Section::Start once=true on_press=on_rematch />
        </Show>
        // While a ball rolls it is only `aria-disabled`, so that it keeps the focus.
        <button
            type="button"
            node_ref=throw_button
            class="primary wide"
            data-testid="throw-button"
            data-icon="ball"
            aria-disabled=move || spelled(!animation.is_ready() || double_press::is_guarded().is_some())
            disabled=is_over
            on:click=throw
            on:keydown=steer
        >
            <span>{t::THROW}</span>
        </button>
    }
}
