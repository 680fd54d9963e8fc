//! A game in a list: its level, its players, its result and its time.

use leptos::prelude::*;

use super::{app::App, format};
use crate::{
    engine::{Genre, Id, Outcome, Score, Source, finished::Summary},
    i18n::{play, records as t},
};

pub fn level(game: &str, variant: &str) -> String {
    let about = App::playing(game).and_then(|(app, _)| app.about());
    about.map_or(variant.to_owned(), |about| (about.variant)(variant))
}

/// Such as `Ana 167 × Kenji 140`; empty for a puzzle.
pub fn players(summary: &Summary) -> String {
    let named = summary.seats.iter().enumerate().map(|(at, seat)| {
        let name = match seat.name.as_str() {
            "" if seat.is_bot => t::COMPUTER.get().into(),
            "" => t::PLAYER.with(&[&(at + 1)]),
            name => format::player(name),
        };
        let colon = if name.ends_with(|last: char| last.is_ascii_digit()) {
            ":"
        } else {
            ""
        };
        seat.points
            .map_or(name.clone(), |points| format!("{name}{colon} {points}"))
    });
    named.collect::<Vec<_>>().join(" × ")
}

pub fn outcome(outcome: Outcome) -> &'static str {
    [t::WIN, t::LOSS, t::DRAW][outcome as usize].get()
}

/// How a game went for one player, who may not have finished it or may only have kept its score.
pub fn result(summary: &Summary, score: Option<&Score>) -> &'static str {
    match score {
        Some(_) if summary.is_unopposed() => t::FINISHED.get(),
        Some(score) => outcome(score.outcome),
        None if summary.genre == Genre::RealGame => t::KEPT.get(),
        None => t::IN_PROGRESS.get(),
    }
}

/// Such as `3BV 45 · 1.23 3BV/s · 87% efficiency · no flags`.
fn effort(summary: &Summary, is_won: bool) -> Option<String> {
    let (effort, total) = summary.effort.zip(summary.difficulty)?;
    let speed = summary.elapsed_ms.and_then(|ms| effort.per_second(ms));
    let parts = [
        Some(if is_won {
            format!("3BV {total}")
        } else {
            format!("3BV {}/{total}", effort.solved)
        }),
        speed.map(|speed| format::number(speed, 2) + " 3BV/s"),
        Some(t::EFFICIENCY.with(&[&format::percent(effort.efficiency())])),
        (is_won && !effort.has_flags).then(|| t::NO_FLAGS.get().into()),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

/// With no score of the player's, the first one stands for it.
#[component]
pub fn GameSummary(summary: Summary, player: Option<Id>) -> impl IntoView {
    let score = summary.score_of(player).or(summary.scores.first()).copied();
    let summary = StoredValue::new(summary);
    let title = move || {
        let Summary {
            game,
            variant,
            source,
            ..
        } = &*summary.read_value();
        let daily = source
            .day()
            .map(|day| play::DAILY_OF.with(&[&format::day(day)]));
        [Some(level(game, variant)), daily]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    };
    let result = move || {
        let result = self::result(&summary.read_value(), score.as_ref());
        let time = summary
            .read_value()
            .elapsed_ms
            .filter(|&ms| ms > 0)
            .map(format::play_time);
        let points = score
            .and_then(|score| score.points)
            .map(|points| t::POINTS.with(&[&points]));
        points
            .or(time)
            .map_or(result.to_owned(), |figure| format!("{result} · {figure}"))
    };
    let details = move || {
        let summary = &*summary.read_value();
        let parts = [
            Some(players(summary)).filter(|players| !players.is_empty()),
            match summary.genre {
                Genre::Puzzle => Some(t::MOVES.with(&[&summary.moves])),
                Genre::Contest if score.is_none_or(|score| score.points.is_none()) => {
                    Some(t::ROUNDS.with(&[&summary.moves]))
                }
                Genre::Contest | Genre::ListedMatch | Genre::RealGame => None,
            },
            effort(
                summary,
                score.is_some_and(|score| score.outcome == Outcome::Won),
            ),
            (summary.source == Source::Link).then(|| t::FROM_LINK.get().into()),
            matches!(summary.source, Source::Challenge(_)).then(|| t::CHALLENGE.get().into()),
            summary.assisted.then(|| play::ASSISTED.get().into()),
            Some(format::date_time(summary.finished_at)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    view! {
        <span class="game-summary">
            <b>{title}</b>
            <b class="game-outcome" data-result=score.filter(|_| !summary.read_value().is_unopposed()).map(|score| score.outcome.key())>{result}</b>
            <span>{details}</span>
        </span>
    }
}
