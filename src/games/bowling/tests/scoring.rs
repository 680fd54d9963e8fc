use super::*;
use crate::{
    engine::testing,
    games::bowling::line::Impossible::{self, *},
};

/// The textbook walk over a flat list of counts. It shares nothing with `Line`.
fn oracle(rolls: &[u8]) -> Vec<u16> {
    let (mut totals, mut total, mut at) = (Vec::new(), 0, 0);
    while totals.len() < 10 && at + 1 < rolls.len() {
        let (counted, used) = match (rolls[at], rolls[at + 1]) {
            (10, _) => (3, 1),
            (first, second) if first + second == 10 => (3, 2),
            _ => (2, 2),
        };
        let Some(balls) = rolls.get(at..at + counted) else {
            break;
        };
        total += balls.iter().map(|&pins| u16::from(pins)).sum::<u16>();
        totals.push(total);
        at += used;
    }
    totals
}

/// A whole legal game, also made without `Line`.
fn random_game(rng: &mut Rng) -> Vec<u8> {
    let skill = rng.unit();
    let mut throw = |standing: u8| match rng.unit() < skill {
        true => standing,
        false => rng.below(usize::from(standing) + 1) as u8,
    };
    let mut rolls = Vec::new();
    for frame in 1..=10 {
        let first = throw(10);
        rolls.push(first);
        if first < 10 {
            let second = throw(10 - first);
            rolls.push(second);
            if frame == 10 && first + second == 10 {
                rolls.push(throw(10));
            }
        } else if frame == 10 {
            let second = throw(10);
            rolls.extend([second, throw(if second == 10 { 10 } else { 10 - second })]);
        }
    }
    rolls
}

fn counted(rolls: &[u8]) -> Line {
    Line::of(
        &rolls
            .iter()
            .map(|&pins| Ball::Count(pins))
            .collect::<Vec<_>>(),
    )
    .unwrap()
}

#[test]
fn agrees_with_an_independent_scorer_on_100_000_games() {
    let rng = &mut Rng::new(1);
    for _ in 0..100_000 {
        let rolls = random_game(rng);
        assert!((11..=21).contains(&rolls.len()));
        let (whole, expected) = (counted(&rolls), oracle(&rolls));
        assert_eq!(whole.totals(), expected, "{rolls:?}");
        assert_eq!((whole.next(), whole.score()), (None, expected[9]));
        let part = &rolls[..rng.below(rolls.len())];
        let partial = counted(part);
        assert_eq!(partial.totals(), oracle(part), "{part:?}");
        assert!(partial.next().is_some());
        // The score so far is what nothing but misses would end on.
        assert_eq!(partial.score(), oracle(&[part, &[0; 21]].concat())[9]);
        assert!(partial.best_possible() >= whole.score());
    }
}

#[test]
fn agrees_with_the_reference_games() {
    for case in testing::reference_cases("bowling") {
        let rolls: Vec<u8> = serde_json::from_value(case["rolls"].clone()).unwrap();
        let totals: Vec<u16> = serde_json::from_value(case["totals"].clone()).unwrap();
        assert_eq!(counted(&rolls).totals(), totals, "{rolls:?}");
    }
}

#[test]
fn the_tenth_frame_gives_extra_balls_only_for_a_mark() {
    for (tenth, standing) in [
        ("72", None),
        ("7/", Some(10)),
        ("7/3", None),
        ("X", Some(10)),
        ("X7", Some(3)),
        ("X72", None),
        ("XX", Some(10)),
        ("XXX", None),
        ("F/", Some(10)),
    ] {
        let next = line(&format!("XXXXXXXXX{tenth}")).next();
        assert_eq!(next.map(|spot| spot.standing), standing, "{tenth}");
    }
}

#[test]
fn knows_the_best_score_still_possible() {
    for (text, best) in [
        ("X", 300),
        ("9", 290),
        ("9-", 279),
        ("X 7", 280),
        ("XXXXXXXXXX3", 283),
    ] {
        assert_eq!(line(text).best_possible(), best, "{text}");
    }
}

#[test]
fn a_foul_scores_nothing_and_the_rack_is_set_again() {
    let game = line("F/ 7F");
    assert_eq!(
        (game.totals(), written(&game)),
        (vec![17, 24], "F/ 7F".into())
    );
    assert_eq!(line("F").next().unwrap().pins, Some(Pins::ALL));
}

#[test]
fn a_pin_cannot_fall_twice() {
    let refused = Line::of(&[leaving(&[7, 10]), Ball::Fell(pins(&[1]))]);
    assert_eq!(refused, Err(PinAlreadyDown { frame: 0 }));
}

