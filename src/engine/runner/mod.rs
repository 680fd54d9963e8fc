//! The life of a game, with no screen: turns, bots, time, help, its end and its owner. Commands
//! come in, each is saved, and events go out.

mod playing;
mod switching;
mod timing;
mod viewing;

use std::rc::Rc;

use super::{
    Genre, Id, Rules, Session, Source, Status, Store,
    archive::outbox,
    finished::FinishedGame,
    finished::Summary,
    notes::{Notes, Standing},
    recent_games::Front,
    saved_game::SavedGame,
};

pub trait Clock {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Milliseconds on a clock that never jumps.
    fn stopwatch(&self) -> u64;
    fn new_id(&self) -> Id;
}

/// Chooses a bot's move, given the position.
pub type Bot<R> = Box<dyn FnOnce(&R) -> Option<<R as Rules>::Move>>;

pub enum Command<R: Rules> {
    /// A person's move. In a replay it takes over.
    Play(R::Move),
    /// Ignored unless it is a bot's turn.
    PlayForBot(Bot<R>),
    /// Lays the moves that win ahead of the cursor.
    Solve {
        moves: Vec<R::Move>,
        optimal: bool,
    },
    /// A game that the player asked for takes the place of this one.
    Start(R::Deal, Source),
    /// A game that the address holds takes its place, or none does, and the way back is offered.
    Receive(Option<(Session<R>, Source)>),
    /// Puts a game of the history in front again.
    Resume(SavedGame<R>),
    /// Shows a game of the history, and leaves the one in front as it is.
    Replay(SavedGame<R>),
    Control(Control),
}

/// The commands that are the same whatever the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Takes back a move or, with none left, the start of this game.
    Undo,
    Redo,
    /// Goes to a move of the solution, or of the replay of a finished game.
    Seek(usize),
    /// Goes from a replay back to the game in front.
    LeaveReplay,
    /// Plays on from the position that a replay shows.
    TakeOver,
    /// A hint or the odds were shown.
    Help,
    /// Sets the game aside and leaves none, as before a minefield's first click.
    Clear,
    BringBack(Id),
    /// Like `BringBack`, where an address asks for it and the player didn't.
    Reopen(Id),
    /// The player doesn't want the game that was set aside.
    DismissSetAside,
    Pause(bool),
    /// Whether anyone can see the board.
    Visible(bool),
    /// Saves the time, and takes in what another tab did.
    Tick,
}

impl<R: Rules> From<Control> for Command<R> {
    fn from(control: Control) -> Self {
        Self::Control(control)
    }
}

pub enum Event<R: Rules> {
    /// A person or a bot played.
    Moved(R::Change),
    /// One move of a replay or a solution was shown.
    Stepped(R::Change),
    /// The same game stands at another position.
    Jumped,
    /// Another game is shown, or none.
    Switched,
    Refused(R::Error),
    /// The outbox has something for the archive.
    Filed,
}

/// Who should play for the bot whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotTurn {
    ThisTab,
    /// The turn came from another tab, which will play it unless it was closed.
    OtherTab,
}

/// What a screen's shared controls show. It is of the game in sight, which may be a replay.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Facts {
    pub id: Option<Id>,
    pub status: Option<Status>,
    /// Moves played.
    pub cursor: usize,
    /// Moves played, and those that redo would bring back.
    pub length: usize,
    pub notes: Notes,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_replaying: bool,
    /// The replay is of a game from the history.
    pub is_from_history: bool,
    pub is_clock_running: bool,
    pub bot_turn: Option<BotTurn>,
}

impl Facts {
    pub fn is_over(self) -> bool {
        self.status.is_some_and(Status::is_over)
    }
}

/// A copy of a finished game, with a cursor of its own. Nothing of it is ever saved.
struct Replay<R: Rules> {
    game: SavedGame<R>,
    /// When each move was really made; the copy forgets that as it goes back.
    times: Vec<u32>,
    result: Summary,
    is_from_history: bool,
}

pub struct Runner<R: Rules> {
    store: Store,
    clock: Rc<dyn Clock>,
    /// The profile that is signed in.
    player: Option<Id>,
    game: Option<SavedGame<R>>,
    replay: Option<Replay<R>>,
    front: Front,
    /// The games that undo stepped out of, each with the cursor at which redo returns to it.
    ahead: Vec<(Front, usize)>,
    /// The stopwatch when the game's time was last brought up to date; `None` while it stands still.
    lap_start: Option<u64>,
    is_visible: bool,
    is_led_by_other_tab: bool,
    events: Vec<Event<R>>,
}

impl<R: Rules> Runner<R> {
    fn new(store: Store, clock: Rc<dyn Clock>, player: Option<Id>) -> Self {
        Self {
            store,
            clock,
            player,
            game: None,
            replay: None,
            front: Front::default(),
            ahead: Vec::new(),
            lap_start: None,
            is_visible: false,
            is_led_by_other_tab: false,
            events: Vec::new(),
        }
    }

    /// The game in sight.
    pub fn shown(&self) -> Option<&SavedGame<R>> {
        let replayed = self.replay.as_ref().map(|replay| &replay.game);
        replayed.or(self.game.as_ref())
    }

