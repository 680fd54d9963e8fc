//! Whose a game is, what it counts for, and its time.

use super::*;
use crate::engine::{Occasion, archive::Attempt};
use crate::engine::{Outcome, archive, day::Day, link, notes::Standing, runner::Clock};

const ANA: Option<Id> = Some(7);
const BIA: Option<Id> = Some(8);

/// Won in two moves and 450 ms.
fn after_a_win(browser: &Browser) -> Tab {
    let mut tab = browser.open();
    tab.start(10);
    tab.play(&[9]);
    browser.clock.advance(450);
    tab.play(&[1]);
    tab
}

#[test]
fn the_clock_runs_from_the_first_move_and_each_move_keeps_its_time() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.start(10);
    for (wait, step) in [(5000, 2), (300, 3), (40, 5)] {
        browser.clock.advance(wait);
        tab.play(&[step]);
    }
    browser.clock.advance(9000);
    assert_eq!(browser.history(None)[0].elapsed_ms, Some(340));
    let filed = browser.archive()[0].to_game::<Sum>().unwrap();
    assert_eq!(filed.session.times(), [0, 300, 340]);
}

#[test]
fn the_clock_stands_while_paused_or_out_of_sight_and_a_pause_outlives_a_reload() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.start(10);
    tab.play(&[1]);
    for control in [
        Control::Visible(false),
        Control::Visible(true),
        Control::Pause(true),
    ] {
        browser.clock.advance(100);
        tab.send(control);
    }
    let mut tab = browser.open();
    browser.clock.advance(5000);
    tab.send(Control::Tick);
    assert_eq!(
        (tab.runner.elapsed_ms(), tab.facts().notes.paused),
        (200, true)
    );
}

#[test]
fn a_solution_redone_to_its_end_is_an_assisted_win() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.start(10);
    tab.solve(&[4, 6]);
    (0..2).for_each(|_| tab.redo());
    let [game] = &browser.history(None)[..] else {
        panic!("not one result");
    };
    assert_eq!(
        (game.scores[0].outcome, game.assisted),
        (Outcome::Won, true)
    );
}

#[test]
fn nothing_done_in_a_replay_touches_the_finished_game() {
    let browser = Browser::default();
    let mut tab = after_a_win(&browser);
    let before = (browser.history(None), browser.disk.entries());
    tab.send(Control::Seek(0));
    browser.clock.advance(1000);
    tab.send(Control::Help);
    tab.redo();
    tab.solve(&[1]);
    assert!(tab.facts().notes.is_assisted());
    assert_eq!((tab.at(), tab.facts().is_clock_running), ((10, 9), false));
    assert_eq!((browser.history(None), browser.disk.entries()), before);
    let reloaded = browser.open();
    assert_eq!(
        (reloaded.at(), reloaded.runner.elapsed_ms()),
        ((10, 10), 450)
    );
}

#[test]
fn a_move_in_a_replay_starts_an_assisted_game_of_its_own() {
    let browser = Browser::default();
    let mut tab = after_a_win(&browser);
    let first = browser.history(None);
    tab.send(Control::Seek(1));
    browser.clock.advance(1);
    tab.play(&[5]);
    let history = browser.history(None);
    assert_eq!(history[1..], first);
    assert_eq!(
        (history[0].scores[0].outcome, history[0].assisted),
        (Outcome::Lost, true)
    );
}

#[test]
fn the_first_result_stands_whatever_is_undone() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.start(10);
    tab.play(&[9, 9]);
    let first = browser.history(None);
    tab.undo();
    tab.play(&[1]);
    assert_eq!(tab.facts().notes.standing, Standing::Practice);
    assert_eq!(browser.history(None), first);
    assert_eq!(
        (first[0].scores[0].outcome, first[0].assisted),
        (Outcome::Lost, false)
    );
}

#[test]
fn each_player_has_a_daily_of_their_own() {
    for first in [None, ANA] {
        let browser = Browser::default();
        let mut tab = browser.open_as(first);
        tab.send(Command::Start(10, Source::Daily(Day(5))));
        tab.play(&[9, 1]);
        assert_eq!(browser.open_as(BIA).facts().id, None);
        assert!(matches!(
            browser.attempt(first, FIFTH),
            Attempt::Finished(_)
        ));
        assert_eq!(browser.attempt(BIA, FIFTH), Attempt::Unmade);
    }
}

const FIFTH: Occasion = Occasion::Day(Day(5));

impl Browser {
    fn attempt(&self, player: Option<Id>, occasion: Occasion) -> Attempt {
        wait(archive::attempt(
            &self.filed_store(),
            player,
            "sum",
            occasion,
        ))
        .unwrap()
    }
}

