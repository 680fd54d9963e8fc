use super::*;
use crate::{
    engine::{Outcome, Rules, Session, Status, testing},
    games::bowling::{
        bots::Level,
        contest::{Lineup, Match, Player, Throw},
        details::{Detail, Field},
        export,
        scorekeeper::{Bowler, Entry, Handicap, Scorekeeper, Setup},
        sheet::Error,
        stats::{self, Ratio},
    },
};

fn person(profile: u64) -> Player {
    let name = format!("P{profile}");
    Player::Person { profile, name }
}

fn start(players: &[Player]) -> Result<Match, Error> {
    Match::start(&Lineup::new(Level::Hard, players.into()))
}

fn throw(game: &mut Match, ball: Ball) {
    game.play(Throw {
        ball,
        bumpers: false,
    })
    .unwrap();
}

fn bowler(name: &str, stated_average: Option<u16>) -> Bowler {
    Bowler {
        name: name.into(),
        profile: None,
        stated_average,
        known_average: None,
    }
}

fn setup(bowlers: Vec<Bowler>) -> Setup {
    Setup {
        bowlers,
        ..Setup::default()
    }
}

fn keeper(games: &[(&str, &str)]) -> Scorekeeper {
    let bowlers = games.iter().map(|(name, _)| bowler(name, None)).collect();
    let mut keeper = Scorekeeper::start(&setup(bowlers)).unwrap();
    for (seat, (_, text)) in (0..).zip(games) {
        let balls = line(text).balls();
        keeper.play(Entry::Line { seat, balls }).unwrap();
    }
    keeper
}

fn any_lineup(rng: &mut Rng) -> Lineup {
    let players = [person(1), Player::Bot(3), person(2)][..=rng.below(3)].into();
    Lineup::new(Level::ALL[rng.below(5)], players)
}

fn any_throw(game: &Match, rng: &mut Rng) -> Throw {
    Throw {
        ball: any_ball(game.up().map(|(.., spot)| spot), rng),
        bumpers: rng.below(9) == 0,
    }
}

fn any_entry(keeper: &Scorekeeper, rng: &mut Rng) -> Entry {
    let seat = rng.below(keeper.sheet.rows.len() + 1) as u8;
    let next = keeper
        .sheet
        .rows
        .get(usize::from(seat))
        .and_then(|row| row.line.next());
    let someone = Bowler {
        profile: [None, Some(1), Some(2)][rng.below(3)],
        ..bowler(&rng.below(12).to_string(), Some(rng.below(320) as u16))
    };
    let balls = (0..rng.below(4)).map(|_| any_ball(None, rng)).collect();
    let number = rng.below(330) as u16;
    match rng.below(18) {
        16 => Entry::Describe(Detail::Text(
            Field::ALL[rng.below(4)],
            "é".repeat(rng.below(70)),
        )),
        17 => keeper.adding(someone),
        0 => Entry::Join(someone),
        1 => Entry::Edit {
            seat,
            bowler: someone,
        },
        2 => Entry::Leave { seat },
        3 => Entry::Handicap(Some(Handicap {
            base: number,
            percent: number / 3,
        })),
        4 => Entry::Total {
            seat,
            total: number,
        },
        5 => Entry::Line { seat, balls },
        6 | 7 => Entry::Correct {
            seat,
            frame: rng.below(4) as u8,
            balls,
        },
        _ => Entry::Roll {
            seat,
            ball: any_ball(next, rng),
        },
    }
}

#[test]
fn a_match_passes_the_generic_suite() {
    testing::check_rules::<Match>(any_lineup, any_throw);
}

#[test]
fn the_scorekeeper_passes_the_generic_suite() {
    testing::check_rules::<Scorekeeper>(|_| setup(vec![bowler("Ana", Some(150))]), any_entry);
}

#[test]
fn a_match_passes_the_model_test() {
    testing::check_life::<Match>(testing::Generators {
        deal: any_lineup,
        step: any_throw,
        solve: |_| Vec::new(),
    });
}

