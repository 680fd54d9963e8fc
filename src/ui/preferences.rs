//! The settings that every screen follows.

use std::cell::OnceCell;

use leptos::prelude::*;

use super::reactive::{shed_readers, stored};
use crate::{
    i18n::Lang,
    platform::{address, dom, sound, storage},
};

/// Release 1's choice of language, which stands until the player makes another.
const RELEASE_1_ENGLISH_KEY: &str = "setting.english";
const LANGUAGE_KEY: &str = "setting.language";
/// A link's language, for someone who has chosen none.
pub const SUGGESTED_LANGUAGE_PARAM: &str = "hl";

#[derive(Clone, Copy)]
pub struct Preferences {
    pub modern: RwSignal<bool>,
    pub language: RwSignal<Lang>,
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
    let earlier_language = match storage::load(RELEASE_1_ENGLISH_KEY) {
        Some(true) => Lang::English,
        Some(false) | None => Lang::default(),
    };
    // `web/boot.ts` reads the theme and the language before the first paint.
    let preferences = Preferences {
        modern: stored("setting.modern", false),
        language: stored(LANGUAGE_KEY, earlier_language),
        sound: stored("setting.sound", false),
    };
    let has_chosen = [LANGUAGE_KEY, RELEASE_1_ENGLISH_KEY]
        .iter()
        .any(|key| storage::store().read(key).is_some());
    let suggested = address::param(SUGGESTED_LANGUAGE_PARAM).filter(|_| !has_chosen);
    if let Some(asked) = address::param("lang")
        .or(suggested)
        .and_then(|tag| Lang::from_tag(&tag))
    {
        preferences.language.set(asked);
    }
    Effect::new(move || {
        if let Some(root) = document().document_element() {
            let theme = if preferences.modern.get() {
                "modern"
            } else {
                "classic"
            };
            dom::set(&root, "data-theme", theme);
            dom::set(&root, "lang", preferences.language.get().tag());
        }
        sound::set_enabled(preferences.sound.get());
    });
    sound::start_on_presses();
    preferences
}

impl Preferences {
    /// The address stops naming a language, or a reload would undo the choice.
    pub fn choose_language(self, language: Lang) {
        address::forget_param("lang");
        self.language.set(language);
    }

    pub fn shed_readers(self) {
        shed_readers(&self.modern);
        shed_readers(&self.language);
        shed_readers(&self.sound);
    }
}
