//! Writing everything that a player would miss into one file.

use super::trunfo::store::{Decks, photos, release1};
use crate::engine::{
    Store,
    archive::{self, outbox},
    backup::{LOCAL_PREFIX, Part, Writer},
    database::{Refused, Table},
};

const GAMES_PER_LINE: u32 = 200;
const CARDS_PER_LINE: usize = 500;

/// Hands each line to `write`, and returns the line that goes before them all.
pub async fn export(store: &Store, mut write: impl FnMut(String)) -> Result<String, Refused> {
    let mut writer = Writer::default();
    let mut add = |part: Part| write(writer.line(&part));
    // What the database refuses goes into the file with the disk's other entries.
    let _ = outbox::flush(store).await;
    let decks = Decks::load(store).await?;
    let mut entries = store.entries("");
    entries.retain(|(key, _)| !key.starts_with(LOCAL_PREFIX) && !key.starts_with(release1::PREFIX));
    add(Part::Disk(entries));

    let mut after = None;
    while let (games, last @ Some(_)) = archive::export_page(store, after, GAMES_PER_LINE).await? {
        add(Part::Games(games));
        after = last;
    }
    for rows in decks.to_rows().chunks(CARDS_PER_LINE) {
        add(Part::Items(rows.to_vec()));
    }
    for key in photos::in_use(store, decks.photos().collect()).await? {
        if let Some(bytes) = store.get_row(Table::Photos, &key).await? {
            add(Part::Photo((key, bytes)));
        }
    }
    Ok(writer.first_line())
}
