//! One stored result per finished game and person.

use serde::{Deserialize, Serialize};

use super::{Id, Outcome, Rules, Session, day::Day, vault::Vault};

pub const PREFIX: &str = "record.";
/// Holds an `Option<Id>`: the profile that results are credited to.
pub const SIGNED_IN_KEY: &str = "local.signed-in";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// `Rules::NAME`.
    pub game: String,
    /// `Rules::variant`.
    pub variant: String,
    /// `None` is the guest.
    pub profile: Option<Id>,
    pub outcome: Outcome,
    pub elapsed_ms: u32,
    pub moves: u32,
    pub points: Option<u16>,
    pub assisted: bool,
    pub daily: Option<Day>,
    /// Milliseconds since 1970.
    pub finished_at: u64,
}

/// Who is playing, and when, should a move end the game.
#[derive(Clone, Copy, Default)]
pub struct Finish {
    pub profile: Option<Id>,
    pub now: u64,
}

/// Stores the results of a finished game. The key is the session's, so a result counts once: the
/// first one stands, unless the game takes corrections.
pub fn file<R: Rules>(vault: &mut Vault, session: &Session<R>, finish: &Finish) {
    for (seat, score) in session.state().scores().into_iter().enumerate() {
        let record = Record {
            game: R::NAME.to_owned(),
            variant: session.state().variant(),
            profile: score.profile.or(finish.profile),
            outcome: score.outcome,
            elapsed_ms: session.elapsed_ms,
            moves: session.cursor() as u32,
            points: score.points,
            assisted: session.is_assisted(),
            daily: session.daily,
            finished_at: finish.now,
        };
        store(vault, session.id, seat, &record, !R::UNDO_IS_HELP);
    }
}

fn store(vault: &mut Vault, session: Id, seat: usize, record: &Record, correctable: bool) {
    let key = format!("{PREFIX}{session:016x}.{seat}");
    if correctable || vault.read(&key).is_none() {
        vault.save(&key, record);
    }
}

/// Every record, in the order that the games were started.
pub fn all(vault: &mut Vault) -> Vec<Record> {
    vault
        .keys(PREFIX)
        .iter()
        .filter_map(|key| vault.load(key))
        .collect()
}

/// Days in a row on which a game's daily puzzle was won. Today's may still be open.
pub fn daily_streak(records: &[Record], game: &str, profile: Option<Id>, today: Day) -> u32 {
    let won = |day: &u32| {
        records.iter().any(|record| {
            record.daily == Some(Day(*day))
                && record.outcome == Outcome::Won
                && record.profile == profile
                && record.game == game
        })
    };
    u32::from(won(&today.0)) + (0..today.0).rev().take_while(won).count() as u32
}
