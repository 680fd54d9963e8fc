//! The bots' calibration and the lane's behaviour. All of it is seeded, so every run agrees.

use super::row;
use crate::games::bowling::{
    aim::Aim,
    bots::{BOTS, Level, POCKET},
    trials,
};

const GAMES: usize = 1000;
const CAREER_MATCHES: usize = 300;

pub fn run() {
    for level in Level::ALL {
        let (key, aim) = (level.key(), format!("{} ± 10", level.average()));
        for (mode, average) in [
            ("lane", trials::lane_average(level, GAMES)),
            (
                "quick throw",
                trials::quick_average(level.bot_luck(), GAMES),
            ),
        ] {
            let what = format!("Bowling: {key} bots, {mode}, mean of {GAMES} games");
            row(&what, &format!("{average:.1}"), &aim);
        }
    }
    for (ball, offset, spin, aim) in [
        ("hooked into the pocket", POCKET, -80.0, "most strikes"),
        ("straight into the pocket", POCKET, 0.0, ""),
        ("head-on", 0.0, 0.0, "most splits"),
    ] {
        let shares = trials::first_balls(trials::arriving(offset, spin), 0.5, 5000);
        let (strikes, splits) = (shares.strikes * 100.0, shares.splits * 100.0);
        let result = format!("{strikes:.0}% strikes, {splits:.0}% splits");
        row(&format!("Bowling: 5000 balls {ball}"), &result, aim);
    }
    for level in &Level::ALL[Level::Medium as usize..] {
        let what = format!("Bowling: best of 135 settings at {}", level.key());
        let best = trials::best_strike_rate(*level, 200) * 100.0;
        row(&what, &format!("{best:.0}% strikes"), "under 100%");
    }
    for (rival, bot) in (0..).zip(&BOTS) {
        let untouched = trials::career_matches(rival, CAREER_MATCHES, |_| Aim::OPENING);
        let careful = trials::career_matches(rival, CAREER_MATCHES, trials::careful_player(rival));
        let [untouched, careful] = [untouched, careful]
            .map(|matches| format!("{:.1}% ({:.0})", matches.won * 100.0, matches.average));
        let is_early = (Level::of_bot(rival) as u8) < Level::Medium as u8;
        row(
            &format!(
                "Bowling: {CAREER_MATCHES} career matches against {}, won (mean score)",
                bot.name
            ),
            &format!("untouched aim {untouched}, careful {careful}"),
            if is_early { "" } else { "untouched under 10%" },
        );
    }
}
