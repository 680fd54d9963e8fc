//! The model test: random commands go to a game in two tabs, beside a ledger of what a player
//! would expect to find afterwards.

use std::collections::{BTreeMap, BTreeSet};

use super::{Browser, wait};
use crate::engine::{
    Genre, Id, Rng, Rules, Session, Source, Store,
    archive::{self, Filing, Filter, outbox},
    day::Day,
    finished::FinishedGame,
    link,
    runner::{Clock, Command, Control, Event, Runner},
    saved_game::SavedGame,
};

const SEEDS: u64 = 10;
const STEPS: usize = 400;
/// The guest and two profiles.
const PLAYERS: [Option<Id>; 3] = [None, Some(1), Some(2)];

/// How to make up deals and moves. `solve` gives no moves where the game has no solver.
pub struct Generators<R: Rules> {
    pub deal: fn(&mut Rng) -> R::Deal,
    pub step: fn(&R, &mut Rng) -> R::Move,
    pub solve: fn(&R) -> Vec<R::Move>,
}

/// What the model knows of a game, from the commands alone.
#[derive(Clone, Copy, Default)]
struct Known {
    owner: Option<Id>,
    assisted: bool,
    arrived_over: bool,
}

struct Finished<R: Rules> {
    moves: Vec<R::Move>,
    times: Vec<u32>,
    elapsed_ms: u32,
    owners: BTreeSet<Option<Id>>,
    assisted: bool,
}

impl<R: Rules> Finished<R> {
    fn of(session: &Session<R>, known: Known) -> Self {
        let scores = session.state().scores();
        Self {
            moves: session.played().to_vec(),
            times: session.times().to_vec(),
            elapsed_ms: session.elapsed_ms,
            owners: (scores.iter())
                .filter(|s| {
                    s.profile.is_some() || known.owner.is_none() || R::GENRE != Genre::RealGame
                })
                .map(|s| s.profile.or(known.owner))
                .collect(),
            assisted: known.assisted,
        }
    }
}

struct Tab<R: Rules> {
    store: Store,
    runner: Runner<R>,
}

struct Model<R: Rules> {
    rng: Rng,
    make: Generators<R>,
    browser: Browser,
    /// The first is the one in use.
    tabs: Vec<Tab<R>>,
    player: Option<Id>,
    known: BTreeMap<Id, Known>,
    ledger: BTreeMap<Id, Finished<R>>,
    /// Games that changed while the disk refused, which a reload may therefore take back.
    at_risk: BTreeSet<Id>,
    /// How often each situation came up, so that a run which never reaches one fails.
    met: BTreeMap<&'static str, usize>,
}

pub fn check_life<R: Rules>(make: Generators<R>) {
    let mut met = BTreeMap::new();
    for seed in 0..SEEDS {
        let mut model = Model {
            rng: Rng::new(seed),
            make: Generators { ..make },
            browser: Browser::default(),
            tabs: Vec::new(),
            player: None,
            known: BTreeMap::new(),
            ledger: BTreeMap::new(),
            at_risk: BTreeSet::new(),
            met,
        };
        let open = |model: &Model<R>| model.open(model.browser.store(), None);
        model.tabs = vec![open(&model), open(&model)];
        for step in 0..STEPS {
            // Shown only where the test fails.
            print!("\nseed {seed}, step {step}:");
            model.act();
            model.check_archive();
            if step % 3 == 0 {
                model.check_counts();
            }
        }
        met = model.met;
    }
    for situation in ["finish", "replay", "lost writes", "followed"] {
        assert!(met.get(situation) >= Some(&5), "{situation}: {met:?}");
    }
}

impl<R: Rules> Model<R> {
    fn meet(&mut self, situation: &'static str) {
        print!(" {situation}");
        *self.met.entry(situation).or_default() += 1;
    }

    fn runner(&self) -> &Runner<R> {
        &self.tabs[0].runner
    }

    fn state(&self) -> Option<R> {
        Some(self.runner().shown()?.session.state().clone())
    }

