//! What the parts of the scorekeeper's screen share: the game, and whose ball is being entered.

use leptos::{html, prelude::*};

use super::bowlers;
use crate::{
    engine::{Id, archive::RESULT_PREFIX},
    games::bowling::{
        correction::Correction,
        line::{Ball, Impossible, Spot},
        logbook::Logbook,
        scorekeeper::{self, Entry, Scorekeeper},
        sheet::{Row, Sheet},
        stats::Stats,
    },
    i18n::bowling as t,
    platform::{database, task::Task},
    ui::{
        account::{Account, use_account},
        bowling::{focus::focus_if_lost, sheet_picker::Pick, words},
        filing::filed_store,
        format,
        play::{Game, Setup},
    },
};

/// Every method that reads is tracked.
#[derive(Clone, Copy)]
pub struct ScorekeeperState {
    pub game: Game<Scorekeeper>,
    pub account: Account,
    /// A player who was given the turn out of order.
    chosen: RwSignal<Option<u8>>,
    pub correction: RwSignal<Option<Correction>>,
    /// Whose ball or line came last.
    called: RwSignal<Option<u8>>,
    logbook: RwSignal<Logbook>,
    /// The keypad's first key, which takes the focus when another control loses it.
    pub first_key: NodeRef<html::Button>,
}

impl ScorekeeperState {
    pub fn open(logbook: Logbook) -> Self {
        let account = use_account();
        let game = Game::open(&Setup {
            word: words::refusal,
            from_board: None,
            first: Some(&|_| bowlers::first_setup(account, &logbook.totals(None))),
        });
        let state = Self {
            game,
            account,
            chosen: RwSignal::new(None),
            correction: RwSignal::new(None),
            called: RwSignal::new(None),
            logbook: RwSignal::new(logbook),
            first_key: NodeRef::new(),
        };
        game.on_change(move |_, _| {
            state.chosen.set(None);
            state.called.set(None);
            state.correction.set(None);
        });
        state.keep_logbook();
        state
    }

    /// The sheet being scored, unless it is someone else's or only a replay.
    fn own_sheet(self) -> Option<(Id, Sheet)> {
        let facts = self.game.facts();
        let id = facts
            .id
            .filter(|_| facts.notes.is_own_effort() && !facts.is_replaying)?;
        Some((id, self.sheet()))
    }

    /// The logbook holds every sheet but the one being scored, so a ball never adds them all up again.
    fn keep_logbook(self) {
        let (being_scored, reloading) = (StoredValue::new(None::<(Id, Sheet)>), Task::new());
        let follow = move || {
            let now = self.own_sheet();
            let before = std::mem::replace(&mut *being_scored.write_value(), now.clone());
            if before.as_ref().map(|(id, _)| id) != now.as_ref().map(|(id, _)| id) {
                let mut logbook = self.logbook.write();
                before
                    .into_iter()
                    .for_each(|(id, sheet)| logbook.add(id, sheet));
                now.into_iter().for_each(|(id, _)| logbook.take_out(id));
            }
        };
        follow();
        self.game.on_change(move |_, _| follow());
        database::on_outside_write(RESULT_PREFIX, move || {
            reloading.run(async move {
                if let Ok(logbook) = Logbook::load(&filed_store().await).await {
                    self.logbook.set(logbook);
                    being_scored.set_value(None);
                    follow();
                }
            });
        });
    }

    pub fn sheet(self) -> Sheet {
        self.game
            .with(|keeper| keeper.sheet.clone())
            .unwrap_or_default()
    }

    pub fn setup(self) -> scorekeeper::Setup {
        self.game
            .with(|keeper| keeper.setup.clone())
            .unwrap_or_default()
    }

    /// The player that the keypad and a typed line are for.
    pub fn current(self) -> (u8, Row) {
        let sheet = self.sheet();
        let correcting = self
            .correction
            .read()
            .as_ref()
            .map(|correction| correction.seat);
        let seat = correcting
            .or(self.chosen.get())
            .or(sheet.turn())
            .or(self.called.get())
            .unwrap_or(0);
        (
            seat,
            sheet
                .rows
                .get(usize::from(seat))
                .cloned()
                .unwrap_or_default(),
        )
    }

    /// Where the next ball entered will go.
    pub fn spot(self) -> Option<Spot> {
        match self.correction.get() {
            Some(correction) => correction.spot(),
            None => Some(self.current().1)
                .filter(|row| !row.is_finished())?
                .line
                .next(),
        }
    }

    /// Each bowler's statistics before this game.
    pub fn past_totals(self) -> Vec<Stats> {
        self.logbook.read().totals(None)
    }

    pub fn totals(self) -> Vec<Stats> {
        let present = self.own_sheet().map(|(_, sheet)| sheet);
        self.logbook.read().totals(present.as_ref())
    }

    /// The next game of the series, once this one is over.
    pub fn next_game(self) -> Option<scorekeeper::Setup> {
        let facts = self.game.facts();
        let id = facts.id.filter(|_| facts.is_over())?;
        self.game.with(|keeper| keeper.next_in_series(id))?
    }

    /// The games of the series so far, ending with the present one.
    pub fn series(self) -> Vec<Sheet> {
        let (earlier, logbook) = (self.setup().earlier, self.logbook.read());
        let past = earlier.iter().filter_map(|id| logbook.sheet(*id)).cloned();
        past.chain([self.sheet()]).collect()
    }

    pub fn refuse(self, cause: Impossible) {
        self.game.refuse(words::refusal(&cause.into()));
    }

    /// Plays a move for the current player.
    pub fn score(self, entry: Entry) -> bool {
        let seat = self.current().0;
        let played = self.game.play(entry);
        if played {
            self.called.set(Some(seat));
        }
        played
    }

    pub fn enter(self, ball: Ball) {
        let (seat, row) = self.current();
        let Some(mut correction) = self.correction.get() else {
            // A frame is finished by the player who began it.
            if self.score(Entry::Roll { seat, ball })
                && self.sheet().rows[usize::from(seat)].line.frames_done() == row.line.frames_done()
            {
                self.chosen.set(Some(seat));
            }
            return;
        };
        match correction.enter(&row.line, ball) {
            Ok(Some(entry)) => {
                self.game.play(entry);
            }
            Ok(None) => self.correction.set(Some(correction)),
            Err(cause) => self.refuse(cause),
        }
    }

    pub fn correct(self, seat: u8, ball: Option<(u8, u8)>) {
        let draft = self.sheet().rows[usize::from(seat)].line.clone();
        self.correction.set(ball.map(|(frame, place)| Correction {
            seat,
            frame,
            place,
            draft,
        }));
    }

    /// A name gives that player the turn, and a ball starts its correction.
    pub fn pick(self, Pick { seat, ball }: Pick) {
        self.correct(seat, ball);
        self.chosen.set(ball.is_none().then_some(seat));
    }

    pub fn focus_keypad_if_lost(self) {
        focus_if_lost(self.first_key);
    }

    pub fn turn(self) -> Option<u8> {
        let (seat, row) = self.current();
        if row.is_finished() {
            self.sheet().turn()
        } else {
            Some(seat)
        }
    }

    pub fn status(self) -> String {
        match self.correction.get() {
            Some(at) => t::CORRECTING.with(&[
                &format::player(&self.current().1.name),
                &(at.frame + 1),
                &(at.place + 1),
            ]),
            None => words::status(&self.sheet(), self.called.get().as_slice(), self.turn()),
        }
    }
}
