//! The address bar, and where the site is mounted.

use leptos::prelude::{ArcTrigger, Notify, Track, document, window};
use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Makes the running effect follow the address, the rewrites that the router never learns of included.
pub fn track() {
    CHANGED.with(Track::track);
}

pub fn announce_change() {
    CHANGED.with(Notify::notify);
}

/// The site's root as an absolute URL with a final slash.
pub fn base_url() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

/// The site's root as a path without a final slash: empty, or such as `/games`.
pub fn base_path() -> String {
    let path = Url::new(&base_url())
        .map(|url| url.pathname())
        .unwrap_or_default();
    path.trim_end_matches('/').to_owned()
}

pub fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

/// With its `?`, or empty.
pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// Without its `#`.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.trim_start_matches('#').to_owned()
}

pub fn param(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&query()).ok()?.get(name)
}

/// The query without one parameter, and without its `?`.
pub fn query_without(name: &str) -> String {
    let Ok(params) = UrlSearchParams::new_with_str(&query()) else {
        return String::new();
    };
    params.delete(name);
    params.to_string().into()
}

/// Drops the fragment, the board and its options, so that a reload no longer asks for that game.
pub fn forget_game() {
    let kept = ["seed", "lang"]
        .into_iter()
        .filter_map(|name| Some(format!("{name}={}", encode(&param(name)?))));
    rewrite(&kept.collect::<Vec<_>>().join("&"), "");
}

pub fn forget_param(name: &str) {
    rewrite(&query_without(name), &fragment());
}

/// Sets one parameter, so that a reload or a copy of the address finds the screen as it stands.
pub fn set_param(name: &str, value: &str) {
    set_params(&[(name, Some(value.into()))]);
}

/// Several in one rewrite, since Safari rations those. `None` removes one.
pub fn set_params(values: &[(&str, Option<String>)]) {
    if let Ok(params) = UrlSearchParams::new_with_str(&query()) {
        for (name, value) in values {
            match value {
                Some(value) => params.set(name, value),
                None => params.delete(name),
            }
        }
        rewrite(&String::from(params.to_string()), &fragment());
    }
}

pub fn encode(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

pub fn reload() {
    let _ = window().location().reload();
}

/// Changes the address without telling the router, so the screen stays mounted.
fn rewrite(new_query: &str, new_fragment: &str) {
    let location = window().location();
    let (Ok(before), Ok(history)) = (location.href(), window().history()) else {
        return;
    };
    if let Ok(url) = Url::new(&before) {
        url.set_search(new_query);
        url.set_hash(new_fragment);
        if url.href() != before {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&url.href()));
            announce_change();
        }
    }
}
