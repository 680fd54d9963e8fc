//! Typed lines: marks as on a sheet (`X 7/ 9-`), or pin counts (`10,7,3,9,0`).

use super::{
    line::{Ball, FRAMES, Impossible, Line, Shot, Spot},
    pins::Pins,
};

pub const MAX_CHARS: usize = 200;

pub fn parse(text: &str) -> Result<Line, Impossible> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(Impossible::LineTooLong);
    }
    let words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|'))
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() {
        return Err(Impossible::EmptyLine);
    }
    // `10` is a strike in a list of counts, but a one and a miss among marks.
    let listed = text.contains(',');
    let counts = words.iter().all(|word| match word.as_bytes() {
        [b'0'..=b'9'] | b"10" => true,
        [b'-', digits @ ..] | digits => {
            listed && !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
        }
    });
    let mut line = Line::default();
    for word in words {
        if counts || (listed && word == "10") {
            if word.starts_with('-') {
                return Err(negative(&line));
            }
            // A count too large to parse is refused as too many pins.
            line.push(Ball::Count(word.parse().unwrap_or(u8::MAX)))?;
        } else {
            for symbol in word.chars() {
                let spot = line.next().ok_or(Impossible::AfterLastBall)?;
                line.push(ball_of(symbol, spot)?)?;
            }
        }
    }
    Ok(line)
}

fn negative(line: &Line) -> Impossible {
    let frame = line.frames_done().min(FRAMES - 1);
    Impossible::UnknownSymbol { frame, symbol: '-' }
}

pub fn ball_of(symbol: char, spot: Spot) -> Result<Ball, Impossible> {
    let frame = spot.frame;
    Ok(match symbol.to_ascii_uppercase() {
        'X' | '×' if spot.fresh => Ball::Count(10),
        'X' | '×' => return Err(Impossible::StrikeOnSecondBall { frame }),
        '/' if spot.fresh => return Err(Impossible::SpareOnFirstBall { frame }),
        '/' => Ball::Count(spot.standing),
        'F' => Ball::Foul,
        // Phone keyboards turn hyphens into dashes; G is a gutter ball.
        '-' | '–' | '—' | 'G' => Ball::Count(0),
        digit @ '0'..='9' => Ball::Count(digit as u8 - b'0'),
        _ => return Err(Impossible::UnknownSymbol { frame, symbol }),
    })
}

/// One frame as a sheet shows it: `7/`.
pub fn marks(line: &Line, frame: u8) -> String {
    line.frame(frame).iter().map(|shot| shot.mark()).collect()
}

/// All that was bowled: `X 7/ 9-`.
pub fn written(line: &Line) -> String {
    let frames: Vec<String> = (0..FRAMES).map(|frame| marks(line, frame)).collect();
    frames.join(" ").trim_end().into()
}

fn address(spot: Spot) -> String {
    format!("{}.{}", spot.frame + 1, spot.place + 1)
}

/// What marks don't tell: the pins that each ball left, by frame and ball, as `2.1=7-10 2.2=10`.
pub fn written_leaves(line: &Line) -> String {
    let leave = |shot: &Shot| {
        let left = (shot.left()).filter(|left| left.is_leave() && shot.ball.count() > 0)?;
        Some(format!("{}={}", address(shot.spot), left.name()))
    };
    let leaves: Vec<String> = line.shots().iter().filter_map(leave).collect();
    leaves.join(" ")
}

/// The line with what `written_leaves` wrote of it. `None` where the two disagree.
pub fn with_leaves(counted: &Line, text: &str) -> Option<Line> {
    let mut leaves = text.split_whitespace().peekable();
    let mut line = Line::default();
    for shot in counted.shots() {
        let start = address(shot.spot) + "=";
        let ball = match leaves.next_if(|leave| leave.starts_with(&start)) {
            Some(leave) => {
                let (standing, left) = (line.next()?.pins?, Pins::named(&leave[start.len()..])?);
                let fell = standing.without(left);
                (fell.count() == shot.ball.count() && left.without(standing) == Pins::NONE)
                    .then_some(Ball::Fell(fell))?
            }
            None => shot.ball,
        };
        line.push(ball).ok()?;
    }
    leaves.next().is_none().then_some(line)
}
