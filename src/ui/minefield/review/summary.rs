//! What a review adds up to: accuracy, mistakes, and where the time went.

use leptos::prelude::*;

use super::tone;
use crate::{
    games::minefield::review::{Click, Review, Verdict},
    i18n::{Text, mine_study as t, minefield},
    ui::{format, language::Label, minefield::DRILLS, play::Tone, route::Link},
};

fn accuracy(share: Option<f64>) -> String {
    // One mistake in hundreds must not round to a perfect game.
    share.map_or("–".into(), |share| {
        format::percent((100.0 * share + 1e-9).floor() / 100.0)
    })
}

pub fn brief(review: &Review) -> Label {
    let (share, wasted) = (review.accuracy(), review.count(Verdict::Wasted));
    let mistakes = review.count(Verdict::Needless) + review.count(Verdict::Blunder);
    (move || t::BRIEF.with(&[&accuracy(share), &mistakes, &wasted])).into()
}

#[component]
pub fn Summary(review: Review) -> impl IntoView {
    let count = |(verdict, label): (Verdict, Text)| {
        view! { <div data-tone=tone(verdict).key()><dt>{label}</dt><dd>{review.count(verdict)}</dd></div> }
    };
    let counts = [
        (Verdict::Blunder, t::ALL_BLUNDERS),
        (Verdict::Needless, t::ALL_NEEDLESS),
        (Verdict::Forced, t::ALL_FORCED),
        (Verdict::Wasted, t::ALL_WASTED),
    ];
    let is_unproven =
        |click: &Click| click.verdict.is_mistake() || click.verdict == Verdict::Forced;
    let [proven, flags, unproven, pauses] = [
        review.time_before(|click| click.verdict == Verdict::Proven),
        review.time_before(|click| click.verdict == Verdict::Flag),
        review.time_before(is_unproven),
        review.time_before(|click| click.is_long_pause),
    ];
    let (share, long_pauses) = (
        review.accuracy(),
        review.0.iter().filter(|click| click.is_long_pause).count(),
    );
    let has_mistakes = review.0.iter().any(|click| click.verdict.is_mistake());
    let time = move || {
        let [proven, flags, unproven, pauses] =
            [proven, flags, unproven, pauses].map(format::play_time);
        let pauses = (long_pauses > 0).then(|| t::PAUSES_TOOK.with(&[&long_pauses, &pauses]));
        format!(
            "{} {}",
            t::TIME_SPENT.with(&[&proven, &flags, &unproven]),
            pauses.unwrap_or_default()
        )
    };
    view! {
        <header>
            <h2>{t::ACCURACY} " " <b data-testid="review-accuracy">{move || accuracy(share)}</b></h2>
            <Link to=DRILLS id="review-drills-link" class="button">{if has_mistakes { t::PRACTISE } else { minefield::DRILLS }}</Link>
        </header>
        <dl>
            {counts.map(count)}
            <div data-tone=Tone::Slip.key()><dt>{t::ALL_WRONG_FLAGS}</dt><dd>{review.0.iter().filter(|click| click.is_wrong_flag).count()}</dd></div>
            <div data-tone="plain" data-long-pause><dt>{t::ALL_PAUSES}</dt><dd>{long_pauses}</dd></div>
        </dl>
        <p data-testid="review-time" hidden=proven + flags + unproven == 0>{time}</p>
    }
}