#[test]
fn tells_splits_from_other_leaves() {
    let splits: [&[usize]; 10] = [
        &[2, 3, 5],
        &[4, 5, 8],
        &[5, 6, 9],
        &[7, 10],
        &[5, 6],
        &[3, 10],
        &[2, 7],
        &[2, 3],
        &[8, 10],
        &[4, 6, 7, 10],
    ];
    let others: [&[usize]; 6] = [&[], &[10], &[2, 8], &[6, 10], &[1, 2, 10], &[2, 4, 5, 8]];
    assert!(splits.iter().all(|leave| pins(leave).is_split()));
    assert!(!others.iter().any(|leave| pins(leave).is_split()));
    let second_ball = Line::of(&[Ball::Foul, leaving(&[7, 10])]).unwrap();
    assert!(!second_ball.shots()[1].is_split());
}

#[test]
fn counts_strikes_in_a_row() {
    assert_eq!(
        ["X 7/", "-/ X", "X X X"].map(|text| line(text).streak()),
        [0, 1, 3]
    );
}

#[test]
fn reads_a_line_in_any_case_and_spacing() {
    let usual = "X 7/ 9- X -8 8/ -6 X X X81";
    for text in [
        usual,
        "x7/9-x-88/-6xxx81",
        " X | 7 / | 9 – |x|g8|82|06|X|X|X 8 1 ",
        "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1",
        "10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1",
        "X, 7/, 9-, 10, -8, 8/, -6, X, X, X81",
    ] {
        assert_eq!(written(&line(text)), usual, "{text}");
    }
    assert_eq!(line(usual).score(), 167);
    assert_eq!(written(&line("10")), "X");
    assert_eq!(written(&line("90 10 X")), "9- 1- X");
}

#[test]
fn an_impossible_line_names_the_frame_and_the_cause() {
    let cases: [(&str, Impossible); 11] = [
        (
            "X 75",
            TooManyPins {
                frame: 1,
                standing: 3,
            },
        ),
        (
            "10,11",
            TooManyPins {
                frame: 1,
                standing: 10,
            },
        ),
        (
            "1,99999",
            TooManyPins {
                frame: 0,
                standing: 9,
            },
        ),
        (
            "XXXXXXXXX X74",
            TooManyPins {
                frame: 9,
                standing: 3,
            },
        ),
        ("X X /", SpareOnFirstBall { frame: 2 }),
        ("5X", StrikeOnSecondBall { frame: 0 }),
        (
            "X 7?",
            UnknownSymbol {
                frame: 1,
                symbol: '?',
            },
        ),
        (
            "3,-1",
            UnknownSymbol {
                frame: 0,
                symbol: '-',
            },
        ),
        ("XXXXXXXXX 72 1", AfterLastBall),
        (" , ", EmptyLine),
        (&" ".repeat(201), LineTooLong),
    ];
    for (text, cause) in cases {
        assert_eq!(notation::parse(text), Err(cause), "{text}");
    }
}

#[test]
fn mutated_lines_never_panic_and_read_back_when_accepted() {
    let samples = ["X 7/ 9- X -8 8/ F6 X X X81", "10,7,3,9,0"];
    testing::mutate_text(&samples, |text| {
        if let Ok(parsed) = notation::parse(text) {
            assert_eq!(line(&written(&parsed)), parsed, "{text}");
        }
    });
}

#[test]
fn a_corrected_ball_keeps_what_still_fits_of_its_frame() {
    for (text, frame, place, count, expected) in [
        ("X 72 X", 1, 0, 10, "X X X"),
        ("X 72 X", 1, 0, 5, "X 52 X"),
        ("X 7/ X", 1, 0, 6, "X 6/ X"),
        ("X 7/ X", 1, 1, 0, "X 7- X"),
        ("X X", 1, 0, 4, "X 4"),
        ("XXXXXXXXX 7/X", 9, 1, 1, "X X X X X X X X X 71"),
        ("XXXXXXXXX X72", 9, 0, 3, "X X X X X X X X X 3"),
    ] {
        let game = line(text);
        let balls = game.amended(frame, place, Ball::Count(count)).unwrap();
        assert_eq!(written(&game.corrected(frame, &balls).unwrap()), expected);
    }
}

#[test]
fn a_correction_never_shifts_later_frames() {
    let game = line("X 72 X");
    let short = game.amended(0, 0, Ball::Count(7)).unwrap();
    assert_eq!(game.corrected(0, &short), Err(BrokenFrame { frame: 0 }));
    assert_eq!(
        game.corrected(0, &[Ball::Count(10); 2]),
        Err(BrokenFrame { frame: 0 })
    );
    assert_eq!(
        game.corrected(5, &[Ball::Count(10)]),
        Err(BrokenFrame { frame: 5 })
    );
    let mended = game
        .corrected(0, &[Ball::Count(7), Ball::Count(3)])
        .unwrap();
    assert_eq!(mended.totals(), [17, 26]);
}
