//! The score sheet, as an alley shows it.

use leptos::{ev::KeyboardEvent, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::{group, words};
use crate::{
    games::bowling::{
        line::{FRAMES, Shot},
        sheet::{Row, Sheet},
    },
    i18n::{Text, bowling as t},
    platform::dom::spelled,
};

/// What a person pointed at: a player, and perhaps a frame and a ball of it.
pub type Pick = (u8, Option<(u8, u8)>);

#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub turn: Option<u8>,
    /// The seat and the frame that the next ball goes to.
    pub cursor: Option<(u8, u8)>,
    /// Names and played frames are buttons.
    pub editable: bool,
}

pub fn portrait(bot: u8) -> AnyView {
    view! { <img class="bowling-portrait" src="bowling/opponents.svg" alt="" style=("--bot", bot.to_string()) /> }.into_any()
}

pub fn sheet(sheet: &Sheet, marks: Marks) -> AnyView {
    let winners = sheet.winners();
    let handicapped = sheet.rows.iter().any(|row| row.handicap > 0);
    let row = |(seat, row): (u8, &Row)| {
        let totals = row.line.totals();
        let frames =
            (0..FRAMES).map(|index| frame(row, seat, index, totals.get(usize::from(index)), marks));
        let mut sums = vec![
            sum("bowling-total", t::TOTAL, row.score()),
            sum("bowling-max", t::BEST_POSSIBLE, row.best_possible()),
        ];
        if handicapped {
            sums.push(sum(
                "bowling-handicap-total",
                t::WITH_HANDICAP,
                row.with_handicap(),
            ));
        }
        let name = vec![
            row.bot.map(portrait).into_any(),
            view! { <b>{row.name.clone()}</b> }.into_any(),
        ];
        let is_stop = marks.turn.unwrap_or(0) == seat;
        let parts = vec![
            cell("bowling-name", marks.editable.then_some(is_stop), name),
            group("bowling-frames", frames.collect()),
            group("bowling-sums", sums),
        ];
        view! {
            <div
                role="group"
                aria-label=row.name.clone()
                class="bowling-row"
                data-testid="bowling-row"
                data-seat=seat.to_string()
                data-player=row.name.clone()
                data-bot=spelled(row.bot.is_some())
                data-turn=spelled(marks.turn == Some(seat))
                data-winner=spelled(winners.contains(&seat))
            >
                {parts}
            </div>
        }
        .into_any()
    };
    group("bowling-sheet", (0..).zip(&sheet.rows).map(row).collect())
}

/// A button where `tab_stop` is given. One of them is the sheet's tab stop; arrows reach the rest.
fn cell(class: &'static str, tab_stop: Option<bool>, parts: Vec<AnyView>) -> AnyView {
    match tab_stop {
        Some(stop) => view! { <button type="button" class=class tabindex=if stop { "0" } else { "-1" }>{parts}</button> }.into_any(),
        None => group(class, parts),
    }
}

fn frame(row: &Row, seat: u8, index: u8, total: Option<&u16>, marks: Marks) -> AnyView {
    let shots = row.line.frame(index);
    let rolls: Vec<String> = shots
        .iter()
        .map(|shot| shot.ball.count().to_string())
        .collect();
    let parts = vec![
        group("bowling-balls", shots.iter().map(mark).collect()),
        figure("frame-total", total.map(u16::to_string).unwrap_or_default()),
    ];
    view! {
        <div
            data-testid="bowling-frame"
            data-frame=(index + 1).to_string()
            data-rolls=rolls.join(",")
            aria-current=spelled(marks.cursor == Some((seat, index)))
            role="group"
            aria-label=t::AT_FRAME.with(&[&(index + 1)])
        >
            {cell("bowling-box", (marks.editable && !shots.is_empty()).then_some(false), parts)}
        </div>
    }
    .into_any()
}

fn mark(shot: &Shot) -> AnyView {
    view! {
        <span role="img" aria-label=words::shot(*shot) data-place=shot.spot.place.to_string() data-split=spelled(shot.is_split())>
            {shot.mark().to_string()}
        </span>
    }
    .into_any()
}

fn figure(id: &'static str, value: String) -> AnyView {
    view! { <b data-testid=id>{value}</b> }.into_any()
}

/// A labelled figure.
pub fn fact(id: &'static str, label: String, value: String) -> AnyView {
    group(
        "bowling-fact",
        vec![view! { <span>{label}</span> }.into_any(), figure(id, value)],
    )
}

fn sum(id: &'static str, label: Text, value: u16) -> AnyView {
    fact(id, label.get().into(), value.to_string())
}

/// Makes a sheet's buttons work: a click picks, and the arrows move among them.
pub fn editable(sheet: AnyView, on_pick: impl Fn(Pick) + 'static) -> AnyView {
    let click = move |event: leptos::ev::MouseEvent| {
        let number = |name| {
            around(&event, &format!("[{name}]"))?
                .get_attribute(name)?
                .parse::<u8>()
                .ok()
        };
        if let Some(seat) = around(&event, "button").and(number("data-seat")) {
            on_pick((
                seat,
                number("data-frame").map(|frame| (frame - 1, number("data-place").unwrap_or(0))),
            ));
        }
    };
    view! {
        <div class="bowling-editable" role="group" aria-label=t::SHEET on:click=click on:keydown=|key| walk(&key).unwrap_or_default()>
            {sheet}
        </div>
    }
    .into_any()
}

fn around(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .unchecked_into::<Element>()
        .closest(selector)
        .ok()?
}

fn walk(key: &KeyboardEvent) -> Option<()> {
    let row = around(key, ".bowling-row")?;
    let here = around(key, "[data-frame]")
        .and_then(|frame| frame.get_attribute("data-frame")?.parse().ok());
    let here: u8 = here.unwrap_or(0);
    let (row, frame) = match key.key().as_str() {
        "ArrowLeft" => (row, here.saturating_sub(1)),
        "ArrowRight" => (row, here + 1),
        "ArrowUp" => (row.previous_element_sibling()?, here),
        "ArrowDown" => (row.next_element_sibling()?, here),
        _ => return None,
    };
    key.prevent_default();
    // The name comes first, then the frames that were played.
    let buttons = row.query_selector_all("button").ok()?;
    let button = buttons.get(u32::from(frame).min(buttons.length().checked_sub(1)?))?;
    button.unchecked_into::<HtmlElement>().focus().ok()
}
