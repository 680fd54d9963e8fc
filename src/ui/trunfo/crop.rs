//! Moving the picture inside the preview: by dragging it, or with sliders.

use leptos::{ev::PointerEvent, prelude::*};

use crate::{
    games::trunfo::deck::Crop,
    i18n::{Text, trunfo as t},
    platform::events::{comes_from, listen},
    ui::widgets::TextField,
};

#[component]
pub fn CropControls(crop: Signal<Crop>, on_change: Callback<Crop>) -> impl IntoView {
    follow_drags(crop, on_change);
    view! {
        <div class="crop">
            <Slider
                id="crop-zoom"
                label=t::ZOOM
                value=move || ((crop.get().zoom - 100) / 3) as u8
                on_slide=move |at: u8| on_change.run(Crop { zoom: 100 + 3 * u16::from(at), ..crop.get() })
            />
            <Slider
                id="crop-x"
                label=t::ACROSS
                value=move || crop.get().x
                on_slide=move |x| on_change.run(Crop { x, ..crop.get() })
            />
            <Slider
                id="crop-y"
                label=t::DOWN
                value=move || crop.get().y
                on_slide=move |y| on_change.run(Crop { y, ..crop.get() })
            />
        </div>
    }
}

/// From 0 to 100.
#[component]
fn Slider(
    id: &'static str,
    label: Text,
    #[prop(into)] value: Signal<u8>,
    #[prop(into)] on_slide: Callback<(u8,)>,
) -> impl IntoView {
    view! {
        <TextField
            id label
            kind="range"
            value=move || value.get().to_string()
            on_input=move |text: String| on_slide.run((text.parse().unwrap_or_default(),))
        />
    }
}

fn follow_drags(crop: Signal<Crop>, on_change: Callback<Crop>) {
    let grabbed = StoredValue::new(None);
    listen(&window(), "pointerdown", move |press: &PointerEvent| {
        let start = (press.client_x(), press.client_y(), crop.get());
        grabbed.set_value(comes_from(press, ".preview .picture").then_some(start));
    });
    listen(&window(), "pointermove", move |pointer: &PointerEvent| {
        if let Some((x, y, from)) = grabbed.get_value().filter(|_| pointer.buttons() == 1) {
            let moved = |percent: u8, pixels: i32| {
                (i32::from(percent) - pixels * 100 / i32::from(from.zoom)).clamp(0, 100) as u8
            };
            on_change.run(Crop {
                x: moved(from.x, pointer.client_x() - x),
                y: moved(from.y, pointer.client_y() - y),
                ..from
            });
        }
    });
}