    fn open(&self, store: Store, listed: Option<Id>) -> Tab<R> {
        let clock = self.browser.clock.clone();
        let mut runner = if R::GENRE == Genre::ListedMatch {
            let _ = wait(outbox::flush(&store));
            let filed = listed.and_then(|id| wait(archive::game(&store, id)).unwrap()?.to_game());
            Runner::open_listed(store.clone(), clock, self.player, listed, filed)
        } else {
            Runner::open(store.clone(), clock, self.player, "").0
        };
        runner.send(Control::Visible(true));
        Tab { store, runner }
    }

    fn reopen(&mut self, tab: usize, store: Store) {
        self.tabs[tab] = self.open(store, self.tabs[tab].runner.facts().id);
        if let Some(game) = self.tabs[tab].runner.shown() {
            let is_theirs = game
                .notes
                .owner
                .is_none_or(|owner| Some(owner) == self.player);
            assert!(
                is_theirs || R::GENRE == Genre::ListedMatch,
                "another's game"
            );
        }
    }

    fn act(&mut self) {
        self.browser.clock.advance(self.rng.below(3000) as u64);
        let is_sheet = R::GENRE.is_correctable();
        match self.rng.below(24) {
            _ if self.state().is_none() => self.start(),
            0..=3 => self.play_once(),
            4..=6 => self.play_to_the_end(),
            7..=9 => self.send("undo", Control::Undo),
            10 | 11 => (0..=self.rng.below(12)).for_each(|_| self.send("redo", Control::Redo)),
            12 if !is_sheet => self.send("hint", Control::Help),
            13 if !is_sheet => self.solve(),
            14 => {
                let to = self.rng.below(self.runner().facts().length + 1);
                self.send("view", Control::Seek(to));
            }
            15 => self.open_from_history(),
            16 | 17 => self.start(),
            18 if !is_sheet => self.receive_link(),
            19 => self.sign_in(),
            20 => self.reload(),
            21 => self.change_tab(),
            22 => self.fill_or_free_the_disk(),
            _ => {
                let paused = self.rng.below(2) == 0;
                self.send("pause", Control::Pause(paused));
            }
        }
    }

    fn start(&mut self) {
        let is_daily = R::GENRE == Genre::Puzzle && self.rng.below(4) == 0;
        let source = match is_daily {
            true => Source::Daily(Day(self.rng.below(5) as u32)),
            false => Source::Dealt,
        };
        let deal = (self.make.deal)(&mut self.rng);
        self.send("new game", Command::Start(deal, source));
    }

    fn play(&mut self, step: R::Move) {
        if self.runner().facts().bot_turn.is_some() {
            self.send("bot", Command::PlayForBot(Box::new(|_| Some(step))));
        } else {
            self.send("play", Command::Play(step));
        }
    }

    fn play_once(&mut self) {
        if let Some(state) = self.state() {
            let step = (self.make.step)(&state, &mut self.rng);
            self.play(step);
        }
    }

    /// The solver's moves, or else random legal ones.
    fn way_on(&mut self, mut state: R) -> Vec<R::Move> {
        let mut moves = (self.make.solve)(&state);
        if moves.is_empty() {
            for _ in 0..200 {
                let step = (self.make.step)(&state, &mut self.rng);
                if !state.status().is_over() && state.play(step.clone()).is_ok() {
                    moves.push(step);
                }
            }
        }
        moves
    }

    fn play_to_the_end(&mut self) {
        for step in self.state().map_or(Vec::new(), |state| self.way_on(state)) {
            self.browser.clock.advance(7);
            self.play(step);
        }
    }

    fn solve(&mut self) {
        let moves = self.state().map_or(Vec::new(), |state| self.way_on(state));
        let optimal = false;
        self.send("solve", Command::Solve { moves, optimal });
    }

    fn receive_link(&mut self) {
        let deal = (self.make.deal)(&mut self.rng);
        let mut moves = self.way_on(R::start(&deal).ok().unwrap());
        moves.truncate([0, 1, usize::MAX][self.rng.below(3)]);
        let sent = Session::<R>::replayed(0, deal, moves).ok().unwrap();
        let fragment = link::of_game(&sent, true).unwrap();
        let session = link::to_game(self.browser.clock.new_id(), &fragment).unwrap();
        self.send("link", Command::Receive(Some((session, Source::Link))));
    }

