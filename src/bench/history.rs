//! Writes the backups that the browser's benchmark of a long history restores.

use std::fs;

use crate::{
    engine::{
        Id, Rules, Session, Source,
        backup::{Part, Writer},
        finished::FinishedGame,
        id,
        job::Job,
        memory::scratch_store,
        notes::Notes,
        profile::Profile,
        saved_game::SavedGame,
    },
    games::{
        bowling::{
            bots::Level,
            contest::{Lineup, Match, Player, Throw},
            line::Ball,
            pins::Pins,
        },
        tower::{Deal, Solver, Tower},
    },
};

const ANA: Id = 1;
const FIRST_GAME_AT: u64 = 1_700_000_000_000;

fn finished<R: Rules>(nth: u64, deal: R::Deal, moves: Vec<R::Move>) -> FinishedGame {
    let id = (FIRST_GAME_AT + nth * 600_000) << id::RANDOM_BITS;
    let mut session = Session::<R>::replayed(id, deal, moves)
        .ok()
        .expect("a legal game");
    assert!(session.is_over());
    session.elapsed_ms = 20_000 + (nth * 7919 % 60_000) as u32;
    FinishedGame::of(&SavedGame::new(
        session,
        Notes::new(Some(ANA), Source::Dealt),
    ))
}

/// Towers of three to five discs and bowling matches, by turns.
fn game(nth: u64) -> FinishedGame {
    if nth.is_multiple_of(2) {
        let deal = Deal::stacked(3 + (nth % 3) as u8, 3);
        let start = Tower::start(&deal).expect("a legal tower");
        return finished::<Tower>(nth, deal, Solver::new(&start).finish().moves);
    }
    let name = "Ana".into();
    let players = vec![Player::Person { profile: ANA, name }, Player::Bot(0)];
    let lineup = Lineup::new(Level::ALL[0], players);
    let strike = Throw {
        ball: Ball::Fell(Pins::ALL),
        bumpers: false,
    };
    finished::<Match>(nth, lineup, vec![strike; 24])
}

pub fn run() {
    let disk = scratch_store(Vec::new());
    Profile::without_password(ANA, "Ana").save(&disk);
    for count in [100, 30_000] {
        let mut writer = Writer::default();
        let mut lines = writer.line(&Part::Disk(disk.entries("")));
        for first in (0..count).step_by(100) {
            lines += &writer.line(&Part::Games((first..first + 100).map(game).collect()));
        }
        let path = format!("target/bench-{count}-games.backup");
        fs::write(path, writer.first_line() + &lines).expect("the build folder is writable");
    }
}
