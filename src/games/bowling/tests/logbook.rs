use std::collections::BTreeMap;

use super::*;
use crate::{
    engine::{
        Id, Rules, Source, archive,
        day::Day,
        link,
        runner::{Command, Runner},
        testing::{Browser, wait},
    },
    games::bowling::{
        details::{Detail, Details, Field},
        logbook::{
            Logbook,
            editing::{Edit, Revision},
            season::{Filter, Season},
        },
        scorekeeper::{Bowler, Entry, Scorekeeper, Setup},
        sent::Sent,
        stats::Ratio,
    },
};

pub const ANA: Option<Id> = Some(1);
const BRUNO: Option<Id> = Some(2);
const PLAYERS: [&str; 4] = ["Ana", "Bruno", "=Carla, \"Cacá\"", "Davi"];
const LEAGUES: [&str; 3] = ["", "Terça", "Verão; duplas"];

pub fn logbook(browser: &Browser, player: Option<Id>) -> Logbook {
    let calendar = |ms| Day((ms / 86_400_000) as u32);
    wait(Logbook::load(&browser.filed_store(), player, calendar)).unwrap()
}

fn bowler(name: &str, profile: Option<Id>) -> Bowler {
    Bowler {
        name: name.into(),
        profile,
        ..Bowler::default()
    }
}

fn open(browser: &Browser, keeper: Option<Id>) -> Runner<Scorekeeper> {
    Runner::open(browser.store(), browser.clock.clone(), keeper, "").0
}

/// The rows score 100, 101 and so on.
fn keep(browser: &Browser, keeper: Option<Id>, bowlers: &[Bowler]) -> Id {
    let mut runner = open(browser, keeper);
    let setup = Setup {
        bowlers: bowlers.into(),
        ..Setup::default()
    };
    runner.send(Command::Start(setup, Source::Dealt));
    for seat in 0..bowlers.len() as u8 {
        runner.send(Command::Play(Entry::Total {
            seat,
            total: 100 + u16::from(seat),
        }));
    }
    runner.facts().id.unwrap()
}

fn listed(browser: &Browser, player: Option<Id>) -> Vec<String> {
    let logbook = logbook(browser, player);
    logbook
        .games()
        .map(|game| format!("{} {}", game.stats.name, game.score))
        .collect()
}

fn best(browser: &Browser, player: Option<Id>) -> Option<u32> {
    wait(archive::records(&browser.filed_store(), player))
        .unwrap()
        .first()?
        .best
}

fn revise(browser: &Browser, id: Id, edit: &Edit) -> Revision {
    let store = browser.filed_store();
    let revision = wait(Revision::of(&store, &[id], edit)).unwrap();
    wait(revision.store(&store, true, 1)).unwrap();
    revision
}

/// A game as plain lists: for each frame, the numbers of the pins that stand after each ball.
pub struct Played {
    day: u32,
    league: &'static str,
    player: &'static str,
    frames: Vec<Vec<Vec<usize>>>,
}

fn random_frames(rng: &mut Rng) -> Vec<Vec<Vec<usize>>> {
    let full: Vec<usize> = (1..=10).collect();
    let mut ball = |mut standing: Vec<usize>| {
        let clears = rng.below(3) == 0;
        standing.retain(|_| !clears && rng.below(4) == 0);
        standing
    };
    let mut frame = |is_tenth: bool| {
        let mut balls = vec![ball(full.clone())];
        while balls.len()
            < if is_tenth && balls.iter().any(Vec::is_empty) {
                3
            } else {
                2
            }
        {
            match balls.last().unwrap().clone() {
                none if none.is_empty() && !is_tenth => break,
                none if none.is_empty() => balls.push(ball(full.clone())),
                left => balls.push(ball(left)),
            }
        }
        balls
    };
    (1..=10).map(|number| frame(number == 10)).collect()
}

impl Played {
    /// Each ball with the pins before it and after it, and whether it is the first at its rack.
    fn balls(&self) -> Vec<(Vec<usize>, Vec<usize>, bool)> {
        let mut balls = Vec::new();
        for frame in &self.frames {
            let mut left: Vec<usize> = Vec::new();
            for after in frame {
                let before = if left.is_empty() {
                    (1..=10).collect()
                } else {
                    left.clone()
                };
                balls.push((before, after.clone(), left.is_empty()));
                left.clone_from(after);
            }
        }
        balls
    }

