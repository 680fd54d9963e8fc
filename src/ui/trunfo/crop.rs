//! Moving the picture inside the preview: by dragging it, or with sliders.

use leptos::{ev::PointerEvent, prelude::*};
use web_sys::Element;

use crate::{
    games::trunfo::deck::{Crop, Picture},
    i18n::{Text, trunfo as t},
    platform::events::comes_from,
    ui::{reactive::when, widgets::TextField},
};

/// Wraps the preview card.
#[component]
pub fn Cropper(
    picture: Signal<Picture>,
    on_crop: Callback<Crop>,
    children: Children,
) -> impl IntoView {
    let crop = move || picture.read().crop;
    let has_picture = move || !picture.read().is_missing();
    let grabbed = StoredValue::new(None::<(i32, i32, Crop)>);
    let grab = move |press: PointerEvent| {
        if let Some(preview) = press
            .current_target()
            .filter(|_| has_picture() && comes_from(&press, ".picture"))
        {
            grabbed.set_value(Some((press.client_x(), press.client_y(), crop())));
            // The picture is drawn anew as it moves, so the wrapper holds the pointer.
            let _ = wasm_bindgen::JsCast::unchecked_into::<Element>(preview)
                .set_pointer_capture(press.pointer_id());
        }
    };
    let drag = move |pointer: PointerEvent| {
        if let Some((x, y, from)) = grabbed.get_value() {
            let moved = |percent: u8, pixels: i32| {
                (i32::from(percent) - pixels * 100 / i32::from(from.zoom)).clamp(0, 100) as u8
            };
            on_crop.run(Crop {
                x: moved(from.x, pointer.client_x() - x),
                y: moved(from.y, pointer.client_y() - y),
                ..from
            });
        }
    };
    let slider = move |id, label: Text, read: fn(Crop) -> u8, write: fn(&mut Crop, u8)| {
        let slide = move |text: String| {
            let mut crop = crop();
            write(&mut crop, text.parse().unwrap_or_default());
            on_crop.run(crop);
        };
        view! { <TextField id label kind="range" value=Signal::derive(move || read(crop()).to_string()) on_input=slide /> }.into_any()
    };
    let sliders = move || {
        view! {
            <div class="crop">
                {slider("crop-zoom", t::ZOOM, |crop| ((crop.zoom - 100) / 3) as u8, |crop, at| crop.zoom = 100 + 3 * u16::from(at))}
                {slider("crop-x", t::ACROSS, |crop| crop.x, |crop, at| crop.x = at)}
                {slider("crop-y", t::DOWN, |crop| crop.y, |crop, at| crop.y = at)}
            </div>
        }
        .into_any()
    };
    view! {
        <div class="preview">
            <div data-testid="preview-card" role="group" aria-label=t::PREVIEW on:pointerdown=grab on:pointermove=drag on:lostpointercapture=move |_| grabbed.set_value(None)>
                {children()}
            </div>
            {when(has_picture, sliders)}
        </div>
    }
}
