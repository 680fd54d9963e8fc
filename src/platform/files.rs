//! Files in and out.

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, DragEvent, File, FileList, HtmlElement, Url};

use super::{events::listen, task};

/// Long enough for any browser to have started the download.
const DOWNLOAD_GRACE_MS: u32 = 30_000;
const PIECE_BYTES: f64 = 4_000_000.0;

/// A `blob:` address for some bytes, released when this is dropped.
pub struct ObjectUrl(pub String);

impl ObjectUrl {
    pub fn new(bytes: &[u8], media_type: &str) -> Self {
        Self::of(&Array::of1(&Uint8Array::from(bytes)), media_type)
    }

    fn of(parts: &Array, media_type: &str) -> Self {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_blob_sequence_and_options(parts, &options);
        Self(
            blob.and_then(|blob| Url::create_object_url_with_blob(&blob))
                .unwrap_or_default(),
        )
    }
}

impl Drop for ObjectUrl {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    download_url(name, ObjectUrl::new(bytes, media_type));
}

/// A text file too large to hold in memory. The browser keeps its lines, on the disk if need be.
#[derive(Default)]
pub struct LongDownload(Array);

impl LongDownload {
    pub fn push(&self, line: &str) {
        let blob = Blob::new_with_str_sequence(&Array::of1(&line.into()));
        self.0
            .push(&blob.map_or_else(|_| line.into(), JsValue::from));
    }

    pub fn finish(self, name: &str, first_line: &str) {
        self.0.unshift(&first_line.into());
        download_url(name, ObjectUrl::of(&self.0, "application/octet-stream"));
    }
}

fn download_url(name: &str, url: ObjectUrl) {
    if let Ok(link) = document().create_element("a") {
        let _ = link.set_attribute("href", &url.0);
        let _ = link.set_attribute("download", name);
        link.unchecked_into::<HtmlElement>().click();
    }
    task::detach(async move {
        task::sleep(DOWNLOAD_GRACE_MS).await;
        drop(url);
    });
}

/// Check `size()` against the limit first. A file that has gone missing reads as empty.
pub async fn read(file: &Blob) -> Vec<u8> {
    let buffer = JsFuture::from(file.array_buffer()).await;
    buffer
        .map(|buffer| Uint8Array::new(&buffer).to_vec())
        .unwrap_or_default()
}

/// Gives a file's bytes a piece at a time, then `None`.
pub fn pieces(file: &Blob) -> impl AsyncFnMut() -> Option<Vec<u8>> {
    let mut next = 0.0;
    async move || {
        let start = next;
        next += PIECE_BYTES;
        let piece = file.slice_with_f64_and_f64(start, next).ok()?;
        Some(read(&piece).await).filter(|bytes| !bytes.is_empty())
    }
}

/// Takes the files that are dropped anywhere on the page, until the current component is dropped.
pub fn on_drop(dropped: impl Fn(Vec<File>, &DragEvent) + 'static) {
    listen(&window(), "dragover", |drag: &DragEvent| {
        if (drag.data_transfer()).is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            drag.prevent_default();
        }
    });
    listen(&window(), "drop", move |drop: &DragEvent| {
        let files = from_list(drop.data_transfer().and_then(|data| data.files()));
        if !files.is_empty() {
            drop.prevent_default();
            dropped(files, drop);
        }
    });
}

pub fn from_list(list: Option<FileList>) -> Vec<File> {
    list.map(|list| {
        (0..list.length())
            .filter_map(|index| list.get(index))
            .collect()
    })
    .unwrap_or_default()
}
