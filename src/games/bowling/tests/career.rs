use super::*;
use crate::{
    engine::{
        Rules, Session, Source, archive,
        finished::FinishedGame,
        link,
        notes::Notes,
        saved_game::SavedGame,
        testing::{Browser, wait},
    },
    games::bowling::{
        aim::Aim,
        bots::{BOTS, Level},
        career::{self, Career, Rung},
        conditions::{Cover, Oil},
        contest::{Lineup, Match, Player, Throw},
        matches,
        sheet::Error,
        trials,
    },
};

const FIRST_MEDIUM: u8 = 6;
const RIVALS: u8 = BOTS.len() as u8;

fn person(profile: u64) -> Player {
    let name = format!("P{profile}");
    Player::Person { profile, name }
}

/// Each seat takes all the pins, or none.
fn bowled(lineup: Lineup, strikes: &[bool]) -> SavedGame<Match> {
    let mut session = Session::<Match>::new(5, lineup).unwrap();
    while let Some((seat, ..)) = session.state().up() {
        let fell = if strikes[usize::from(seat)] {
            Pins::ALL
        } else {
            Pins::NONE
        };
        session
            .play(Throw {
                ball: Ball::Fell(fell),
                bumpers: false,
            })
            .unwrap();
    }
    SavedGame::new(session, Notes::new(Some(1), Source::Dealt))
}

/// `make bench` plays 300 against each.
#[test]
fn from_medium_up_an_untouched_aim_wins_under_a_tenth() {
    for rival in FIRST_MEDIUM..RIVALS {
        let won = trials::career_matches(rival, 40, |_| Aim::OPENING).won;
        assert!(won < 0.1, "{rival}: {won}");
    }
}

#[test]
fn a_well_chosen_aim_beats_each_rival() {
    for rival in 0..RIVALS {
        let won = trials::career_matches(rival, 30, trials::careful_player(rival)).won;
        assert!(won >= 0.1, "{rival}: {won}");
    }
}

#[test]
fn only_an_unaided_win_beats_a_rival() {
    let beaten = |lineup, strikes: &[bool], helped| {
        let game = bowled(lineup, strikes);
        career::beaten_in(
            game.session.state(),
            &Notes {
                helped,
                ..game.notes
            },
        )
    };
    let ladder = || career::lineup(person(1), 2);
    assert_eq!(beaten(ladder(), &[true, false], false), Some(2));
    assert_eq!(beaten(ladder(), &[true, false], true), None);
    assert_eq!(beaten(ladder(), &[true, true], false), None);
    assert_eq!(beaten(ladder(), &[false, true], false), None);
    let friendly = Lineup::new(Level::VeryEasy, ladder().players);
    assert_eq!(beaten(friendly, &[true, false], false), None);
    let with_bumpers = Throw {
        ball: Ball::Foul,
        bumpers: true,
    };
    assert_eq!(
        Match::start(&ladder()).unwrap().play(with_bumpers),
        Err(Error::OffTerms)
    );
}

#[test]
fn each_win_opens_the_next_rival_and_its_prize_for_one_player() {
    let store = Browser::default().store();
    career::record_win(&store, Some(1), 0);
    let (ana, guest) = (Career::load(&store, Some(1)), Career::load(&store, None));
    assert_eq!(
        [0, 1, 2].map(|rival| ana.rung(rival)),
        [Rung::Beaten, Rung::Open, Rung::Locked]
    );
    assert_eq!(ana.covers(), [Cover::House, Cover::Plastic]);
    assert_eq!(
        (guest.rung(0), guest.covers()),
        (Rung::Open, vec![Cover::House])
    );
    assert_eq!(guest.oils(Level::Hard), [Level::Hard.oil(), Oil::House]);
    let champion = Career { beaten: RIVALS };
    assert_eq!(
        (champion.covers().len(), champion.oils(Level::Easy).len()),
        (4, 5)
    );
}

#[test]
fn a_link_keeps_the_oil() {
    let game = bowled(career::lineup(person(1), 7), &[true, false]);
    let opened = link::to_game::<Match>(1, &link::of_game(&game.session, true).unwrap()).unwrap();
    assert_eq!(opened.state(), game.session.state());
    assert_eq!(opened.state().oil, Oil::Flooded);
}

#[test]
fn a_match_that_one_player_deleted_goes_on_for_the_other_and_gives_her_no_result() {
    let browser = Browser::default();
    let (store, lineup) = (
        browser.store(),
        Lineup::new(Level::Easy, vec![person(1), person(2)]),
    );
    let begun = Session::<Match>::new(5, lineup.clone()).unwrap();
    SavedGame::new(begun, Notes::default()).write(&store);
    assert!(matches::goes_on_for_others(&store, 5, 1));
    archive::set_left(&store, 5, Some(1), true);
    assert_eq!(
        [1, 2].map(|id| matches::unfinished(&store, Some(id)).len()),
        [0, 1]
    );
    assert!(!matches::goes_on_for_others(&store, 5, 2));
    archive::outbox::post(
        &store,
        5,
        Some(FinishedGame::of(&bowled(lineup, &[true, false]))),
    );
    let records = |id| wait(archive::records(&browser.filed_store(), Some(id))).unwrap();
    assert_eq!([1, 2].map(|id| records(id).len()), [0, 1]);
}

#[test]
fn bowling_alone_is_no_win() {
    let browser = Browser::default();
    let alone = bowled(Lineup::new(Level::Easy, vec![person(1)]), &[true]);
    archive::outbox::post(&browser.store(), 5, Some(FinishedGame::of(&alone)));
    let stats = wait(archive::records(&browser.filed_store(), Some(1)))
        .unwrap()
        .remove(0);
    assert_eq!(
        (stats.played, stats.won, stats.streak, stats.best),
        (1, 0, 0, Some(300))
    );
}
