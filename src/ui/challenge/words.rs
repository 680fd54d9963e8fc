//! A run in the player's language.

use crate::{
    engine::{
        Outcome, Rules,
        challenge::{Help, Run},
    },
    games::{
        bowling::spares::{LEAVES, Spares},
        trunfo::matches::Match,
    },
    i18n::{challenge as t, records},
    ui::format,
};

/// Such as "22.56 s", "167 points" or "lost with 40% done".
pub fn result(run: &Run) -> String {
    match (run.points, run.link.game.as_str()) {
        (Some(points), Spares::NAME) => t::OF_SPARES.with(&[&points, &LEAVES]),
        (Some(points), Match::NAME) => t::CARDS.with(&[&points]),
        (Some(points), _) => records::POINTS.with(&[&points]),
        (None, _) if run.outcome == Outcome::Won => format::play_time(run.link.elapsed_ms),
        (None, _) => t::LOST_AT.with(&[&((run.progress_at(u32::MAX) * 100.0) as u8)]),
    }
}

/// For a puzzle that was won.
pub fn moves(run: &Run) -> Option<String> {
    (run.points.is_none() && run.outcome == Outcome::Won)
        .then(|| records::MOVES.with(&[&run.game.summary.moves]))
}

/// Such as "16 moves (par + 1)", where the fewest that win are known.
pub fn moves_against(run: &Run, par: Option<usize>) -> Option<String> {
    let (moves, made) = (moves(run)?, run.game.summary.moves as usize);
    Some(match par.and_then(|par| made.checked_sub(par)) {
        None => moves,
        Some(0) => t::AT_PAR.with(&[&moves]),
        Some(over) => t::OVER_PAR.with(&[&moves, &over]),
    })
}

pub fn help(run: &Run) -> Option<String> {
    match run.link.help {
        Help::Unaided => None,
        Help::KnewDeal => Some(t::KNEW_DEAL.get().into()),
        Help::Helped => Some(t::HELPED.get().into()),
    }
}

pub fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