    fn score(&self) -> u32 {
        let counts: Vec<u32> = (self.balls().iter())
            .map(|(before, after, _)| (before.len() - after.len()) as u32)
            .collect();
        let (mut at, mut score) = (0, 0);
        for _ in 0..10 {
            let is_mark = counts[at] + counts[at + 1] >= 10;
            score += counts[at] + counts[at + 1] + if is_mark { counts[at + 2] } else { 0 };
            at += if counts[at] == 10 { 1 } else { 2 };
        }
        score
    }
}

/// From the rule's words, with the pins' neighbours written out.
fn is_split(left: &[usize]) -> bool {
    let columns: [&[usize]; 7] = [&[7], &[4], &[2, 8], &[1, 5], &[3, 9], &[6], &[10]];
    let standing: String = (columns.iter())
        .map(|pins| {
            if pins.iter().any(|pin| left.contains(pin)) {
                'o'
            } else {
                ' '
            }
        })
        .collect();
    let ahead_of = [
        (1, 2, 3),
        (2, 4, 5),
        (3, 5, 6),
        (4, 7, 8),
        (5, 8, 9),
        (6, 9, 10),
    ];
    let is_down_ahead =
        |(pin, one, other)| !left.contains(&pin) && left.contains(&one) && left.contains(&other);
    !left.contains(&1) && (standing.trim().contains(' ') || ahead_of.into_iter().any(is_down_ahead))
}

/// Ana keeps sheets of four, ball by ball, on days that are in no order.
pub fn seeded_games(browser: &Browser, count: usize) -> Vec<Played> {
    let (mut rng, mut all, mut runner) = (Rng::new(17), Vec::new(), open(browser, ANA));
    while all.len() < count {
        let (day, league) = (19_000 + rng.below(25) as u32, LEAGUES[rng.below(3)]);
        let details = Details {
            day: Some(Day(day)),
            texts: [
                league,
                "Centro",
                ["Roxa", "-1"][rng.below(2)],
                "pista 3,\nseca",
            ]
            .map(String::from),
        };
        let bowlers = PLAYERS.map(|name| bowler(name, None)).into();
        runner.send(Command::Start(
            Setup {
                bowlers,
                details,
                ..Setup::default()
            },
            Source::Dealt,
        ));
        for (seat, player) in (0..).zip(PLAYERS) {
            let game = Played {
                day,
                league,
                player,
                frames: random_frames(&mut rng),
            };
            let fell = |(before, after, _): (Vec<usize>, Vec<usize>, _)| {
                Ball::Fell(pins(&before).without(pins(&after)))
            };
            let balls = game.balls().into_iter().map(fell).collect();
            runner.send(Command::Play(Entry::Line { seat, balls }));
            all.push(game);
        }
        // The digest is brought up to date now and then, as in real use.
        if rng.below(40) == 0 {
            logbook(browser, ANA);
        }
    }
    all
}

fn ratio(values: impl Iterator<Item = u32>) -> Ratio {
    values.fold(Ratio::default(), |Ratio { sum, count }, value| Ratio {
        sum: sum + value,
        count: count + 1,
    })
}

