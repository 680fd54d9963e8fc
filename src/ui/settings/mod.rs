//! The settings screen: preferences, backup and the state of storage.

mod backup;

use leptos::prelude::*;

pub use backup::export as export_backup;

use super::{
    app::{App, Kind},
    extras::{later, wasm_split},
    preferences,
    reactive::when,
    route::Route,
    shell,
    widgets::{Button, Checkbox, Select},
};
use crate::{
    i18n::{settings as t, shell as shell_text},
    platform::{storage, task::Task},
};

pub const APP: App = App {
    name: "settings",
    title: t::TITLE,
    screens: &[(Route::at("/settings"), || later(screen()))],
    kind: Kind::Tool,
};

#[wasm_split(extras)]
fn screen() -> AnyView {
    Settings().into_any()
}

#[component]
fn Settings() -> impl IntoView {
    let preferences = preferences::get();
    let themes = vec![
        ("classic".into(), t::CLASSIC.into()),
        ("modern".into(), t::MODERN.into()),
    ];
    let languages = vec![
        ("pt-BR".into(), "Português (Brasil)".into()),
        ("en".into(), "English".into()),
    ];
    view! {
        <fieldset>
            <legend>{t::PREFERENCES}</legend>
            <div class="row">
                <Select
                    id="theme-select"
                    label=t::THEME
                    options=Signal::stored(themes)
                    value=move || String::from(if preferences.modern.get() { "modern" } else { "classic" })
                    on_change=move |theme: String| preferences.modern.set(theme == "modern")
                />
                <Select
                    id="language-select"
                    label=t::LANGUAGE
                    options=Signal::stored(languages)
                    value=|| super::language::current().tag().to_owned()
                    on_change=move |tag: String| preferences.choose_english(tag == "en")
                />
                <Checkbox id="sound-toggle" label=t::SOUNDS checked=preferences.sound on_change=move |on| preferences.sound.set(on) />
            </div>
        </fieldset>
        <backup::BackupSection />
        <StorageSection />
    }
}

#[component]
fn StorageSection() -> impl IntoView {
    let persistent = RwSignal::new(false);
    Task::new().run(async move { persistent.set(storage::ask_to_persist().await) });
    // Reading everything finds what is unreadable, even where its notice was dismissed.
    let has_unreadable = storage::with_vault(|vault| {
        vault.entries("");
        !vault.unreadable().is_empty()
    });
    let download = || {
        view! { <Button label=shell_text::DOWNLOAD_UNREADABLE on_press=shell::download_unreadable /> }.into_any()
    };
    view! {
        <fieldset>
            <legend>{t::STORAGE}</legend>
            <p>{move || if persistent.get() { t::PERSISTENT.get() } else { t::NOT_PERSISTENT.get() }}</p>
            {when(move || has_unreadable, download)}
        </fieldset>
    }
}
