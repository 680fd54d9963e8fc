//! The review of a finished game. It is a file of its own, fetched on first use.

mod reasons;
mod summary;

use leptos::prelude::*;

use super::field::Field;
use crate::{
    games::minefield::review::{self, Click, Verdict},
    i18n::{mine_study as t, play},
    platform::task::{self, Task},
    ui::{
        extras::wasm_split,
        play::{Review, ReviewList, ReviewedMove, Tone},
        widgets::LatePanel,
    },
};
use summary::Summary;

#[wasm_split(mine_review, fallible)]
pub fn panel() -> LatePanel<Field> {
    Ok(|field| view! { <ReviewPanel field /> }.into_any())
}

fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Start | Verdict::Flag => Tone::Plain,
        Verdict::Proven => Tone::Good,
        Verdict::Forced => Tone::Risky,
        Verdict::Needless => Tone::Doubtful,
        Verdict::Blunder => Tone::Bad,
        Verdict::Wasted => Tone::Idle,
    }
}

fn reviewed(click: &Click) -> ReviewedMove {
    let plain = ReviewedMove {
        verdict: click.verdict.key(),
        name: [
            t::START,
            t::FLAG,
            t::PROVEN,
            t::FORCED,
            t::NEEDLESS,
            t::BLUNDER,
            t::WASTED,
        ][click.verdict as usize],
        tone: tone(click.verdict),
        cursor: click.cursor,
        is_long_pause: click.is_long_pause,
    };
    match click.is_wrong_flag {
        true => ReviewedMove {
            name: t::WRONG_FLAG,
            tone: Tone::Slip,
            ..plain
        },
        false => plain,
    }
}

#[component]
fn ReviewPanel(field: Field) -> impl IntoView {
    let (game, shared) = (field.game, expect_context::<Review>());
    let judged = RwSignal::new(None::<review::Review>);
    // A task of its own, since the replay moves meanwhile, and that cancels the game's work.
    Task::new().run(async move {
        let judging = game.with_session(|session| {
            review::review(
                session.deal().clone(),
                session.timeline().to_vec(),
                game.times(),
            )
        });
        if let Some(mut judging) = judging {
            let review = task::in_slices("minefield-review", &mut judging).await;
            shared.moves.set(review.0.iter().map(reviewed).collect());
            shared.brief.set(Some(summary::brief(&review)));
            judged.set(Some(review));
        }
    });
    Effect::new(move || {
        game.track();
        let chosen = shared
            .chosen
            .get()
            .and_then(|index| Some((index, *judged.read_untracked().as_ref()?.0.get(index)?)));
        if let Some((index, click)) = chosen {
            untrack(|| reasons::show(field, index + 1, click));
        }
    });
    view! {
        <section class="game-review" aria-label=play::REVIEW_TITLE data-testid="review" aria-busy=move || judged.read().is_none().then_some("true")>
            {move || judged.get().map(|review| view! { <Summary review /> })}
            <ReviewList game review=shared />
        </section>
    }
}