#[test]
fn the_figures_equal_an_independent_count_over_1000_games() {
    let browser = Browser::default();
    let all = seeded_games(&browser, 1000);
    let logbook = logbook(&browser, ANA);
    for (player, league, from, to) in [
        ("", "", 0, 99),
        ("ana", "", 0, 99),
        ("Davi", "terça", 5, 20),
    ] {
        let is_in = |wanted: &str, text: &str| {
            wanted.is_empty() || wanted.to_lowercase() == text.to_lowercase()
        };
        let mut games: Vec<&Played> = (all.iter())
            .filter(|game| {
                is_in(player, game.player)
                    && is_in(league, game.league)
                    && (19_000 + from..=19_000 + to).contains(&game.day)
            })
            .collect();
        games.sort_by_key(|game| game.day);
        let filter = Filter {
            player: player.into(),
            from: Some(Day(19_000 + from)),
            to: Some(Day(19_000 + to)),
            texts: [league, "", "", "SECA"].map(String::from),
        };
        let figures = Season::of(&logbook, &filter).figures();
        let (stats, scores) = (&figures.stats, || games.iter().map(|game| game.score()));
        assert!(games.len() > 30);
        assert_eq!(stats.games, ratio(scores()));
        assert_eq!(stats.best.map(u32::from), scores().max());
        assert_eq!(figures.recent, ratio(scores().rev().take(9)).mean());
        let last_run = ratio(scores().rev().take(figures.games_per_point)).mean();
        assert_eq!(
            figures.trend.last().copied(),
            last_run.map(|mean| mean.round() as u32)
        );

        let (first, second): (Vec<_>, Vec<_>) = games
            .iter()
            .flat_map(|game| game.balls())
            .partition(|ball| ball.2);
        assert_eq!(
            stats.strikes,
            ratio(first.iter().map(|ball| ball.1.is_empty().into()))
        );
        assert_eq!(
            stats.first_ball,
            ratio(first.iter().map(|ball| 10 - ball.1.len() as u32))
        );
        assert_eq!(
            stats.splits,
            ratio(first.iter().map(|ball| is_split(&ball.1).into()))
        );
        assert_eq!(
            stats.spares,
            ratio(second.iter().map(|ball| ball.1.is_empty().into()))
        );
        let frames = games.iter().flat_map(|game| &game.frames);
        assert_eq!(
            stats.open_frames,
            ratio(frames.map(|balls| (!balls.iter().any(Vec::is_empty)).into()))
        );

        let mut tries: BTreeMap<u16, Vec<u32>> = BTreeMap::new();
        for (before, after, _) in &second {
            tries
                .entry(pins(before).0)
                .or_default()
                .push(after.is_empty().into());
        }
        let expected: BTreeMap<_, _> = (tries.into_iter())
            .map(|(leave, tries)| (leave, ratio(tries.into_iter())))
            .collect();
        let tried = stats
            .leaves()
            .into_iter()
            .filter(|leave| leave.made.count > 0);
        assert_eq!(
            BTreeMap::from_iter(tried.map(|leave| (leave.pins.0, leave.made))),
            expected
        );

        let mut sessions: BTreeMap<_, Vec<u32>> = BTreeMap::new();
        for game in &games {
            sessions
                .entry((game.day, game.league, game.player))
                .or_default()
                .push(game.score());
        }
        let series = sessions.values().flat_map(|scores| scores.chunks_exact(3));
        assert_eq!(
            figures.best_series.map(u32::from),
            series.map(|three| three.iter().sum()).max()
        );
    }
}

#[test]
fn a_sheet_belongs_to_whoever_kept_it() {
    let browser = Browser::default();
    keep(&browser, ANA, &[bowler("Ana", ANA)]);
    for other in [BRUNO, None] {
        assert_eq!(open(&browser, other).facts().id, None);
        assert!(
            open(&browser, other).earlier_games().is_empty() && listed(&browser, other).is_empty()
        );
    }
    assert_eq!(listed(&browser, ANA), ["Ana 100"]);
}

#[test]
fn a_sheet_with_no_owner_shows_to_all_until_it_is_claimed() {
    let browser = Browser::default();
    let id = keep(&browser, None, &[bowler("Caio", None), bowler("ana", None)]);
    assert_eq!(listed(&browser, BRUNO), ["Caio 100", "ana 101"]);
    revise(&browser, id, &Edit::Claim(bowler("Ana", ANA)));
    assert!(listed(&browser, BRUNO).is_empty() && open(&browser, BRUNO).facts().id.is_none());
    assert_eq!(
        (best(&browser, ANA), best(&browser, None)),
        (Some(101), None)
    );
}

#[test]
fn only_a_linked_row_counts_for_a_profile() {
    let browser = Browser::default();
    keep(
        &browser,
        ANA,
        &[bowler("Carla", None), bowler("Davi", None)],
    );
    assert_eq!((best(&browser, ANA), best(&browser, None)), (None, None));
    assert_eq!(listed(&browser, ANA).len(), 2);
}

