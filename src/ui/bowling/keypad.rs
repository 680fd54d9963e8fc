//! The scorekeeper's ways to enter balls: keypad, keys, pins, a typed line, or only a total.

use leptos::{
    ev::{KeyboardEvent, SubmitEvent},
    prelude::*,
};

use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{focus_soon, group, heading, scorekeeper::Desk};
use crate::{
    games::bowling::{
        keeper::Entry,
        line::{Ball, Impossible, Shot, Spot},
        notation,
        pins::Pins,
    },
    i18n::{Text, bowling as t},
    platform::dom::spelled,
    platform::events::{is_typing, listen},
    ui::{
        language::Label,
        reactive::{effect, fresh},
        widgets::{Button, TextField},
    },
};

const KEY_IDS: [&str; 11] = [
    "pins-0", "pins-1", "pins-2", "pins-3", "pins-4", "pins-5", "pins-6", "pins-7", "pins-8",
    "pins-9", "pins-10",
];

/// A whole number that a person typed. Anything else is out of every range that the rules take.
pub fn number(text: &str) -> u16 {
    text.trim().parse().unwrap_or(u16::MAX)
}

fn enter(desk: Desk, ball: Ball) {
    desk.enter(ball);
    focus_soon("[data-testid=pins-0]");
}

/// The keypad stays in view over a long sheet, which scrolls to whoever is up next.
fn tap(desk: Desk, ball: Ball) {
    enter(desk, ball);
    if let Ok(Some(row)) = document().query_selector(&format!("[data-seat='{}']", desk.current().0))
    {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        row.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// `below` goes under the typed forms, beside the pins.
pub fn panel(desk: Desk, below: AnyView) -> AnyView {
    let spot = Memo::new(move |_| desk.spot());
    listen(&window(), "keydown", move |key: &KeyboardEvent| {
        if !(is_typing(key) || key.ctrl_key() || key.meta_key() || key.alt_key() || key.repeat()) {
            press(desk, key);
        }
    });
    let key = |count: u8| {
        let ball = Ball::Count(count);
        let label = move || match spot.get().filter(|spot| spot.standing == count) {
            Some(spot) => format!("{count} {}", Shot { spot, ball }.mark()),
            None => count.to_string(),
        };
        let impossible = move || spot.get().is_none_or(|spot| count > spot.standing);
        view! { <Button id=KEY_IDS[usize::from(count)] label disabled=impossible on_press=move || tap(desk, ball) /> }.into_any()
    };
    let mut keys: Vec<AnyView> = (0..=10).map(key).collect();
    keys.push(view! { <Button id="pins-foul" label=t::FOUL disabled=move || spot.get().is_none() on_press=move || tap(desk, Ball::Foul) /> }.into_any());
    let line = form(
        desk,
        t::LINE_OF,
        ["score-input", "score-button", "X 7/ 9- X -8", "text"],
        |seat, text| {
            Ok(Entry::Line {
                seat,
                balls: notation::parse(text)?.balls(),
            })
        },
    );
    let total = form(
        desk,
        t::TOTAL_OF,
        ["total-input", "total-button", "0–300", "numeric"],
        |seat, text| {
            Ok(Entry::Total {
                seat,
                total: number(text),
            })
        },
    );
    let keys = view! { <div class="bowling-keypad" role="group" aria-label=t::KEYPAD>{keys}</div> }
        .into_any();
    vec![
        group("bowling-keys", vec![correction_bar(desk), keys]),
        group(
            "bowling-entry",
            vec![
                deck(desk, spot),
                group("bowling-section", vec![line, total, below]),
            ],
        ),
    ]
    .into_any()
}

fn press(desk: Desk, key: &KeyboardEvent) {
    match (key.key().as_bytes(), desk.spot()) {
        (b"Escape", _) => desk.correction.set(None),
        (&[symbol], Some(spot)) => match notation::ball_of(symbol.into(), spot) {
            Err(Impossible::UnknownSymbol { .. }) => {}
            read => {
                // Firefox would start a search on `/`.
                key.prevent_default();
                read.map_or_else(|cause| desk.refuse(cause), |ball| tap(desk, ball));
            }
        },
        _ => {}
    }
}

/// Which ball of the frame is being corrected, and the way out.
fn correction_bar(desk: Desk) -> AnyView {
    let frame = Memo::new(move |_| {
        desk.correction
            .read()
            .as_ref()
            .map(|at| (at.seat, at.frame))
    });
    fresh(move || {
        let Some((seat, frame)) = frame.get() else {
            return ().into_any();
        };
        let ball = |shot: &Shot| {
            let (place, mark) = (shot.spot.place, shot.mark());
            let label = move || format!("{}: {mark}", t::BALL_N.with(&[&(place + 1)]));
            let is_chosen = move || {
                desk.correction
                    .read()
                    .as_ref()
                    .is_some_and(|at| at.place == place)
            };
            toggle(
                "correct-ball",
                label.into(),
                Signal::derive(is_chosen),
                Signal::default(),
                Callback::new(move |()| desk.correct(seat, Some((frame, place)))),
            )
        };
        let mut parts: Vec<AnyView> = untrack(|| desk.current())
            .1
            .line
            .frame(frame)
            .iter()
            .map(ball)
            .collect();
        let cancel = move || {
            desk.correction.set(None);
            focus_soon("[data-testid=pins-0]");
        };
        parts.push(
            view! { <Button id="correct-cancel" label=t::CANCEL on_press=cancel /> }.into_any(),
        );
        group("bowling-actions", parts)
    })
}

fn toggle(
    id: &'static str,
    label: Label,
    pressed: Signal<bool>,
    disabled: Signal<bool>,
    on_press: Callback<()>,
) -> AnyView {
    view! {
        <button type="button" data-testid=id aria-pressed=move || spelled(pressed.get()) disabled=move || disabled.get() on:click=move |_| on_press.run(())>
            {label}
        </button>
    }
    .into_any()
}

fn deck(desk: Desk, spot: Memo<Option<Spot>>) -> AnyView {
    let fell = RwSignal::new(Pins::NONE);
    effect(move || {
        desk.current();
        fell.set(Pins::NONE);
    });
    // After a ball that was only counted, any pin may be the one that stands.
    let standing = move || {
        spot.get()
            .map_or(Pins::NONE, |spot| spot.pins.unwrap_or(Pins::ALL))
    };
    let pin = |pin: usize| {
        let (pressed, down) = (
            Signal::derive(move || fell.get().has(pin)),
            Signal::derive(move || !standing().has(pin)),
        );
        toggle(
            "pin-button",
            (pin + 1).to_string().into(),
            pressed,
            down,
            Callback::new(move |()| fell.set(fell.get().toggled(pin))),
        )
    };
    let closed = Signal::derive(move || spot.get().is_none());
    let label = move || t::ENTER_PINS.with(&[&fell.get().count()]);
    let actions = view! {
        <Button id="pins-invert" label=t::INVERT disabled=closed on_press=move || fell.set(standing().without(fell.get())) />
        <Button id="pins-enter" label class="primary" disabled=closed on_press=move || enter(desk, Ball::Fell(fell.get())) />
    };
    let count = move || spot.get().map_or(0, |spot| spot.standing).to_string();
    let rack = view! {
        <div class="bowling-rack" role="group" aria-label=t::TAP_PINS data-testid="pins-standing" data-count=count>
            {(0..10).map(pin).collect_view()}
        </div>
    };
    group(
        "bowling-section",
        vec![
            heading(t::TAP_PINS),
            rack.into_any(),
            group("bowling-actions", vec![actions.into_any()]),
        ],
    )
}

/// A field whose text becomes a move for the current player. A refused text stays, to be mended.
fn form(
    desk: Desk,
    label: Text<1>,
    [input, button, example, inputmode]: [&'static str; 4],
    read: fn(u8, &str) -> Result<Entry, Impossible>,
) -> AnyView {
    let text = RwSignal::new(String::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match read(desk.current().0, &text.get()) {
            Ok(entry) => {
                if desk.score(entry) {
                    text.set(String::new());
                }
            }
            Err(cause) => desk.refuse(cause),
        }
    };
    view! {
        <form class="bowling-fields" on:submit=submit>
            <TextField id=input label=move || label.with(&[&desk.current().1.name]) value=text on_input=move |typed| text.set(typed) placeholder=example inputmode />
            <button type="submit" data-testid=button>{t::APPLY}</button>
        </form>
    }
    .into_any()
}
