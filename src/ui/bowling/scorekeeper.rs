//! Scores a real game: the screen, and the state that its parts share.

use leptos::prelude::*;

use super::{
    HOME, awake, export, focus_soon, group, keypad, lineup, live, logbook, note,
    scoreboard::{self, Marks},
    statistics, words,
};
use crate::{
    engine::Id,
    games::bowling::{
        correction::Correction,
        keeper::{self, Entry, Keeper},
        line::{Ball, Impossible, Spot},
        sheet::{Row, Sheet},
    },
    i18n::bowling as t,
    platform::storage,
    ui::{
        account::{Account, use_account},
        extras::wasm_split,
        play::{Game, GameStatus, NewGameButton, Setup, ShareButton, Source, UndoButtons},
        reactive::when,
        widgets::{Button, ErrorLine},
    },
};

#[derive(Clone, Copy)]
pub struct Desk {
    pub game: Game<Keeper>,
    pub account: Account,
    /// A player who was given the turn out of order.
    chosen: RwSignal<Option<u8>>,
    pub correction: RwSignal<Option<Correction>>,
    /// Whose ball or line came last.
    called: RwSignal<Option<u8>>,
    /// The logbook, without the present game.
    past: Memo<Vec<(Id, Sheet)>>,
}

impl Desk {
    /// Tracked, like every reader here.
    pub fn sheet(self) -> Sheet {
        self.game
            .with(|keeper| keeper.sheet.clone())
            .unwrap_or_default()
    }

    pub fn setup(self) -> keeper::Setup {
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

    pub fn past_sheets(self) -> Vec<Sheet> {
        self.past
            .get()
            .into_iter()
            .map(|(_, sheet)| sheet)
            .collect()
    }

    /// The past games, and the present one unless it is someone else's.
    pub fn counted_sheets(self) -> Vec<Sheet> {
        let mut sheets = self.past_sheets();
        sheets.extend(logbook::counts(self.game.facts().assisted).then(|| self.sheet()));
        sheets
    }

    fn series(self) -> Vec<Sheet> {
        let (earlier, mut past) = (self.setup().earlier, self.past.get());
        past.retain(|(id, _)| earlier.contains(id));
        past.into_iter()
            .map(|(_, sheet)| sheet)
            .chain([self.sheet()])
            .collect()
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

    fn turn(self) -> Option<u8> {
        let (seat, row) = self.current();
        if row.is_finished() {
            self.sheet().turn()
        } else {
            Some(seat)
        }
    }

    fn status(self) -> String {
        match self.correction.get() {
            Some(at) => {
                t::CORRECTING.with(&[&self.current().1.name, &(at.frame + 1), &(at.place + 1)])
            }
            None => words::status(&self.sheet(), self.called.get().as_slice(), self.turn()),
        }
    }
}

#[wasm_split(extras)]
pub fn screen() -> AnyView {
    let game = Game::open(&Setup {
        is_puzzle: false,
        word: words::refusal,
        from_board: None,
        first: Some(|_| lineup::first()),
    });
    let (written_elsewhere, id) = (Trigger::new(), Memo::new(move |_| game.facts().id));
    storage::on_outside_change(logbook::PREFIX, move || written_elsewhere.notify());
    let past = Memo::new(move |_| {
        written_elsewhere.track();
        let (present, mut games) = (id.get(), logbook::read());
        games.retain(|(id, _)| Some(*id) != present);
        games
    });
    let desk = Desk {
        game,
        account: use_account(),
        chosen: RwSignal::new(None),
        correction: RwSignal::new(None),
        called: RwSignal::new(None),
        past,
    };
    game.on_change(move |keeper, _| {
        desk.chosen.set(None);
        desk.called.set(None);
        desk.correction.set(None);
        let facts = game.facts();
        if let Some((id, keeper)) = facts
            .id
            .zip(keeper)
            .filter(|_| logbook::counts(facts.assisted))
        {
            logbook::write(id, keeper);
        }
    });
    awake::keep_awake(Memo::new(move |_| {
        desk.sheet().has_started() && !game.facts().is_over()
    }));

    let toolbar = view! {
        <NewGameButton on_press=move || { game.start(lineup::again(desk), Source::Dealt); } />
        <UndoButtons history=game />
        <Button id="matches-link" label=t::MATCHES icon="list" class="compact" menu=true on_press=|| HOME.go() />
        {export::buttons(*game, move || desk.series())}
        <ShareButton game />
    };
    let sheet = live(move || {
        let cursor = desk.spot().map(|spot| (desk.current().0, spot.frame));
        scoreboard::sheet(
            &desk.sheet(),
            Marks {
                turn: desk.turn(),
                cursor,
                editable: true,
            },
        )
    });
    let pick = move |(seat, ball): scoreboard::Pick| {
        desk.correct(seat, ball);
        desk.chosen.set(ball.is_none().then_some(seat));
    };
    let next_game = move || {
        id.get()
            .filter(|_| game.facts().is_over())
            .and_then(|id| game.with(|keeper| keeper.next_in_series(id))?)
    };
    let go_on = move || {
        let label = move || t::NEXT_GAME.with(&[&(desk.setup().earlier.len() + 2)]);
        let start = move || {
            if next_game().is_some_and(|setup| game.start(setup, Source::Dealt)) {
                focus_soon("[data-testid=pins-0]");
            }
        };
        focus_soon("[data-testid=series-next-button]");
        view! { <Button id="series-next-button" label class="primary" on_press=start /> }.into_any()
    };
    let scores = vec![
        scoreboard::editable(sheet, pick),
        note(|| t::CORRECT_TIP.get().into()),
        live(move || statistics::series(&desk.series())),
    ];
    group(
        "bowling bowling-keeper",
        vec![
            group("toolbar", vec![toolbar.into_any()]),
            view! { <GameStatus game text=move || desk.status() /> <ErrorLine error=game.error() /> }.into_any(),
            when(move || next_game().is_some(), go_on),
            group("bowling-scores", scores),
            keypad::panel(desk, lineup::panel(desk)),
            live(move || statistics::players(&desk.counted_sheets())),
        ],
    )
}
