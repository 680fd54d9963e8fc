//! The lane's dials and options, and the choice of a ball.

use leptos::prelude::*;

use super::{
    dials::{Dials, Settings},
    words,
};
use crate::{
    games::bowling::conditions::Cover,
    i18n::bowling as t,
    ui::widgets::{Checkbox, Options, Select, Show},
};

#[component]
pub fn LaneOptions(settings: Settings) -> impl IntoView {
    let Settings {
        quick,
        bumpers,
        animated,
        allows_bumpers,
        ..
    } = settings;
    view! {
        <div class="bowling-controls">
            <Show when=move || !quick.get()>
                <Dials settings />
                <p class="bowling-note">{t::LANE_TIP}</p>
            </Show>
            <div class="bowling-options">
                {settings.allows_quick_throw.then(|| view! { <Checkbox id="quick-throw" label=t::QUICK menu=true checked=quick on_change=move |on| quick.set(on) /> })}
                <Show when=move || !quick.get() && allows_bumpers.get()>
                    <Checkbox id="bowling-bumpers" label=t::BUMPERS menu=true checked=bumpers on_change=move |on| bumpers.set(on) />
                </Show>
                <Show when=move || !quick.get()>
                    <Checkbox id="bowling-animations" label=t::ANIMATE menu=true checked=animated on_change=move |on| animated.set(on) />
                </Show>
            </div>
        </div>
    }
}

#[component]
pub fn BallSelect(settings: Settings, covers: Vec<Cover>) -> impl IntoView {
    let aim = settings.aim;
    let option = |cover: Cover| (cover.key().into(), words::cover(cover).into());
    let options: Options = covers.into_iter().map(option).collect();
    let choose = move |key: String| {
        let chosen = Cover::ALL.into_iter().find(|cover| cover.key() == key);
        aim.update(|aim| aim.cover = chosen.unwrap_or_default());
    };
    view! { <Select id="ball-select" label=t::BALL icon="options" options value=move || aim.get().cover.key().to_owned() on_change=choose /> }
}
