//! Photos, scaled down and kept in IndexedDB as JPEG.

use std::cell::RefCell;

use base64::{Engine, engine::general_purpose::STANDARD};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

use crate::{
    engine::Id,
    games::trunfo::{
        deck::{Deck, Picture},
        store::blob_key,
    },
    platform::{blobs, chance, files::ObjectUrl, task},
};

const JPEG: &str = "image/jpeg";
const JPEG_ADDRESS: &str = "data:image/jpeg;base64,";
const QUALITY: f64 = 0.85;
/// In pixels. A card's picture is 57 mm wide, which takes 673 at 300 dpi.
const SHORT_SIDE: f64 = 720.0;
const LONG_SIDE: f64 = 1440.0;
/// An imported JPEG of up to this many characters is kept as it is, so that exports lose nothing.
const KEPT_AS_IS: usize = 1_000_000;

/// A photo that some card has shown, and its address once it is read.
type Shown = (Id, ArcTrigger, Option<ObjectUrl>);

thread_local! {
    static SHOWN: RefCell<Vec<Shown>> = const { RefCell::new(Vec::new()) };
}

/// An image's `src`. Tracked, and empty until a photo is read.
pub fn source(picture: &Picture) -> String {
    let Some(id) = picture.photo else {
        return picture.address.clone();
    };
    SHOWN.with_borrow_mut(|shown| {
        let at = shown.iter().position(|it| it.0 == id).unwrap_or_else(|| {
            task::detach(read(id, shown.len()));
            shown.push((id, ArcTrigger::new(), None));
            shown.len() - 1
        });
        let (_, arrived, url) = &shown[at];
        arrived.track();
        url.as_ref().map(|url| url.0.clone()).unwrap_or_default()
    })
}

async fn read(id: Id, at: usize) {
    let url = blobs::get(&blob_key(id))
        .await
        .map(|bytes| ObjectUrl::new(&bytes, JPEG));
    SHOWN.with_borrow_mut(|shown| {
        shown[at].2 = url;
        shown[at].1.notify();
    });
}

/// `None` where the browser can't read the file as a picture.
pub async fn keep_file(file: &Blob) -> Option<Id> {
    let url = ObjectUrl(Url::create_object_url_with_blob(file).ok()?);
    keep_address(&url.0).await
}

async fn keep_address(address: &str) -> Option<Id> {
    let is_ready = address.starts_with(JPEG_ADDRESS) && address.len() <= KEPT_AS_IS;
    let jpeg = if is_ready {
        address.to_owned()
    } else {
        scaled(address).await?
    };
    let bytes = STANDARD.decode(jpeg.strip_prefix(JPEG_ADDRESS)?).ok()?;
    let id = chance::new_id();
    blobs::put(&blob_key(id), &bytes).await;
    Some(id)
}

/// Drawing applies the camera's rotation, and leaves behind its metadata, such as the place.
async fn scaled(address: &str) -> Option<String> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(address);
    JsFuture::from(image.decode()).await.ok()?;
    let (width, height) = (
        f64::from(image.natural_width()),
        f64::from(image.natural_height()),
    );
    let scale = (SHORT_SIDE / width.min(height))
        .min(LONG_SIDE / width.max(height))
        .min(1.0);
    let (width, height) = ((width * scale).ceil(), (height * scale).ceil());
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let _ = js_sys::Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into());
    pen.set_fill_style_str("#fff");
    pen.fill_rect(0.0, 0.0, width, height);
    pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
        .ok()?;
    canvas
        .to_data_url_with_type_and_encoder_options(JPEG, &QUALITY.into())
        .ok()
}

/// The deck with each photo as a `data:` address, for export.
pub async fn embed(mut deck: Deck) -> Deck {
    for picture in deck.cards.iter_mut().map(|card| &mut card.picture) {
        if let Some(id) = picture.photo.take()
            && let Some(bytes) = blobs::get(&blob_key(id)).await
        {
            picture.address = [JPEG_ADDRESS, &STANDARD.encode(bytes)].concat();
        }
    }
    deck
}

/// The inverse of `embed`.
pub async fn extract(deck: &mut Deck) {
    for picture in deck.cards.iter_mut().map(|card| &mut card.picture) {
        if picture.address.starts_with("data:")
            && let Some(id) = keep_address(&picture.address).await
        {
            (picture.address, picture.photo) = (String::new(), Some(id));
        }
    }
}