#[test]
fn a_bowler_who_deletes_a_result_leaves_the_keepers_sheet() {
    let browser = Browser::default();
    let id = keep(&browser, ANA, &[bowler("Bruno", BRUNO)]);
    wait(archive::delete(
        &browser.store(),
        Scorekeeper::NAME,
        id,
        BRUNO,
    ))
    .unwrap();
    assert_eq!(
        (best(&browser, BRUNO), listed(&browser, ANA).len()),
        (None, 1)
    );
    let dating = revise(&browser, id, &Edit::Describe(vec![Detail::Day(Day(9))]));
    assert_eq!(best(&browser, BRUNO), None, "the keeper's edit");
    wait(dating.store(&browser.store(), false, 2)).unwrap();
    assert_eq!(best(&browser, BRUNO), None, "its undoing");
}

#[test]
fn dating_and_deleting_a_game_can_be_taken_back() {
    let browser = Browser::default();
    let first = keep(&browser, ANA, &[bowler("Ana", ANA), bowler("Eva", None)]);
    keep(&browser, ANA, &[bowler("Caio", None)]);
    let edits = [
        (
            Edit::Describe(vec![Detail::Day(Day(9))]),
            &["Caio 100", "Ana 100", "Eva 101"][..],
        ),
        (Edit::Delete { seat: 0 }, &["Caio 100", "Eva 101"]),
        (Edit::Delete { seat: 0 }, &["Caio 100"]),
    ];
    let mut done = Vec::new();
    for (edit, expected) in edits {
        let before = listed(&browser, ANA);
        done.push((revise(&browser, first, &edit), before));
        assert_eq!(listed(&browser, ANA), expected);
    }
    assert_eq!(best(&browser, ANA), None);
    for (revision, before) in done.into_iter().rev() {
        wait(revision.store(&browser.store(), false, 2)).unwrap();
        assert_eq!(listed(&browser, ANA), before);
    }
    assert_eq!(best(&browser, ANA), Some(100));
}

#[test]
fn after_a_game_the_lineup_changes_for_the_next_and_a_name_for_both() {
    let bowlers = vec![bowler("Jogador 1", None), bowler("Eva", None)];
    let mut keeper = Scorekeeper::start(&Setup {
        bowlers,
        ..Setup::default()
    })
    .unwrap();
    for seat in 0..2 {
        keeper.play(Entry::Total { seat, total: 90 }).unwrap();
    }
    keeper.play(keeper.removing(1)).unwrap();
    keeper
        .play(keeper.adding(bowler("Jogador 2", None)))
        .unwrap();
    keeper
        .play(keeper.changing(0, bowler("Ana", None)))
        .unwrap();
    keeper
        .play(keeper.changing(1, bowler("Nina", None)))
        .unwrap();
    let names =
        |bowlers: &[Bowler]| Vec::from_iter(bowlers.iter().map(|bowler| bowler.name.clone()));
    assert!(keeper.is_finished());
    assert_eq!(names(&keeper.setup.bowlers), ["Ana", "Eva"]);
    assert_eq!(
        names(&keeper.next_in_series(1).unwrap().bowlers),
        ["Ana", "Nina"]
    );
    let too_long = Detail::Text(Field::League, "x".repeat(61));
    assert!(keeper.play(Entry::Describe(too_long)).is_err());
}

#[test]
fn a_link_carries_the_day_and_the_series() {
    let browser = Browser::default();
    seeded_games(&browser, 4);
    let runner = open(&browser, ANA);
    let session = &runner.shown().unwrap().session;
    let earlier = [session.state().sheet.clone()];
    let send = |setup| Setup {
        sent: Some(Sent::new(Day(7), &earlier)),
        ..setup
    };
    let fragment = link::of_amended_game(session, true, &send).unwrap();
    let opened = link::to_game::<Scorekeeper>(1, &fragment).unwrap();
    let sent = opened.deal().sent.as_ref().unwrap();
    assert_eq!(
        (sent.day, sent.earlier_sheets().unwrap()),
        (Day(7), earlier.into())
    );
}
