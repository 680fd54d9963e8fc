//! The bots' calibration and the lane's behaviour. All of it is seeded, so every run agrees.

use super::row;
use crate::games::bowling::{
    bots::{Level, POCKET},
    trials,
};

const GAMES: usize = 1000;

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
}
