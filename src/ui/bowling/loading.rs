//! A player's logbook, for each screen that reads it.

use crate::{
    engine::Id,
    games::bowling::logbook::Logbook,
    i18n::{Text, records},
    platform::clock,
    ui::filing::filed_store,
};

pub async fn load_logbook(player: Option<Id>) -> Result<Logbook, Text> {
    let logbook = Logbook::load(&filed_store().await, player, clock::day_at).await;
    logbook.map_err(|_| records::UNREADABLE)
}
