//! Turns what `ms_toollib` reads, a mouse's events, into moves. That library panics on some real
//! files, so this runs only in a worker.

use std::ops::Range;

use ms_toollib::{
    AvfVideo, BaseVideo, ErrReadVideoReason, Event, EvfVideo, MinesweeperBoard, MvfVideo, RmvVideo,
    videos::NewSomeVideo2,
};

use super::{Fault, Format, Recorded, Start};
use crate::{
    engine::{Rules, codec},
    games::minefield::{Action, Deal, Minefield, Move, Seen, Shape},
};

type Video = BaseVideo<Vec<Vec<i32>>>;

/// How the library's boards show a mine and a flag.
const MINE: i32 = -1;
const FLAG: i32 = 11;
/// What its `step` answers from here up is a dig or a chord.
const OPENED: u8 = 2;
/// From 1990 to 2100. Any other date is a clock that was never set.
const CREDIBLE_MS: Range<u64> = 631_152_000_000..4_102_444_800_000;

/// Answers the page's `(Format, Vec<u8>)` with a `Result<Recorded, Fault>`.
pub fn answer(request: &[u8]) -> Vec<u8> {
    let request = codec::from_bytes(request).map_err(|_| Fault::Damaged);
    codec::to_bytes(&request.and_then(|(format, bytes)| read(format, bytes)))
}

pub fn read(format: Format, bytes: Vec<u8>) -> Result<Recorded, Fault> {
    if bytes.is_empty() {
        return Err(Fault::Empty);
    }
    let video = parse(format, bytes).map_err(|reason| match reason {
        ErrReadVideoReason::FileIsTooShort => Fault::CutShort,
        ErrReadVideoReason::VersionBackward => Fault::Version,
        _ => Fault::Damaged,
    })?;
    let shape = Shape {
        rows: video.height,
        cols: video.width,
    };
    // The library passes over an MVF of another version, and calls that success.
    if format == Format::Mvf && video.board.is_empty() {
        return Err(Fault::Version);
    } else if !shape.is_legal() {
        return Err(Fault::Size(shape));
    }
    let layout: Vec<bool> = video
        .board
        .iter()
        .flatten()
        .map(|&cell| cell == MINE)
        .collect();
    let deal = Deal::new(shape, &layout);
    let (moves, seconds): (Vec<Move>, Vec<f64>) = clicks(&video, &deal)?.into_iter().unzip();
    let elapsed_ms = video.game_dynamic_params.rtime_ms;
    let first_dig = moves
        .iter()
        .position(|step| step.action == Action::Open)
        .ok_or(Fault::Unfinished)?;
    let since_first_dig =
        |at: &f64| elapsed_ms.min(((at - seconds[first_dig]) * 1000.0).round() as u32);
    Ok(Recorded {
        deal,
        times: seconds.iter().map(since_first_dig).collect(),
        moves,
        elapsed_ms,
        start: match video.start_time / 1000 {
            ms if !CREDIBLE_MS.contains(&ms) => Start::Unknown,
            ms if format == Format::Mvf || video.software == "Arbiter" => Start::WallClock(ms),
            ms => Start::Instant(ms),
        },
    })
}

fn parse(format: Format, bytes: Vec<u8>) -> Result<Video, ErrReadVideoReason> {
    // The four readers share no trait.
    macro_rules! parsed {
        ($reader:ty) => {{
            let mut reader = <$reader>::new(bytes, "");
            reader.parse().map(|()| reader.data)
        }};
    }
    match format {
        Format::Avf => parsed!(AvfVideo),
        Format::Evf => parsed!(EvfVideo),
        Format::Mvf => parsed!(MvfVideo),
        Format::Rmv => parsed!(RmvVideo),
    }
}

/// Each move, with its time in seconds. The library's board says what each press and release did.
fn clicks(video: &Video, deal: &Deal) -> Result<Vec<(Move, f64)>, Fault> {
    let mut ours = Minefield::start(deal).map_err(|_| Fault::Damaged)?;
    let mut theirs = MinesweeperBoard::<Vec<Vec<i32>>>::new(video.board.clone());
    let (Shape { rows, cols }, side) = (deal.shape, usize::from(video.cell_pixel_size.max(1)));
    let (mut moves, mut counted_clicks) = (Vec::new(), 0);
    for recorded in &video.video_action_state_recorder {
        let Some(Event::Mouse(mouse)) = &recorded.event else {
            continue;
        };
        if mouse.mouse == "mv" || ours.status().is_over() {
            continue;
        }
        let (row, col) = (usize::from(mouse.y) / side, usize::from(mouse.x) / side);
        let is_on_board = row < rows && col < cols;
        let place = if is_on_board {
            (row, col)
        } else {
            (rows, cols)
        };
        let effect = theirs
            .step(&mouse.mouse, place)
            .map_err(|()| Fault::Damaged)?;
        if !is_on_board {
            continue;
        }
        let cell = row * cols + col;
        let action = match (ours.view().cells[cell], theirs.game_board[row][col] == FLAG) {
            (Seen::Open(_), _) if effect >= OPENED => Action::Chord,
            _ if effect >= OPENED => Action::Open,
            (Seen::Hidden, true) => Action::Flag,
            (Seen::Flag, false) => Action::Unmark,
            _ => continue,
        };
        let clicks = theirs.left + theirs.right + theirs.double;
        let wasted = clicks.saturating_sub(std::mem::replace(&mut counted_clicks, clicks) + 1);
        let step = Move {
            action,
            cell,
            wasted: wasted.try_into().unwrap_or(u8::MAX),
        };
        ours.play(step).map_err(|_| Fault::Damaged)?;
        moves.push((step, recorded.time));
    }
    Ok(moves)
}
