//! Files in and out.

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlElement, Url};

use super::task;

/// Long enough for any browser to have started the download.
const DOWNLOAD_GRACE_MS: u32 = 30_000;

/// A `blob:` address for some bytes, released when this is dropped.
pub struct ObjectUrl(pub String);

impl ObjectUrl {
    pub fn new(bytes: &[u8], media_type: &str) -> Self {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let parts = Array::of1(&Uint8Array::from(bytes));
        let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options);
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
    let url = ObjectUrl::new(bytes, media_type);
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

pub fn from_list(list: Option<FileList>) -> Vec<File> {
    list.map(|list| {
        (0..list.length())
            .filter_map(|index| list.get(index))
            .collect()
    })
    .unwrap_or_default()
}