#[test]
fn a_deleted_attempt_is_still_known_to_have_been_seen() {
    let browser = Browser::default();
    let mut tab = browser.open_as(ANA);
    for source in [
        Source::Daily(Day(5)),
        Source::Daily(Day(7)),
        Source::Challenge(5),
    ] {
        tab.send(Command::Start(10, source));
        tab.play(&[9, 9]);
        wait(archive::delete(&tab.store, "sum", tab.session().id, ANA)).unwrap();
    }
    assert_eq!(browser.attempt(ANA, FIFTH), Attempt::Deleted);
    assert_eq!(
        browser.attempt(ANA, Occasion::Challenge(5)),
        Attempt::Deleted
    );
    assert_eq!(browser.attempt(ANA, Occasion::Day(Day(6))), Attempt::Unmade);
    assert_eq!(browser.attempt(BIA, FIFTH), Attempt::Unmade);
}

#[test]
fn an_attempt_that_was_begun_outlasts_any_number_of_other_games() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.send(Command::Start(10, Source::Daily(Day(5))));
    tab.play(&[1]);
    let save = tab.session().id;
    for _ in 0..60 {
        tab.start(10);
        tab.play(&[1]);
    }
    assert_eq!(
        browser.attempt(None, FIFTH),
        Attempt::Open {
            save,
            has_moves: true
        }
    );
}

#[test]
fn a_past_day_and_a_win_days_late_earn_no_streak() {
    let streak = |source, ended_at| {
        let browser = Browser::default();
        let mut tab = browser.open();
        tab.send(Command::Start(9, source));
        browser.clock.advance(ended_at);
        tab.play(&[9]);
        wait(archive::daily_streak(
            &browser.filed_store(),
            None,
            "sum",
            Day(6),
        ))
        .unwrap()
    };
    let deadline = Day(5).over_everywhere_at();
    assert_eq!(streak(Source::Daily(Day(5)), deadline - 1), 1);
    assert_eq!(streak(Source::Daily(Day(5)), deadline), 0);
    assert_eq!(streak(Source::PastDaily(Day(5)), 0), 0);
}

#[test]
fn a_challenge_is_not_assisted_and_sets_no_best() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.send(Command::Start(9, Source::Challenge(1)));
    tab.play(&[9]);
    let stats = wait(archive::records(&browser.filed_store(), None))
        .unwrap()
        .remove(0);
    assert_eq!((stats.won, stats.assisted, stats.best), (1, 0, None));
}

#[test]
fn a_game_counts_for_who_played_it_and_not_for_who_signed_in_later() {
    let browser = Browser::default();
    let mut tab = browser.open_as(ANA);
    tab.start(10);
    tab.play(&[9]);
    assert_eq!(browser.open_as(BIA).facts().id, None);
    browser.open_as(ANA).play(&[1]);
    assert_eq!(
        [ANA, BIA, None].map(|player| browser.history(player).len()),
        [1, 0, 0]
    );
}

#[test]
fn a_streak_counts_unassisted_wins_back_from_today_or_yesterday() {
    let browser = Browser::default();
    let mut tab = browser.open();
    for day in 10..=100 {
        tab.send(Command::Start(10, Source::Daily(Day(day))));
        tab.play(&[9]);
        match day {
            19 => tab.play(&[2]),
            100 => {
                tab.solve(&[1]);
                tab.redo();
            }
            _ => tab.play(&[1]),
        }
    }
    let streak = |player, today| {
        wait(archive::daily_streak(
            &browser.filed_store(),
            player,
            "sum",
            Day(today),
        ))
        .unwrap()
    };
    assert_eq!(
        [18, 99, 100, 101].map(|today| streak(None, today)),
        [9, 80, 80, 0]
    );
    assert_eq!(streak(ANA, 99), 0);
}

#[test]
fn a_link_shows_the_senders_game_and_time_and_offers_the_way_back() {
    let fragment = link::of_game(after_a_win(&Browser::default()).session(), true).unwrap();
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.start(50);
    tab.play(&[3]);
    let own = tab.facts().id;
    for _ in 0..2 {
        let session = link::to_game(browser.clock.new_id(), &fragment).unwrap();
        tab.send(Command::Receive(Some((session, Source::Link))));
    }
    let mut tab = browser.open();
    let notes = tab.facts().notes;
    assert_eq!(
        (notes.is_senders, notes.set_aside, tab.runner.elapsed_ms()),
        (true, own, 450)
    );
    tab.undo();
    tab.redo();
    assert_eq!(browser.history(None), []);
    tab.send(Control::BringBack(own.unwrap()));
    assert_eq!(tab.at(), (50, 3));
}

#[test]
fn a_result_that_the_database_refused_is_filed_by_a_later_tab() {
    let browser = Browser::default();
    browser.database.set_full(true);
    let mut tab = after_a_win(&browser);
    assert!(wait(archive::outbox::flush(&tab.store)).is_err() && tab.store.is_saving_off());
    (0..40).for_each(|_| tab.start(50));
    browser.database.set_full(false);
    assert_eq!(browser.history(None).len(), 1);
}