#[test]
fn the_scorekeeper_passes_the_model_test() {
    testing::check_life::<Scorekeeper>(testing::Generators {
        deal: |_| setup(vec![bowler("Ana", Some(150))]),
        step: any_entry,
        solve: |keeper| {
            let seats = 0..keeper.sheet.rows.len() as u8;
            seats
                .map(|seat| Entry::Total { seat, total: 100 })
                .collect()
        },
    });
}

#[test]
fn a_match_has_one_to_six_different_players() {
    let people: Vec<Player> = (1..=7).map(person).collect();
    let count = Err(Error::PlayerCount { most: 6 });
    assert!(start(&people[..1]).is_ok() && start(&people[..6]).is_ok());
    assert_eq!((start(&[]), start(&people)), (count.clone(), count));
    assert_eq!(start(&[Player::Bot(0)]), Err(Error::NeedsPerson));
    assert_eq!(start(&[person(1), person(1)]), Err(Error::NameTaken));
    assert_eq!(
        start(&[person(1), Player::Bot(15)]),
        Err(Error::NoSuchPlayer)
    );
}

#[test]
fn the_turn_passes_when_a_frame_ends() {
    let mut game = start(&[person(1), Player::Bot(9)]).unwrap();
    throw(&mut game, leaving(&[7, 10]));
    assert_eq!(
        (game.sheet.turn(), game.standing()),
        (Some(0), pins(&[7, 10]))
    );
    throw(&mut game, Ball::Fell(pins(&[7])));
    assert_eq!((game.sheet.turn(), game.standing()), (Some(1), Pins::ALL));
    throw(&mut game, leaving(&[]));
    assert_eq!(game.status(), Status::Playing { turn: 0 });
}

#[test]
fn every_profile_in_a_match_gets_its_own_result() {
    let mut game = start(&[person(1), person(2), Player::Bot(0)]).unwrap();
    while let Some((seat, ..)) = game.up() {
        assert!(game.scores().is_empty());
        throw(&mut game, if seat == 0 { Ball::Foul } else { leaving(&[]) });
    }
    assert_eq!(
        (game.status(), game.sheet.winners()),
        (Status::Won { winner: 1 }, vec![1, 2])
    );
    let results: Vec<_> = game
        .scores()
        .iter()
        .map(|s| (s.profile, s.outcome, s.points))
        .collect();
    assert_eq!(
        results,
        [
            (Some(1), Outcome::Lost, Some(0)),
            (Some(2), Outcome::Drawn, Some(300))
        ]
    );
    assert!(game.seat_of(2).is_some() && game.seat_of(3).is_none());
}

#[test]
fn one_ball_with_bumpers_sets_the_match_apart() {
    let mut game = start(&[person(1)]).unwrap();
    assert_eq!(game.variant(), "hard");
    game.play(Throw {
        ball: leaving(&[]),
        bumpers: true,
    })
    .unwrap();
    throw(&mut game, leaving(&[]));
    assert_eq!(game.variant(), "hard/bumpers");
}

#[test]
fn a_handicap_decides_the_game_and_is_fixed_once_it_starts() {
    let bowlers = vec![bowler("Ana", Some(230)), bowler("Bia", Some(147))];
    let mut game = Scorekeeper::start(&setup(bowlers)).unwrap();
    game.play(Entry::Handicap(Some(Handicap::USUAL))).unwrap();
    game.play(Entry::Total {
        seat: 0,
        total: 214,
    })
    .unwrap();
    game.play(Entry::Total {
        seat: 1,
        total: 150,
    })
    .unwrap();
    let totals: Vec<u16> = game
        .sheet
        .rows
        .iter()
        .map(|row| row.with_handicap())
        .collect();
    assert_eq!(
        (totals, game.status()),
        (vec![214, 215], Status::Won { winner: 1 })
    );
    assert_eq!(game.play(Entry::Handicap(None)), Err(Error::HandicapFixed));
    let edit = |name, average| Entry::Edit {
        seat: 1,
        bowler: bowler(name, Some(average)),
    };
    assert_eq!(game.play(edit("Bia", 100)), Err(Error::HandicapFixed));
    assert_eq!(game.play(edit("Beatriz", 147)), Ok(None));
}

