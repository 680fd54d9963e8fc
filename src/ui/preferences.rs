//! The settings that every screen follows.

use std::cell::OnceCell;

use leptos::prelude::*;

use super::{
    language,
    reactive::{effect, stored},
};
use crate::platform::{address, dom, sound};

#[derive(Clone, Copy)]
pub struct Preferences {
    pub modern: RwSignal<bool>,
    pub english: RwSignal<bool>,
    pub sound: RwSignal<bool>,
}

thread_local! {
    static PREFERENCES: OnceCell<Preferences> = const { OnceCell::new() };
}

/// The shell calls this first, so the signals live as long as the page.
pub fn get() -> Preferences {
    PREFERENCES.with(|preferences| *preferences.get_or_init(load))
}

fn load() -> Preferences {
    // `web/boot.ts` reads the first two keys before the first paint.
    let preferences = Preferences {
        modern: stored("setting.modern", false),
        english: stored("setting.english", false),
        sound: stored("setting.sound", false),
    };
    preferences.follow_address();
    effect(move || {
        if let Some(root) = document().document_element() {
            let theme = if preferences.modern.get() {
                "modern"
            } else {
                "classic"
            };
            dom::set(&root, "data-theme", theme);
            dom::set(&root, "lang", language::current().tag());
        }
        sound::set_enabled(preferences.sound.get());
    });
    preferences
}

impl Preferences {
    fn follow_address(self) {
        if let Some(tag) = address::param("lang").map(|tag| tag.to_ascii_lowercase())
            && let Some(language @ ("en" | "pt")) = tag.split('-').next()
        {
            self.english.set(language == "en");
        }
    }

    /// The address stops naming a language, or a reload would undo the choice.
    pub fn choose_english(self, english: bool) {
        address::forget_param("lang");
        self.english.set(english);
    }
}