    pub fn facts(&self) -> Facts {
        let session = self.shown().map(|game| &game.session);
        Facts {
            id: session.map(|session| session.id),
            status: session.map(|session| session.state().status()),
            cursor: session.map_or(0, Session::cursor),
            length: session.map_or(0, |session| session.timeline().len()),
            notes: self.shown().map(|game| game.notes).unwrap_or_default(),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            is_replaying: self.replay.is_some(),
            is_from_history: self
                .replay
                .as_ref()
                .is_some_and(|replay| replay.is_from_history),
            is_clock_running: self.lap_start.is_some(),
            bot_turn: self.bot_turn(),
        }
    }

    pub fn send(&mut self, command: impl Into<Command<R>>) -> Vec<Event<R>> {
        let is_outdated = self.follow_other_tab();
        self.add_lap();
        match command.into() {
            // What was meant for a position that another tab has since left is dropped.
            Command::Play(_)
            | Command::PlayForBot(_)
            | Command::Solve { .. }
            | Command::Control(Control::Undo | Control::Redo | Control::Seek(_))
                if is_outdated => {}
            Command::Play(step) => self.play_for_person(step),
            Command::PlayForBot(bot) => self.play_for_bot(bot),
            Command::Solve { moves, optimal } => self.solve(moves, optimal),
            Command::Start(deal, source) => self.start(deal, source),
            Command::Receive(game) => self.receive(game),
            Command::Resume(game) => self.reopen(|runner| runner.resume(game)),
            Command::Replay(game) => self.replay_from_history(game),
            Command::Control(control) => self.control(control),
        }
        self.settle_clock();
        std::mem::take(&mut self.events)
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::Undo => self.undo(),
            Control::Redo => self.redo(),
            Control::Seek(to) => self.seek(to),
            Control::LeaveReplay => self.leave_replay(),
            Control::TakeOver => _ = self.take_over(),
            Control::Help => self.note_help(),
            Control::Clear => self.replace(None),
            Control::BringBack(id) => self.bring_back(id),
            Control::Reopen(id) => self.reopen(|runner| runner.bring_back(id)),
            Control::DismissSetAside => self.annotate(|notes| notes.set_aside = None),
            Control::Pause(paused) => self.annotate(|notes| notes.paused = paused),
            Control::Visible(is_visible) => self.set_visible(is_visible),
            Control::Tick => {}
        }
    }

    /// Changes the notes of the game in front, unless a replay hides it.
    fn annotate(&mut self, change: impl FnOnce(&mut Notes)) {
        if let Some(game) = self.game.as_mut().filter(|_| self.replay.is_none()) {
            let before = game.notes;
            change(&mut game.notes);
            if game.notes != before {
                self.save();
            }
        }
    }

    /// Every change to the game's moves ends here, so no path to the end of a game can miss its result.
    fn changed(&mut self, event: Event<R>) {
        self.is_led_by_other_tab = false;
        if let Some(SavedGame { notes, .. }) = &mut self.game {
            notes.paused = false;
            notes.changed_at = notes.changed_at.max(Some(self.clock.now()));
            // Whoever plays on in the guest's game makes it theirs.
            if notes.standing == Standing::Open {
                notes.owner = notes.owner.or(self.player);
            }
        }
        self.events.push(event);
        self.settle_result(true);
        self.save();
    }

    /// Makes the archive agree with the game. True where that changed its standing.
    fn settle_result(&mut self, has_changed: bool) -> bool {
        let Some(game) = &mut self.game else {
            return false;
        };
        let before = game.notes.standing;
        let is_correctable = R::GENRE.is_correctable();
        match (before, game.session.is_over()) {
            (Standing::Filed, true) if !(is_correctable && has_changed) => return false,
            (Standing::Open | Standing::Filed, true) => {
                game.notes.standing = Standing::Filed;
                game.notes.finished_at.get_or_insert(self.clock.now());
                outbox::post(&self.store, game.id(), Some(FinishedGame::of(game)));
                self.events.push(Event::Filed);
            }
            (Standing::Filed, false) if is_correctable => {
                game.notes.standing = Standing::Open;
                outbox::post(&self.store, game.id(), None);
                self.events.push(Event::Filed);
            }
            (Standing::Filed, false) => game.notes.standing = Standing::Practice,
            (Standing::Open | Standing::Practice | Standing::Uncounted, _) => {}
        }
        game.notes.standing != before
    }

    fn save(&mut self) {
        if let Some(game) = &mut self.game {
            game.write(&self.store);
        }
        self.save_front();
    }

    /// Takes in what another tab did to this same game. True where that changed the position.
    fn follow_other_tab(&mut self) -> bool {
        let Some(ours) = self.game.as_ref().filter(|game| game.is_stale(&self.store)) else {
            return false;
        };
        let theirs = SavedGame::<R>::read(&self.store, ours.id());
        let was_deleted = R::GENRE == Genre::ListedMatch && ours.notes.standing == Standing::Open;
        let has_moved = match &theirs {
            Some(theirs) => theirs.session.played() != ours.session.played(),
            None if was_deleted => true,
            // A game that was pruned is written whole by its next move.
            None => return false,
        };
        (self.game, self.lap_start) = (theirs, None);
        if has_moved {
            self.is_led_by_other_tab = true;
            self.replay.take_if(|replay| !replay.is_from_history);
        }
        let is_in_sight = has_moved && self.replay.is_none();
        self.events.extend(is_in_sight.then_some(Event::Jumped));
        is_in_sight
    }
}
