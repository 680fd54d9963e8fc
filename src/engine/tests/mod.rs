//! The runner, the store and the archive, on a toy game and a browser in memory.

mod archive;
mod formats;
mod results;
mod storage;
mod undo;

use super::{
    Id, Rules, Session, Source, Status, Store,
    archive::Filter,
    finished::Summary,
    runner::{Command, Control, Facts, Runner},
    testing::{Browser, wait},
};

/// Add 1 to 9 until the sum is the deal. Passing it loses.
#[derive(Clone, Debug, PartialEq)]
struct Sum {
    target: u32,
    total: u32,
}

impl Rules for Sum {
    type Deal = u32;
    type Move = u8;
    type Change = ();
    type Error = ();
    const NAME: &'static str = "sum";

    fn start(target: &u32) -> Result<Self, ()> {
        Ok(Self {
            target: *target,
            total: 0,
        })
    }

    fn play(&mut self, step: u8) -> Result<(), ()> {
        if self.status().is_over() || !(1..=9).contains(&step) {
            return Err(());
        }
        self.total += u32::from(step);
        Ok(())
    }

    fn status(&self) -> Status {
        match self.total.cmp(&self.target) {
            std::cmp::Ordering::Less => Status::SOLO_PLAYING,
            std::cmp::Ordering::Equal => Status::SOLO_WON,
            std::cmp::Ordering::Greater => Status::Lost,
        }
    }

    fn variant(&self) -> String {
        self.target.to_string()
    }
}

impl Browser {
    fn open(&self) -> Tab {
        self.open_as(None)
    }

    fn open_as(&self, player: Option<Id>) -> Tab {
        self.visit(player, "").0
    }

    fn visit(&self, player: Option<Id>, origin: &str) -> (Tab, bool) {
        let store = self.store();
        let (mut runner, is_new) = Runner::open(store.clone(), self.clock.clone(), player, origin);
        runner.send(Control::Visible(true));
        (Tab { store, runner }, is_new)
    }

    /// A player's finished games, newest first.
    fn history(&self, player: Option<Id>) -> Vec<Summary> {
        let filter = Filter {
            player,
            ..Filter::default()
        };
        wait(super::archive::page(
            &self.filed_store(),
            &filter,
            None,
            None,
        ))
        .unwrap()
    }
}

struct Tab {
    store: Store,
    runner: Runner<Sum>,
}

impl Tab {
    fn send(&mut self, command: impl Into<Command<Sum>>) {
        self.runner.send(command);
    }

    fn start(&mut self, target: u32) {
        self.send(Command::Start(target, Source::Dealt));
    }

    fn play(&mut self, steps: &[u8]) {
        for &step in steps {
            self.send(Command::Play(step));
        }
    }

    fn solve(&mut self, moves: &[u8]) {
        let (moves, optimal) = (moves.to_vec(), true);
        self.send(Command::Solve { moves, optimal });
    }

    fn undo(&mut self) {
        self.send(Control::Undo);
    }

    fn redo(&mut self) {
        self.send(Control::Redo);
    }

    fn facts(&self) -> Facts {
        self.runner.facts()
    }

    fn session(&self) -> &Session<Sum> {
        &self.runner.shown().expect("a game in sight").session
    }

    /// The game's target and its total.
    fn at(&self) -> (u32, u32) {
        let state = self.session().state();
        (state.target, state.total)
    }
}
