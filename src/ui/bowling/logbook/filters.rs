//! The logbook's filters. They stand in the address, so that Back and a reload keep them.

use leptos::prelude::*;

use super::book::Book;
use crate::{
    engine::day::Day,
    games::bowling::{
        details::Field,
        logbook::season::{Filter, distinct},
    },
    i18n::{Text, bowling, bowling_logbook as t},
    platform::{address, clock, dom::spelled},
    ui::{
        bowling::words,
        format,
        widgets::{Button, Options, Select, Show, TextField},
    },
};

pub fn in_address() -> RwSignal<Filter> {
    let text = |name| address::param(name).unwrap_or_default();
    let filter = RwSignal::new(Filter {
        player: text("player"),
        from: clock::day_of(&text("from")),
        to: clock::day_of(&text("to")),
        texts: Field::ALL.map(|field| text(field.key())),
    });
    Effect::new(move || {
        let Filter {
            player,
            from,
            to,
            texts,
        } = filter.get();
        let said = |text: String| Some(text).filter(|text| !text.is_empty());
        let mut params = vec![
            ("player", said(player)),
            ("from", from.map(clock::iso_date)),
            ("to", to.map(clock::iso_date)),
        ];
        params.extend(Field::ALL.map(Field::key).into_iter().zip(texts.map(said)));
        address::set_params(&params);
    });
    filter
}

/// What is chosen stays on offer even when its last game is gone.
fn options<'a>(any: Text, chosen: &'a str, texts: impl Iterator<Item = &'a str>) -> Options {
    let mut texts = distinct([chosen].into_iter().chain(texts));
    texts.sort_by_key(|text| text.to_lowercase());
    let option = |text: &str| (text.to_owned(), format::player(text).into());
    [(String::new(), any.into())]
        .into_iter()
        .chain(texts.into_iter().map(option))
        .collect()
}

#[component]
pub fn Filters(book: Book, filter: RwSignal<Filter>) -> impl IntoView {
    let player = Memo::new(move |_| filter.read().player.clone());
    let players = move || {
        options(
            t::EVERYONE,
            &player.read(),
            book.logbook.read().games().map(|game| &*game.stats.name),
        )
    };
    let is_narrowed = move || {
        filter.with(|filter| {
            Filter {
                player: String::new(),
                ..filter.clone()
            } != Filter::default()
        })
    };
    let is_open = RwSignal::new(untrack(is_narrowed));
    let select = move |(id, field): (&'static str, Field)| {
        let value = Memo::new(move |_| filter.read().texts[field as usize].clone());
        let options = move || {
            options(
                t::ANY,
                &value.read(),
                book.logbook
                    .read()
                    .games()
                    .map(|game| game.page.details().text(field)),
            )
        };
        view! { <Select id label=words::field(field) options value on_change=move |text| filter.write().texts[field as usize] = text /> }
    };
    let note = Field::Note as usize;
    view! {
        <div class="row logbook-player">
            <Select id="logbook-player" label=bowling::PLAYER options=players value=player on_change=move |name| filter.write().player = name />
            <button type="button" data-testid="logbook-filters-button" data-icon="options" aria-expanded=move || spelled(is_open.get()) on:click=move |_| is_open.set(!is_open.get())>
                {t::FILTERS}
            </button>
            <Show when=is_narrowed>
                <Button id="logbook-clear-button" label=t::CLEAR_FILTERS on_press=move || filter.set(Filter::default()) />
            </Show>
        </div>
        <Show when=move || is_open.get()>
            <div class="bowling-details">
                <DayField id="logbook-from" label=t::FROM day=move || filter.read().from on_change=move |day| filter.write().from = day />
                <DayField id="logbook-to" label=t::TO day=move || filter.read().to on_change=move |day| filter.write().to = day />
                {[("logbook-league", Field::League), ("logbook-alley", Field::Alley), ("logbook-ball", Field::Ball)].map(select)}
                <TextField id="logbook-note" label=t::NOTE_HAS value=move || filter.read().texts[note].clone() on_input=move |text| filter.write().texts[note] = text />
            </div>
        </Show>
    }
}

/// A year that is half typed filters nothing, and stays in the field.
#[component]
fn DayField(
    id: &'static str,
    label: Text,
    #[prop(into)] day: Signal<Option<Day>>,
    #[prop(into)] on_change: Callback<(Option<Day>,)>,
) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    Effect::new(move || {
        if day.get() != clock::day_of(&typed.get_untracked()) {
            typed.set(day.get().map(clock::iso_date).unwrap_or_default());
        }
    });
    let on_input = move |text: String| {
        on_change.run((clock::day_of(&text),));
        typed.set(text);
    };
    view! { <TextField id label kind="date" value=typed on_input /> }
}
