//! Bowling's facts and refusals, in the player's language.

use crate::{
    games::bowling::{
        aim::Heading,
        bots::Level,
        career::Prize,
        conditions::{Cover, Oil},
        details::Field,
        line::{Ball, Impossible, PERFECT, Shot},
        notation,
        sheet::{Error, MAX_NAME_CHARS, Row, Sheet},
    },
    i18n::{Text, bowling as t, challenge},
    ui::{format, widgets::Refusal},
};

pub fn level(level: Level) -> Text {
    [t::VERY_EASY, t::EASY, t::MEDIUM, t::HARD, t::VERY_HARD][level as usize]
}

pub fn oil(oil: Oil) -> String {
    let name = [
        t::OIL_HOUSE,
        t::OIL_LONG,
        t::OIL_SHORT,
        t::OIL_FLOODED,
        t::OIL_DRY,
    ][oil as usize];
    format!("{} · {}\u{a0}m", name.get(), oil.length() as u8)
}

pub fn cover(cover: Cover) -> Text {
    [
        t::BALL_HOUSE,
        t::BALL_PLASTIC,
        t::BALL_URETHANE,
        t::BALL_REACTIVE,
    ][cover as usize]
}

pub fn prize(prize: Prize) -> String {
    match prize {
        Prize::Ball(ball) => cover(ball).get().into(),
        Prize::Pattern(pattern) => oil(pattern),
    }
}

pub fn field(field: Field) -> Text {
    [t::LEAGUE, t::ALLEY, t::BALL, t::NOTE][field as usize]
}

pub fn variant(variant: &str) -> String {
    let word = |part| match Level::from_key(part) {
        Some(known) => level(known).get(),
        None if part == "bumpers" => t::BUMPERS.get(),
        None if part == "duel" => t::DUEL.get(),
        None if part == "career" => t::CAREER.get(),
        None if part == "practice" => t::PRACTICE.get(),
        None if part == "imported" => t::IMPORTED.get(),
        None if part == "spares" => challenge::SPARES.get(),
        None => t::REAL_GAMES.get(),
    };
    let words: Vec<&str> = variant.split('/').map(word).collect();
    words.join(" · ")
}

pub fn style(bot: u8) -> &'static str {
    t::STYLES
        .get()
        .split('|')
        .nth(bot.into())
        .unwrap_or_default()
}

pub fn refusal(error: &Error) -> Refusal {
    let at = |text: Text<1>, frame: u8| text.message(&[&(frame + 1)]);
    Refusal::from(match *error {
        Error::Impossible(cause) => match cause {
            Impossible::TooManyPins { frame, standing } => {
                t::TOO_MANY_PINS.message(&[&(frame + 1), &standing])
            }
            Impossible::UnknownSymbol { frame, symbol } => {
                t::UNKNOWN_SYMBOL.message(&[&(frame + 1), &symbol])
            }
            Impossible::PinAlreadyDown { frame } => at(t::PIN_ALREADY_DOWN, frame),
            Impossible::StrikeOnSecondBall { frame } => at(t::STRIKE_ON_SECOND, frame),
            Impossible::SpareOnFirstBall { frame } => at(t::SPARE_ON_FIRST, frame),
            Impossible::BrokenFrame { frame } => at(t::BROKEN_FRAME, frame),
            Impossible::AfterLastBall => t::AFTER_LAST_BALL.into(),
            Impossible::EmptyLine => t::EMPTY_LINE.into(),
            Impossible::LineTooLong => t::LINE_TOO_LONG.message(&[&notation::MAX_CHARS]),
        },
        Error::PlayerCount { most } => t::PLAYER_COUNT.message(&[&most]),
        Error::BadName => t::BAD_NAME.message(&[&MAX_NAME_CHARS]),
        Error::NameTaken => t::NAME_TAKEN.into(),
        Error::ScoreOutOfRange => t::SCORE_RANGE.into(),
        Error::PercentOutOfRange => t::PERCENT_RANGE.into(),
        Error::HandicapFixed => t::HANDICAP_FIXED.into(),
        Error::TooLong(long) => {
            (move || t::FIELD_TOO_LONG.with(&[&field(long).get(), &long.max_chars()])).into()
        }
        Error::BadDay => t::BAD_DAY.into(),
        Error::NoSuchPlayer | Error::NeedsPerson | Error::PinsUnknown | Error::OffTerms => {
            t::NOT_ALLOWED.into()
        }
    })
}

pub fn heading(heading: Heading) -> String {
    match heading {
        Heading::Pin { pin, side } => [t::HEADING_LEFT, t::HEADING_FULL, t::HEADING_RIGHT]
            [(side + 1) as usize]
            .with(&[&(pin + 1)]),
        Heading::Past => t::HEADING_PAST.get().into(),
        Heading::Gutter => t::HEADING_GUTTER.get().into(),
    }
}

pub fn shot(shot: Shot) -> String {
    let count = shot.ball.count();
    match count {
        _ if shot.ball == Ball::Foul => t::FOUL.get().into(),
        _ if shot.is_strike() => t::STRIKE.get().into(),
        _ if shot.is_spare() => t::SPARE.get().into(),
        _ if shot.is_split() => t::SPLIT.with(&[&count, &shot.left().unwrap_or_default().name()]),
        0 => t::NO_PINS.get().into(),
        _ => t::PINS.with(&[&count]),
    }
}

/// What the alley would call out after a player's last ball.
pub fn call(row: &Row) -> String {
    let streak = row.line.streak();
    match streak {
        _ if row.score() == PERFECT => t::PERFECT.get().into(),
        0 | 1 => row
            .line
            .shots()
            .last()
            .copied()
            .map(shot)
            .unwrap_or_default(),
        2 => t::DOUBLE.get().into(),
        3 => t::TURKEY.get().into(),
        _ => t::STRIKES_IN_A_ROW.with(&[&streak]),
    }
}

/// The calls for the last balls of some seats, then who is up or how the game ended.
pub fn status(sheet: &Sheet, called: &[u8], turn: Option<u8>) -> String {
    let row = |seat: &u8| sheet.rows.get(usize::from(*seat));
    let mut text = String::new();
    for row in called.iter().filter_map(row) {
        let call = call(row);
        // At the end only a cheer stands before the result.
        if call.ends_with('!') || (turn.is_some() && !call.is_empty()) {
            text += &format!(
                "{}: {call}{} ",
                format::player(&row.name),
                if call.ends_with('!') { "" } else { "." }
            );
        }
    }
    text + &standing(sheet, turn)
}

pub fn standing(sheet: &Sheet, turn: Option<u8>) -> String {
    let row = |seat: u8| &sheet.rows[usize::from(seat)];
    if let Some(up) = turn.map(row)
        && let Some(spot) = up.line.next()
    {
        return t::TURN.with(&[
            &format::player(&up.name),
            &(spot.frame + 1),
            &(spot.place + 1),
        ]);
    }
    let winners = sheet.winners();
    let names: Vec<String> = winners
        .iter()
        .map(|&seat| format::player(&row(seat).name))
        .collect();
    let text = match winners.len() {
        _ if sheet.rows.len() == 1 => t::FINISHED,
        1 => t::WINS,
        _ => t::TIE,
    };
    text.with(&[
        &names.join(", "),
        &winners.first().map_or(0, |&seat| row(seat).with_handicap()),
    ])
}
