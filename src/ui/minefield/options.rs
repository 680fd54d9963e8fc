//! The level, the custom board and the switches.

use leptos::prelude::*;

use super::{
    field::{Field, scroll_to_board},
    words,
};
use crate::{
    games::minefield::{Level, Setup},
    i18n::{Text, minefield as t},
    platform::events::is_typing,
    ui::{
        language::Label,
        reactive::effect,
        widgets::{Button, Checkbox, Options, Select, TextField},
    },
};

const CUSTOM: &str = "custom";
const HOLD_TIMES_MS: [u32; 6] = [150, 250, 350, 500, 750, 1000];

pub fn level(field: Field) -> AnyView {
    let choice = |level: Level| -> (String, Label) {
        let Setup { shape, mines } = level.setup();
        let size = move || t::SIZE.with(&[&shape.cols, &shape.rows, &mines]);
        let label = move || format!("{} ({})", words::level(level).get(), size());
        (level.id().into(), label.into())
    };
    let mut choices: Options = Level::ALL.map(choice).into();
    choices.push((CUSTOM.into(), t::CUSTOM.into()));
    // "Custom" is chosen before its board exists, so the choice is not just the board's level.
    let chosen = RwSignal::new(String::new());
    effect(move || chosen.set(field.setup().level().map_or(CUSTOM, Level::id).into()));
    let choose = move |id: String| {
        match (
            Level::from_id(&id),
            document().query_selector(".mine-custom"),
        ) {
            (Some(level), _) => field.choose(level.setup()),
            (None, Ok(Some(form))) => form.scroll_into_view_with_bool(false),
            _ => {}
        }
        chosen.set(id);
    };
    view! { <Select id="mine-level" label=t::LEVEL options=choices value=chosen on_change=choose /> }.into_any()
}

pub fn switches(field: Field) -> AnyView {
    let show_odds = field.parts().show_odds;
    let hold_time = |ms: u32| (ms.to_string(), format!("{ms} ms").into());
    let hold_times: Options = HOLD_TIMES_MS.map(hold_time).into();
    let set_hold = move |ms: String| {
        field.set_options(&|options| options.hold_ms = ms.parse().unwrap_or(options.hold_ms));
    };
    view! {
        <div class="mine-switches">
            <Checkbox id="mine-no-guess" label=t::NO_GUESS checked=move || field.options().no_guess on_change=move |on| field.set_options(&|options| options.no_guess = on) />
            <Checkbox id="mine-probabilities" label=t::ODDS checked=show_odds on_change=move |on| show_odds.set(on) />
            <Checkbox id="mine-questions" label=t::QUESTIONS checked=move || field.options().questions on_change=move |on| field.set_options(&|options| options.questions = on) />
            <Select id="mine-hold" label=t::HOLD options=hold_times value=move || field.options().hold_ms.to_string() on_change=set_hold />
        </div>
    }
    .into_any()
}

pub fn custom(field: Field) -> AnyView {
    let current = Some(untrack(|| field.setup())).filter(|setup| setup.level().is_none());
    let Setup { shape, mines } = current.unwrap_or(Setup::new(20, 20, 70));
    let [rows, cols, mines] = [shape.rows, shape.cols, mines].map(|n| RwSignal::new(n.to_string()));
    let create = move || {
        scroll_to_board();
        match Setup::custom(&rows.get(), &cols.get(), &mines.get()) {
            Ok(setup) => field.choose(setup),
            Err(error) => field.game().refuse(words::custom_error(error)),
        }
    };
    let input = |id, label: Text, draft: RwSignal<String>| {
        view! { <TextField id label inputmode="numeric" value=draft on_input=move |text| draft.set(text) /> }.into_any()
    };
    let create_on_enter = move |key: web_sys::KeyboardEvent| {
        if key.key() == "Enter" && is_typing(&key) {
            create();
        }
    };
    view! {
        <fieldset class="mine-custom" on:keydown=create_on_enter>
            <legend>{t::CUSTOM}</legend>
            {input("mine-rows", t::ROWS, rows)}
            {input("mine-cols", t::COLS, cols)}
            {input("mine-count", t::MINES, mines)}
            <Button id="mine-custom-button" label=t::CREATE on_press=create />
        </fieldset>
    }
    .into_any()
}