#[test]
fn the_scorekeeper_takes_one_to_eight_bowlers_with_names_of_their_own() {
    let mut game = keeper(&[("Érica", "X")]);
    let count = Err(Error::PlayerCount { most: 8 });
    assert_eq!(game.play(Entry::Leave { seat: 0 }), count);
    assert_eq!(
        game.play(Entry::Join(bowler("éRICA", None))),
        Err(Error::NameTaken)
    );
    assert_eq!(
        game.play(Entry::Join(bowler(" ", None))),
        Err(Error::BadName)
    );
    for name in 2..=8 {
        game.play(Entry::Join(bowler(&name.to_string(), None)))
            .unwrap();
    }
    assert_eq!(game.play(Entry::Join(bowler("9", None))), count);
    assert_eq!(
        game.play(Entry::Total {
            seat: 0,
            total: 301
        }),
        Err(Error::ScoreOutOfRange)
    );
}

#[test]
fn a_series_ends_after_three_games() {
    let second = keeper(&[("Ana", "X")]).next_in_series(10).unwrap();
    let third = Scorekeeper::start(&second)
        .unwrap()
        .next_in_series(20)
        .unwrap();
    assert_eq!(third.earlier, [10, 20]);
    assert_eq!(Scorekeeper::start(&third).unwrap().next_in_series(30), None);
}

#[test]
fn each_ball_of_the_tenth_frame_counts() {
    let ratio = |sum, count| Ratio { sum, count };
    let game = keeper(&[("Ana", "-- -- -- -- -- -- -- -- -- X7/")]);
    let ana = &stats::per_player(&[game.sheet])[0];
    assert_eq!((ana.strikes, ana.spares), (ratio(1, 11), ratio(1, 10)));
    assert_eq!((ana.first_ball, ana.games), (ratio(17, 11), ratio(20, 1)));
}

#[test]
fn statistics_join_a_players_games_and_rank_the_leaves() {
    let mut past = keeper(&[("ana", "X")]);
    past.play(Entry::Total {
        seat: 0,
        total: 101,
    })
    .unwrap();
    let mut unfinished = keeper(&[("Ana", "X")]);
    let balls = [&[7, 10][..], &[10], &[10]]
        .into_iter()
        .flat_map(|left| [leaving(left), Ball::Foul]);
    unfinished
        .play(Entry::Line {
            seat: 0,
            balls: balls.collect(),
        })
        .unwrap();
    let perfect = keeper(&[("Bia", "9"), ("Ana", "XXXXXXXXXXXX")]);
    let all = stats::per_player(&[past.sheet, unfinished.sheet, perfect.sheet]);
    assert_eq!(
        (all.len(), all[0].average(), all[0].best),
        (2, Some(200), Some(300))
    );
    let leaves = all[0]
        .leaves()
        .into_iter()
        .map(|leave| (leave.pins, leave.times));
    assert_eq!(
        Vec::from_iter(leaves),
        [(pins(&[10]), 2), (pins(&[7, 10]), 1)]
    );
    assert_eq!(all[1].average(), None);
}

#[test]
fn csv_keeps_names_and_marks_as_text() {
    let game = keeper(&[("=A1,\"x\"", "-8 7/")]);
    let text = export::csv(&[game.sheet], ["g", "p", "l", "s", "h", "t"]);
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    assert_eq!(reader.headers().unwrap().len(), 16);
    let record = reader.records().next().unwrap().unwrap();
    let cells: Vec<&str> = record.iter().collect();
    assert_eq!(cells[..5], ["1", "'=A1,\"x\"", "'-8 7/", "8", ""]);
    assert_eq!(cells[13..], ["18", "0", "18"]);
}

#[test]
fn csv_starts_with_a_byte_order_mark_and_quotes_semicolons() {
    let game = keeper(&[("Ana;Bia", "X")]);
    let text = export::csv(&[game.sheet], ["g", "p", "l", "s", "h", "t"]);
    assert!(text.starts_with("\u{feff}g,p,l,1,") && text.ends_with("\r\n"));
    assert!(text.contains(",\"Ana;Bia\","));
}
