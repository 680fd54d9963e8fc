//! Makes an editable scoreboard's buttons work: a click picks one, and the arrows move among them.

use leptos::{
    ev::{KeyboardEvent, MouseEvent},
    prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::i18n::bowling as t;

/// What a person pointed at.
#[derive(Clone, Copy)]
pub struct Pick {
    pub seat: u8,
    /// A frame and a place in it; `None` for the player's name.
    pub ball: Option<(u8, u8)>,
}

#[component]
pub fn SheetPicker(on_pick: impl Fn(Pick) + 'static, children: Children) -> impl IntoView {
    let click = move |event: MouseEvent| {
        if let Some(pick) = picked(&event) {
            on_pick(pick);
        }
    };
    let walk = |key: KeyboardEvent| {
        move_focus(&key);
    };
    view! {
        <div class="bowling-editable" role="group" aria-label=t::SHEET on:click=click on:keydown=walk>
            {children()}
        </div>
    }
}

fn picked(click: &Event) -> Option<Pick> {
    closest(click, "button")?;
    let place = closest_number(click, "data-place").unwrap_or(0);
    Some(Pick {
        seat: closest_number(click, "data-seat")?,
        ball: closest_number(click, "data-frame").map(|frame| (frame - 1, place)),
    })
}

fn move_focus(key: &KeyboardEvent) -> Option<()> {
    let row = closest(key, ".bowling-row")?;
    // A row's buttons are its name, then the frames that were played, so the name is column 0.
    let column = closest_number(key, "data-frame").unwrap_or(0);
    let (row, column) = match key.key().as_str() {
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, column + 1),
        "ArrowUp" => (row.previous_element_sibling()?, column),
        "ArrowDown" => (row.next_element_sibling()?, column),
        _ => return None,
    };
    key.prevent_default();
    let buttons = row.query_selector_all("button").ok()?;
    let button = buttons.get(u32::from(column).min(buttons.length().checked_sub(1)?))?;
    button.unchecked_into::<HtmlElement>().focus().ok()
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event_target::<Element>(event).closest(selector).ok()?
}

fn closest_number(event: &Event, attribute: &str) -> Option<u8> {
    let holder = closest(event, &format!("[{attribute}]"))?;
    holder.get_attribute(attribute)?.parse().ok()
}