    fn open_from_history(&mut self) {
        let mut games = self.browser.archive();
        games.retain(|game| game.summary.score_of(self.player).is_some());
        self.rng.shuffle(&mut games);
        let Some(game) = games.pop().and_then(|game| game.to_game::<R>()) else {
            return;
        };
        if R::GENRE == Genre::ListedMatch {
            self.tabs[0] = self.open(self.tabs[0].store.clone(), Some(game.id()));
        } else if self.ledger.contains_key(&game.id()) && self.flush() {
            let filed = wait(archive::game(&self.tabs[0].store, game.id())).unwrap();
            self.send(
                "history",
                Command::Replay(filed.unwrap().to_game().unwrap()),
            );
        }
    }

    fn sign_in(&mut self) {
        self.free_the_disk();
        self.meet("sign in");
        self.player = PLAYERS[self.rng.below(3)];
        (0..2).for_each(|tab| self.reopen(tab, self.tabs[tab].store.clone()));
    }

    fn change_tab(&mut self) {
        self.free_the_disk();
        self.meet("other tab");
        self.tabs.reverse();
        if self.rng.below(2) == 0 {
            self.tabs[0] = self.open(self.browser.store(), self.tabs[1].runner.facts().id);
        }
    }

    fn fill_or_free_the_disk(&mut self) {
        if self.rng.below(3) == 0 {
            return self.free_the_disk();
        }
        self.meet("full disk");
        self.browser.disk.writes_left.set(Some(self.rng.below(8)));
        self.browser.database.set_full(self.rng.below(2) == 0);
    }

    fn free_the_disk(&mut self) {
        self.browser.disk.writes_left.set(None);
        self.browser.database.set_full(false);
        self.tabs[0].store.save("any write", &true);
        assert!(self.flush() && !self.tabs[0].store.is_saving_off());
        self.at_risk.clear();
        self.tabs[1].runner.send(Control::Tick);
    }

    fn flush(&self) -> bool {
        wait(outbox::flush(&self.tabs[0].store)).is_ok()
    }

    /// A reload on a full disk loses what the warning said it would, and nothing older.
    fn reload(&mut self) {
        self.meet("reload");
        let (store, lost) = (self.browser.store(), std::mem::take(&mut self.at_risk));
        self.browser.disk.writes_left.set(None);
        self.browser.database.set_full(false);
        self.tabs[1].runner.send(Control::Tick);
        for &id in &lost {
            self.meet("lost writes");
            // Opening a game files a result that the disk had refused.
            let clock = self.browser.clock.clone();
            let opened = Runner::<R>::open_listed(
                store.clone(),
                clock,
                self.known[&id].owner,
                Some(id),
                None,
            );
            let filed = wait(archive::game(&self.browser.filed_store(), id)).unwrap();
            let filed = filed.and_then(|game| game.to_game::<R>());
            let known = |game: &SavedGame<R>| Known {
                owner: game.notes.owner,
                assisted: game.notes.is_assisted(),
                ..self.known[&id]
            };
            self.ledger.remove(&id);
            self.ledger
                .extend(filed.map(|game| (id, Finished::of(&game.session, known(&game)))));
            self.known
                .extend(opened.shown().map(|game| (id, known(game))));
        }
        self.reopen(0, store);
        self.reopen(1, self.browser.store());
    }

