//! Bars above the desktop: saving is off, something stored is unreadable, a new release is ready.

use leptos::prelude::*;
use web_sys::Event;

use crate::{
    engine::codec::Unreadable,
    i18n::{Text, settings, shell as t},
    platform::{blobs, events::listen, files, storage},
    ui::{language::Label, reactive::when, settings::export_backup, widgets::Button},
};

pub fn download_unreadable() {
    let dump = storage::with_vault(|vault| vault.unreadable_dump());
    files::download("fliperama-unreadable.txt", "text/plain", dump.as_bytes());
}

#[component]
pub fn Notices() -> impl IntoView {
    let saving_off = || {
        storage::track_health();
        blobs::has_unsaved() || storage::with_vault(|vault| vault.has_unsaved())
    };
    let warning = || {
        notice(
            "storage-warning",
            t::SAVING_OFF.into(),
            (settings::EXPORT, export_backup),
            None,
        )
    };

    let dismissed = Trigger::new();
    let unreadable = move || {
        storage::track_health();
        dismissed.track();
        storage::with_vault(|vault| vault.news().next().map(|(_, cause)| *cause))
    };
    let damage = move || {
        let text = move || {
            if unreadable() == Some(Unreadable::Newer) {
                t::DATA_NEWER.get()
            } else {
                t::DATA_DAMAGED.get()
            }
        };
        let dismiss = move || {
            storage::with_vault(|vault| vault.dismiss_news());
            dismissed.notify();
        };
        notice(
            "damaged-save",
            text.into(),
            (t::DOWNLOAD_DATA, download_unreadable),
            Some(dismiss.into()),
        )
    };

    // `web/updates.ts` is the other end of these two events.
    let update_ready = RwSignal::new(false);
    listen(&window(), "fliperama-update-ready", move |_: &Event| {
        update_ready.set(true)
    });
    let accept = || {
        drop(Event::new("fliperama-update-accepted").map(|event| window().dispatch_event(&event)))
    };
    let update = move || {
        let later = move || update_ready.set(false);
        notice(
            "update-notice",
            t::UPDATE_READY.into(),
            (t::UPDATE_NOW, accept),
            Some(later.into()),
        )
    };
    view! {
        <div class="notices">
            {when(saving_off, warning)}
            {when(move || unreadable().is_some(), damage)}
            {when(move || update_ready.get(), update)}
        </div>
    }
}

fn notice(
    id: &'static str,
    text: Label,
    (label, action): (Text, fn()),
    dismiss: Option<Callback<()>>,
) -> AnyView {
    view! {
        <div class="notice" role="alert" data-testid=id>
            <p>{text}</p>
            <Button label on_press=action />
            {dismiss.map(|on_press| view! { <Button label=t::LATER on_press /> }.into_any())}
        </div>
    }
    .into_any()
}
