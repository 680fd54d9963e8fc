use crate::{
    engine::{Effort, Outcome, Source, finished::FinishedGame, stats::Stats},
    games::minefield::{
        Action::{Chord, Flag, Open, Unmark},
        Minefield, Move, Shape,
        recordings::{Fault, Format, Start, read::read},
    },
};

const NOON: u64 = 1_700_000_000_000;
const LEFT_DOWN: u8 = 2;
const LEFT_UP: u8 = 3;
const RIGHT_DOWN: u8 = 4;
const RIGHT_UP: u8 = 5;
const CLICK: &[u8] = &[LEFT_DOWN, LEFT_UP];
const RIGHT_CLICK: &[u8] = &[RIGHT_DOWN, RIGHT_UP];
const BOTH: &[u8] = &[LEFT_DOWN, RIGHT_DOWN, LEFT_UP, RIGHT_UP];

/// Its buttons' events, its row and column, and its time.
type Gesture = (&'static [u8], (u16, u16), u32);

/// On `..x-...-x..`: a flag that is taken back, a dig, two idle clicks, a flag, and a chord.
const WIN: [Gesture; 9] = [
    (RIGHT_CLICK, (1, 1), 0),
    (RIGHT_CLICK, (1, 1), 100),
    (CLICK, (0, 0), 500),
    (CLICK, (0, 0), 900),
    (BOTH, (0, 1), 1000),
    (RIGHT_CLICK, (0, 2), 1500),
    (BOTH, (0, 1), 2000),
    (CLICK, (9, 9), 2200),
    (CLICK, (2, 2), 3000),
];

/// Version 3 of the format, with cells of 20 pixels.
fn evf(board: &str, software: &str, start: &str, gestures: &[Gesture]) -> Vec<u8> {
    let (rows, mines) = (
        board.split('-').count() as u8,
        Vec::from_iter(
            board
                .bytes()
                .filter(|&cell| cell != b'-')
                .map(|cell| cell == b'x'),
        ),
    );
    // Arbiter's end has no month and no year.
    let end = start.replace(".11.2023", "");
    let count = mines.iter().filter(|&&mine| mine).count() as u8;
    let mut bytes = vec![
        3,
        0,
        0,
        rows,
        (mines.len() / rows as usize) as u8,
        0,
        count,
        20,
        0,
        0,
        0,
        2,
    ];
    bytes.extend(&2500u32.to_be_bytes()[1..]);
    bytes.extend(
        [software, "Ana", "", "", start, &end, "BR", "", ""]
            .join("\0")
            .bytes(),
    );
    bytes.extend(mines.chunks(8).map(|byte| {
        byte.iter()
            .enumerate()
            .map(|(bit, &mine)| u8::from(mine) << (7 - bit))
            .sum::<u8>()
    }));
    for &(events, (row, col), ms) in gestures {
        for &event in events {
            bytes.extend(
                [
                    &[event],
                    &ms.to_be_bytes()[1..],
                    &(20 * col + 7).to_be_bytes(),
                    &(20 * row + 7).to_be_bytes(),
                ]
                .concat(),
            );
        }
    }
    bytes.push(255);
    bytes
}

fn win() -> Vec<u8> {
    evf("..x-...-x..", "Viennasweeper", "1700000000", &WIN)
}

fn imported(bytes: Vec<u8>, player: Option<u64>) -> Result<FinishedGame, Fault> {
    read(Format::Evf, bytes)?.into_game(player, NOON)
}

#[test]
fn a_recording_keeps_its_moves_its_times_and_its_date() {
    let recorded = read(Format::Evf, win()).unwrap();
    let moves = [
        Flag.at(4),
        Unmark.at(4),
        Open.at(0),
        Move {
            wasted: 2,
            ..Flag.at(2)
        },
        Chord.at(1),
        Move {
            wasted: 1,
            ..Open.at(8)
        },
    ];
    assert_eq!(recorded.moves, moves);
    assert_eq!(
        (&recorded.times[..], recorded.elapsed_ms, recorded.start),
        (&[0, 0, 0, 1000, 1500, 2500][..], 2500, Start::Instant(NOON))
    );
    let game = recorded.into_game(None, NOON).unwrap();
    let summary = &game.summary;
    assert_eq!(
        (
            summary.scores[0].outcome,
            summary.finished_at,
            summary.difficulty
        ),
        (Outcome::Won, NOON + 2500, Some(2))
    );
    assert_eq!(
        (summary.source, summary.assisted, summary.variant.as_str()),
        (Source::Imported, false, "3x3x2/classic/imported")
    );
    assert_eq!(game.to_game::<Minefield>().unwrap().session.played(), moves);
}

#[test]
fn arbiter_writes_the_wall_clock_and_some_programs_no_date() {
    let start = |software, date| {
        read(Format::Evf, evf("..x-...-x..", software, date, &WIN))
            .unwrap()
            .start
    };
    assert_eq!(
        start("Arbiter", "14.11.2023.22:13:20:0000"),
        Start::WallClock(NOON)
    );
    assert_eq!(start("Viennasweeper", "0"), Start::Unknown);
}

#[test]
fn the_same_file_is_the_same_game_for_one_player_alone() {
    let id = |bytes, player| imported(bytes, player).unwrap().summary.id;
    assert_eq!(
        id(win(), None),
        read(Format::Evf, win())
            .unwrap()
            .into_game(None, 5)
            .unwrap()
            .summary
            .id
    );
    assert_ne!(id(win(), None), id(win(), Some(7)));
    assert_ne!(
        id(win(), None),
        id(
            evf("..x-...-x..", "Viennasweeper", "1700000000", &WIN[2..]),
            None
        )
    );
}

#[test]
fn a_file_is_refused_by_cause() {
    let long = ".".repeat(100) + "x";
    for (format, bytes, fault) in [
        (Format::Rmv, Vec::new(), Fault::Empty),
        (Format::Evf, win()[..60].to_vec(), Fault::CutShort),
        (Format::Evf, vec![9; 99], Fault::Version),
        (Format::Mvf, win(), Fault::Version),
        (
            Format::Avf,
            b"Not a recording at all".to_vec(),
            Fault::Damaged,
        ),
        (
            Format::Evf,
            evf(&long, "", "", &WIN),
            Fault::Size(Shape { rows: 1, cols: 101 }),
        ),
        (
            Format::Evf,
            evf("..x-...-x..", "", "", &WIN[..6]),
            Fault::Unfinished,
        ),
    ] {
        assert_eq!(
            read(format, bytes).and_then(|recorded| recorded.into_game(None, 0)),
            Err(fault)
        );
    }
    assert_eq!(
        ["a.AVF", "é.evf", ".mvf", "x.rmv", "x.mbf", "avf"].map(Format::of_file),
        [
            Some(Format::Avf),
            Some(Format::Evf),
            Some(Format::Mvf),
            Some(Format::Rmv),
            None,
            None
        ]
    );
}

#[test]
fn speed_efficiency_and_wins_without_flags_count_only_unaided_wins() {
    let game = |at, ms, clicks, has_flags, outcome, assisted| {
        let mut summary = imported(win(), None).unwrap().summary;
        (summary.finished_at, summary.elapsed_ms, summary.assisted) = (at, Some(ms), assisted);
        (summary.effort, summary.scores[0].outcome) = (
            Some(Effort {
                solved: 30,
                clicks,
                has_flags,
            }),
            outcome,
        );
        summary
    };
    let games = [
        game(1, 20_000, 40, true, Outcome::Won, false),
        game(2, 1000, 30, false, Outcome::Lost, false),
        game(3, 1000, 30, false, Outcome::Won, true),
        game(4, 24_000, 32, false, Outcome::Won, false),
    ];
    let stats = Stats::of(games.iter().map(|game| (game, &game.scores[0])));
    assert_eq!(
        (stats.speed.best, &stats.speed.latest[..]),
        (Some(150), &[150, 125][..])
    );
    assert_eq!(
        (
            stats.efficiency.best,
            &stats.efficiency.latest[..],
            stats.won_without_flags
        ),
        (Some(94), &[75, 94][..], 1)
    );
}