    fn send(&mut self, name: &'static str, command: impl Into<Command<R>>) {
        self.meet(name);
        let before = self.runner().facts();
        let events = self.tabs[0].runner.send(command);
        let (after, store) = (self.runner().facts(), self.tabs[0].store.clone());
        let Some(game) = self.runner().shown().cloned() else {
            return;
        };
        if after.is_replaying {
            return self.meet("replay");
        }
        let (id, is_same_game) = (game.id(), before.id == after.id);
        let has_played = events.iter().any(|event| matches!(event, Event::Moved(_)));
        let has_stepped = is_same_game && !before.is_replaying && before.cursor != after.cursor;
        let known = self.known.entry(id).or_insert(Known {
            owner: self.player,
            assisted: name != "new game",
            arrived_over: name == "link" && after.is_over(),
        });
        if (has_played || has_stepped) && !self.ledger.contains_key(&id) {
            known.owner = known.owner.or(self.player);
        }
        known.assisted |= match name {
            "undo" => has_stepped && R::GENRE != Genre::RealGame,
            "hint" | "solve" => !before.is_over(),
            _ => false,
        };
        let follows_sheet = R::GENRE.is_correctable() && (has_played || has_stepped);
        if follows_sheet {
            self.ledger.remove(&id);
        }
        let known = *known;
        if after.is_over() && !known.arrived_over && !self.ledger.contains_key(&id) {
            self.ledger.insert(id, Finished::of(&game.session, known));
            self.meet("finish");
        }
        if self.browser.disk.writes_left.get() == Some(0) {
            self.at_risk
                .extend([Some(id), before.id].into_iter().flatten());
        } else if has_played || has_stepped || name == "new game" || name == "link" {
            self.check_reload(&game);
            let follower = &mut self.tabs[1].runner;
            follower.send(Control::Tick);
            if follower.facts().id == after.id && !follower.facts().is_replaying {
                assert!(follower.shown().unwrap().session.played() == game.session.played());
                self.meet("followed");
            }
        }
        assert_eq!(store.unreadable(), []);
    }

    /// What is stored reloads equal.
    fn check_reload(&self, game: &SavedGame<R>) {
        let tab = self.open(self.browser.store(), Some(game.id()));
        let loaded = tab.runner.shown().expect("the game is stored");
        let (ours, theirs) = (&game.session, &loaded.session);
        assert!(ours.deal() == theirs.deal() && ours.timeline() == theirs.timeline());
        assert_eq!(
            (
                ours.id,
                ours.cursor(),
                ours.times(),
                ours.elapsed_ms,
                game.notes
            ),
            (
                theirs.id,
                theirs.cursor(),
                theirs.times(),
                theirs.elapsed_ms,
                loaded.notes
            )
        );
    }

    /// No finished game changed or vanished, and none appeared.
    fn check_archive(&self) {
        let by_id = |game: FinishedGame| (game.summary.id, game);
        let mut filed: BTreeMap<_, _> = self.browser.archive().into_iter().map(by_id).collect();
        for (_, filing) in outbox::waiting(&self.tabs[0].store) {
            match filing {
                Filing::Withdraw(id) => drop(filed.remove(&id)),
                Filing::File(game) if !R::GENRE.is_correctable() => {
                    filed.entry(game.summary.id).or_insert(game);
                }
                Filing::File(game) | Filing::Replace(game) => filed.extend([by_id(game)]),
            }
        }
        assert_eq!(
            Vec::from_iter(filed.keys()),
            Vec::from_iter(self.ledger.keys())
        );
        for (game, expected) in filed.values().zip(self.ledger.values()) {
            let session = game.to_game::<R>().expect("it replays").session;
            assert!(session.is_over() && session.played() == expected.moves);
            let owners = game.summary.scores.iter().map(|score| score.profile);
            assert_eq!(
                (
                    session.times(),
                    session.elapsed_ms,
                    owners.collect(),
                    game.summary.assisted
                ),
                (
                    &expected.times[..],
                    expected.elapsed_ms,
                    expected.owners.clone(),
                    expected.assisted
                )
            );
        }
    }

    /// Each game counts once for its owner, in the history and in the records.
    fn check_counts(&self) {
        if !self.flush() {
            return;
        }
        let store = &self.tabs[0].store;
        for player in PLAYERS {
            let theirs = || {
                self.ledger
                    .iter()
                    .filter(|(_, game)| game.owners.contains(&player))
            };
            let filter = Filter {
                player,
                ..Filter::default()
            };
            let history = wait(archive::page(store, &filter, None, None)).unwrap();
            let mut ids: Vec<Id> = history.iter().map(|game| game.id).collect();
            ids.sort();
            assert_eq!(ids, Vec::from_iter(theirs().map(|(id, _)| *id)));
            let records = wait(archive::records(store, player)).unwrap();
            let counted = records.iter().fold((0, 0), |(played, assisted), stats| {
                (
                    played + stats.played as usize,
                    assisted + stats.assisted as usize,
                )
            });
            let assisted = theirs().filter(|(_, game)| game.assisted).count();
            assert_eq!(counted, (ids.len() - assisted, assisted));
        }
    }
}
