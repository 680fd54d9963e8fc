//! Moving the picture inside the preview: by dragging it, or with sliders.

use std::{cell::Cell, rc::Rc};

use leptos::{ev::PointerEvent, prelude::*};

use super::state::Editor;
use crate::{
    games::trunfo::{deck::Crop, draft::Input},
    i18n::{Text, trunfo as t},
    platform::events::{comes_from, listen},
    ui::{extras::wasm_split, widgets::TextField},
};

#[wasm_split(extras)]
pub fn controls(editor: Editor) -> AnyView {
    let crop = move || editor.draft().picture.crop;
    let grabbed = Rc::new(Cell::new(None));
    let grab = grabbed.clone();
    listen(&window(), "pointerdown", move |press: &PointerEvent| {
        let start = (press.client_x(), press.client_y(), crop());
        grab.set(comes_from(press, ".preview .picture").then_some(start));
    });
    listen(&window(), "pointermove", move |pointer: &PointerEvent| {
        if let Some((x, y, from)) = grabbed.get().filter(|_| pointer.buttons() == 1) {
            let moved = |percent: u8, pixels: i32| {
                (i32::from(percent) - pixels * 100 / i32::from(from.zoom)).clamp(0, 100) as u8
            };
            let (x, y) = (
                moved(from.x, pointer.client_x() - x),
                moved(from.y, pointer.client_y() - y),
            );
            editor.input(Input::Crop(Crop { x, y, ..from }));
        }
    });
    let slider = move |id, label: Text, read: fn(Crop) -> u8, write: fn(&mut Crop, u8)| {
        let value = Signal::derive(move || read(crop()).to_string());
        let on_input = move |text: String| {
            let mut crop = crop();
            write(&mut crop, text.parse().unwrap_or_default());
            editor.input(Input::Crop(crop));
        };
        view! { <TextField id label kind="range" value on_input /> }.into_any()
    };
    let sliders = vec![
        slider(
            "crop-zoom",
            t::ZOOM,
            |crop| ((crop.zoom - 100) / 3) as u8,
            |crop, at| crop.zoom = 100 + 3 * u16::from(at),
        ),
        slider("crop-x", t::ACROSS, |crop| crop.x, |crop, at| crop.x = at),
        slider("crop-y", t::DOWN, |crop| crop.y, |crop, at| crop.y = at),
    ];
    view! { <div class="crop">{sliders}</div> }.into_any()
}
