//! From a finished game to its link, and from a link, through the rules, to a result.

use std::cmp::Reverse;

use super::{Challenge, Dealing, Help, Link, link::Moves};
use crate::engine::{
    Id, Occasion, Outcome, Session, Source,
    codec::{self, Unreadable},
    day::Day,
    finished::FinishedGame,
    id,
    notes::Notes,
    saved_game::SavedGame,
};

/// A link that the rules have replayed to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub link: Link,
    pub outcome: Outcome,
    pub points: Option<u16>,
    /// The whole game, to watch.
    pub game: FinishedGame,
    /// Its deal, packed.
    pub deal: Vec<u8>,
    /// The time of each move, and how far along the game then was.
    progress: Vec<(u32, f32)>,
}

impl Run {
    pub fn signed(&self, name: &str) -> Self {
        Self {
            link: self.link.clone().signed(name),
            ..self.clone()
        }
    }

    /// From 0 to 1.
    pub fn progress_at(&self, ms: u32) -> f32 {
        let made = match ms >= self.link.elapsed_ms {
            true => self.progress.len(),
            false => self.progress.partition_point(|&(at, _)| at < ms),
        };
        self.progress[..made]
            .last()
            .map_or(0.0, |&(_, progress)| progress)
    }

    /// The best run has the least. Those with help come after all the others.
    pub fn rank(&self) -> impl Ord + use<> {
        let outcome = [Outcome::Won, Outcome::Drawn, Outcome::Lost]
            .iter()
            .position(|&it| it == self.outcome);
        // Floats that are not negative sort as their bits do.
        let reached = self.progress_at(u32::MAX).to_bits();
        let moves = self
            .game
            .summary
            .elapsed_ms
            .map(|ms| (ms, self.game.summary.moves));
        (
            self.link.help == Help::Helped,
            outcome,
            Reverse(self.points),
            Reverse(reached),
            moves,
        )
    }

    /// The same for a puzzle that is judged by its moves alone.
    pub fn rank_by_moves(&self) -> impl Ord + use<> {
        let is_helped = self.link.help == Help::Helped;
        (
            is_helped,
            self.outcome != Outcome::Won,
            self.game.summary.moves,
        )
    }
}

/// A game that has challenges, with its rules erased. Deals come and go packed.
pub struct Kind {
    pub name: &'static str,
    /// The link has no name yet.
    pub link_of: fn(&FinishedGame) -> Option<Link>,
    pub verify: fn(Link) -> Result<Run, Unreadable>,
    /// Takes the name of the player who accepts.
    pub deal_against: fn(&Run, &str) -> Option<Vec<u8>>,
    pub daily: fn(Day) -> Option<Dealing<Vec<u8>>>,
}

impl Kind {
    pub const fn of<R: Challenge>() -> Self {
        Self {
            name: R::NAME,
            link_of: |finished| link_of::<R>(&finished.to_game()?),
            verify: |link| verify::<R>(link).ok_or(Unreadable::Damaged),
            deal_against: |run, player| {
                Some(codec::pack(&R::deal_against(
                    &run.game.to_game::<R>()?.session,
                    player,
                )))
            },
            daily: |day| {
                let mut dealing = R::daily(day)?;
                Some(Box::new(move || {
                    dealing.step().map(|deal| codec::pack(&deal))
                }))
            },
        }
    }
}

fn link_of<R: Challenge>(game: &SavedGame<R>) -> Option<Link> {
    let (SavedGame { session, notes, .. }, is_timed) = (game, R::GENRE.is_timed());
    let (mut deal, moves) = R::own_part(session)?;
    if notes.source.occasion().is_none() {
        deal = session.state().deal_to_share(&deal);
    }
    let codes: Vec<u32> = moves.iter().map(|step| R::code(&deal, step)).collect();
    Some(Link {
        game: R::NAME.into(),
        occasion: Occasion::of(session.id, notes.source),
        run: id::public(session.id),
        name: String::new(),
        help: match notes.source.is_foreseeable() {
            _ if notes.helped => Help::Helped,
            true => Help::KnewDeal,
            false => Help::Unaided,
        },
        terms: R::write_terms(&deal),
        elapsed_ms: if is_timed { session.elapsed_ms } else { 0 },
        moves: Moves::pack(&codes, if is_timed { session.times() } else { &[] }).ok()?,
    })
}

fn verify<R: Challenge>(link: Link) -> Option<Run> {
    let deal = R::read_terms(&link.terms, &link.name)?;
    let mut session = Session::<R>::new(Id::from(link.run), deal).ok()?;
    let moves = link.moves.unpack(R::GENRE.is_timed()).ok()?;
    let mut progress = Vec::new();
    for &(code, ms) in &moves {
        session.elapsed_ms = Some(ms).filter(|&ms| ms <= link.elapsed_ms)?;
        session.play(R::step_of(session.deal(), code)?).ok()?;
        let share = session.cursor() as f32 / moves.len() as f32;
        progress.push((ms, session.state().progress().unwrap_or(share)));
    }
    session.elapsed_ms = link.elapsed_ms;
    let source = match link.occasion {
        Occasion::Day(day) => Source::PastDaily(day),
        Occasion::Challenge(challenge) => Source::Challenge(challenge),
    };
    let notes = Notes {
        helped: link.help == Help::Helped,
        ..Notes::new(None, source)
    };
    Some(Run {
        outcome: session
            .state()
            .scores()
            .first()
            .filter(|_| !moves.is_empty())?
            .outcome,
        points: session.state().points(),
        deal: codec::pack(session.deal()),
        game: FinishedGame::of(&SavedGame::new(session, notes)),
        progress,
        link,
    })
}
