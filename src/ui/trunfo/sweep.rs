//! Frees the photos and packs that no card uses any more.

use super::packs;
use crate::{
    engine::Id,
    games::trunfo::store,
    platform::{blobs, clock, storage, task},
    ui::extras::{self, wasm_split},
};

const KEY: &str = "local.trunfo.unused";
/// A blob goes only when it is found unused twice this far apart, since an undo may want it back.
const GRACE_MS: u64 = 24 * 60 * 60 * 1000;

/// Sweeps at most once a day, and only where there is a blob. `used` are the form's photos.
pub fn start(used: Vec<Id>) {
    let (marked_at, marked): (u64, Vec<String>) = storage::load(KEY).unwrap_or_default();
    if clock::now().saturating_sub(marked_at) >= GRACE_MS {
        task::detach(async move {
            let mut keys = blobs::keys().await;
            keys.retain(|key| key.starts_with(store::BLOB_PREFIX));
            if !keys.is_empty() && extras::load().await.is_ok() {
                launch(used, keys, marked).await;
            }
        });
    }
}

#[wasm_split(extras)]
fn launch(used: Vec<Id>, keys: Vec<String>, marked: Vec<String>) {
    task::detach(sweep(used, keys, marked));
}

async fn sweep(mut used: Vec<Id>, mut unused: Vec<String>, marked: Vec<String>) {
    for (deck, _) in storage::with_vault(store::list) {
        packs::fetch(&packs::load(deck).packs).await;
        let saved = packs::load(deck);
        used.extend(
            saved
                .deck
                .cards
                .iter()
                .filter_map(|card| card.picture.photo),
        );
        used.extend(saved.packs);
    }
    // A card that can't be read may still be mended, and may have a photo.
    if storage::with_vault(|vault| !vault.unreadable().is_empty()) {
        return;
    }
    let used: Vec<String> = used.into_iter().map(store::blob_key).collect();
    unused.retain(|key| !used.contains(key));
    for key in unused.iter().filter(|key| marked.contains(key)) {
        blobs::remove(key).await;
    }
    unused.retain(|key| !marked.contains(key));
    storage::save(KEY, &(clock::now(), unused));
}
