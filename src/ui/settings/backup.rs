//! Saving everything to a file, and merging such a file back in.

use leptos::prelude::*;
use web_sys::File;

use crate::{
    engine::{
        backup::{self, Backup},
        codec::Unreadable,
    },
    i18n::settings as t,
    platform::{blobs, clock, files, storage, task},
    ui::{
        language::Label,
        widgets::{Button, ErrorLine, FilePicker, Refusal},
    },
};

pub fn export() {
    task::detach(async {
        let mut stored = Vec::new();
        for key in blobs::keys().await {
            if let Some(bytes) = blobs::get(&key).await {
                stored.push((key, bytes));
            }
        }
        let text = storage::with_vault(|vault| Backup::of(vault, stored)).to_text();
        files::download(
            &format!("fliperama-{}.backup", clock::iso_date(clock::today())),
            "application/octet-stream",
            text.as_bytes(),
        );
    });
}

/// How many items were new.
async fn restore(file: File) -> Result<usize, Unreadable> {
    if file.size() > backup::LIMIT as f64 {
        return Err(Unreadable::TooLarge);
    }
    let bytes = files::read(&file).await;
    let backup = Backup::parse(std::str::from_utf8(&bytes).map_err(|_| Unreadable::Damaged)?)?;
    let present = blobs::keys().await;
    let mut added = 0;
    for (key, bytes) in backup
        .blobs
        .iter()
        .filter(|(key, _)| !present.contains(key))
    {
        blobs::put(key, bytes).await;
        added += 1;
    }
    added += storage::with_vault(|vault| vault.merge(&backup.entries));
    storage::announce_change();
    Ok(added)
}

fn refusal(cause: Unreadable) -> Refusal {
    match cause {
        Unreadable::Damaged => t::DAMAGED.into(),
        Unreadable::Newer => t::NEWER.into(),
        Unreadable::TooLarge => t::TOO_LARGE.message(&[&(backup::LIMIT / 1_000_000)]).into(),
    }
}

#[component]
pub fn BackupSection() -> impl IntoView {
    let (error, result) = (RwSignal::new(None), RwSignal::new(Label::default()));
    let import = move |mut chosen: Vec<File>| {
        error.set(None);
        result.set(Label::default());
        // A restore that has begun runs to its end, even if the player leaves the screen.
        task::detach(async move {
            match restore(chosen.swap_remove(0)).await {
                Ok(0) => drop(result.try_set(t::NOTHING_NEW.into())),
                Ok(added) => drop(result.try_set(t::RESTORED.message(&[&added]))),
                Err(cause) => drop(error.try_set(Some(refusal(cause)))),
            }
        });
    };
    view! {
        <fieldset>
            <legend>{t::BACKUP}</legend>
            <p>{t::BACKUP_WHY}</p>
            <div class="row">
                <Button id="backup-export" label=t::EXPORT class="primary" on_press=export />
                <FilePicker id="backup-import" label=t::IMPORT on_pick=import />
            </div>
            <p role="status" data-testid="backup-result">{move || result.get().get()}</p>
            <ErrorLine error />
        </fieldset>
    }
}
