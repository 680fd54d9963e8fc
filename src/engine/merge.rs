//! What a restored backup does to each game. The newer copy wins, and where two copies went
//! different ways, both stay.

use super::{
    Entries, Id, Rules, Store,
    archive::Filing,
    codec,
    finished::FinishedGame,
    id,
    memory::scratch_store,
    notes::Standing,
    saved_game::{self, SavedGame},
};

/// One game as one browser has it: on the disk, in the archive, or both.
pub struct Copy<'a> {
    pub store: &'a Store,
    pub finished: Option<FinishedGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Added,
    Updated,
    /// A second copy, which is added unless an earlier restore did so.
    Twin,
}

pub struct Change {
    pub id: Id,
    pub effect: Effect,
    /// For the disk.
    pub entries: Entries,
    pub filing: Option<Filing>,
    /// False for a board that was dealt and never touched.
    pub was_played: bool,
}

enum Verdict {
    KeepOurs,
    TakeTheirs,
    OursAndTwin,
    TheirsAndTwin,
}

pub fn game<R: Rules>(id: Id, ours: Copy, theirs: Copy) -> Vec<Change> {
    let Some(their_game) = theirs.game::<R>(id) else {
        // A result with no moves adds only what is missing.
        let is_missing = ours.finished.is_none();
        return (theirs.finished.filter(|_| is_missing))
            .map(|finished| Change {
                id,
                effect: Effect::Added,
                entries: Vec::new(),
                filing: Some(Filing::File(finished)),
                was_played: true,
            })
            .into_iter()
            .collect();
    };
    let take_theirs = |effect| {
        let mut entries = theirs.store.entries(&saved_game::prefix(R::NAME, id));
        if entries.is_empty() && saved_game::describe(ours.store, R::NAME, id).is_some() {
            entries = entries_of(their_game.clone());
        }
        let withdrawal = ours.finished.as_ref().map(|_| Filing::Withdraw(id));
        Change {
            id,
            effect,
            entries,
            filing: theirs.finished.clone().map(Filing::Replace).or(withdrawal),
            was_played: their_game.session.cursor() > 0 || R::GENRE.is_correctable(),
        }
    };
    let Some(our_game) = ours.game::<R>(id) else {
        return match (&ours.finished, &theirs.finished) {
            (None, _) => vec![take_theirs(Effect::Added)],
            (Some(_), Some(whole)) if whole.summary.is_replayable => {
                vec![take_theirs(Effect::Updated)]
            }
            (Some(_), _) => Vec::new(),
        };
    };
    let verdict = match judge(&our_game, &their_game) {
        // The same game, whose result was deleted here.
        Verdict::KeepOurs
            if our_game.notes.standing != Standing::Open
                && ours.finished.is_none()
                && theirs.finished.is_some() =>
        {
            Verdict::TakeTheirs
        }
        verdict => verdict,
    };
    match verdict {
        Verdict::KeepOurs => Vec::new(),
        Verdict::TakeTheirs => vec![take_theirs(Effect::Updated)],
        Verdict::OursAndTwin => vec![twin(their_game)],
        Verdict::TheirsAndTwin => vec![take_theirs(Effect::Updated), twin(our_game)],
    }
}

impl Copy<'_> {
    /// The archive's copy comes first, since the save may have been practised on.
    fn game<R: Rules>(&self, id: Id) -> Option<SavedGame<R>> {
        match &self.finished {
            Some(finished) => finished.to_game(),
            None => SavedGame::read(self.store, id),
        }
    }
}

fn judge<R: Rules>(ours: &SavedGame<R>, theirs: &SavedGame<R>) -> Verdict {
    let (our_moves, their_moves) = (ours.session.timeline(), theirs.session.timeline());
    let dates = ours.notes.changed_at.zip(theirs.notes.changed_at);
    let theirs_is_later = dates.map(|(ours, theirs)| theirs > ours);
    let (ours_stands, theirs_stands) = (result_stands(ours), result_stands(theirs));
    let by_date = |or: bool| {
        if theirs_is_later.unwrap_or(or) {
            Verdict::TakeTheirs
        } else {
            Verdict::KeepOurs
        }
    };
    if our_moves == their_moves {
        match () {
            _ if ours_stands || ours.session.cursor() == theirs.session.cursor() => {
                Verdict::KeepOurs
            }
            _ if theirs_stands => Verdict::TakeTheirs,
            _ => by_date(theirs.session.cursor() > ours.session.cursor()),
        }
    } else if their_moves.starts_with(our_moves) && !ours_stands {
        Verdict::TakeTheirs
    } else if our_moves.starts_with(their_moves) && !theirs_stands {
        Verdict::KeepOurs
    } else if R::GENRE.is_correctable() && theirs_is_later.is_some() {
        // A second copy of a sheet would count its score twice.
        by_date(false)
    } else if !ours_stands && (theirs_stands || theirs_is_later == Some(true)) {
        Verdict::TheirsAndTwin
    } else {
        Verdict::OursAndTwin
    }
}

fn result_stands<R: Rules>(game: &SavedGame<R>) -> bool {
    !R::GENRE.is_correctable() && game.notes.standing != Standing::Open
}

fn twin<R: Rules>(game: SavedGame<R>) -> Change {
    let mut twin = SavedGame::new(game.session, game.notes);
    twin.session.id = id::twin(twin.id(), &codec::to_bytes(twin.session.timeline()));
    let is_filed = twin.notes.standing == Standing::Filed;
    Change {
        id: twin.id(),
        effect: Effect::Twin,
        filing: is_filed.then(|| Filing::File(FinishedGame::of(&twin))),
        entries: if is_filed {
            Vec::new()
        } else {
            entries_of(twin)
        },
        was_played: true,
    }
}

fn entries_of<R: Rules>(mut game: SavedGame<R>) -> Entries {
    let store = scratch_store(Vec::new());
    game.write(&store);
    store.entries("")
}
