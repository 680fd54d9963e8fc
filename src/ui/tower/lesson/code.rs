//! The program, with its running line marked and the value of each argument on it.

use leptos::prelude::*;

use super::{Lesson, words};
use crate::{
    games::tower::{lesson::Moment, listing::Value},
    i18n::tower_lesson as t,
};

#[component]
pub fn Code(lesson: Lesson, moment: Memo<Moment>) -> impl IntoView {
    let lines = move || {
        let (listing, frame) = (lesson.listing(), moment.get().frame);
        let running = listing.index_of(moment.get().line);
        let line = |(index, text): (usize, String)| {
            let piece = |(piece, value): (&str, Option<Value>)| match value {
                Some(value) if index == running => {
                    view! { <mark data-value=words::value(value)>{piece.to_owned()}</mark> }
                        .into_any()
                }
                _ => piece.to_owned().into_any(),
            };
            let pieces = listing
                .pieces(&text, frame)
                .into_iter()
                .map(piece)
                .collect_view();
            view! { <span aria-current=(index == running).then_some("step")>{pieces} "\n"</span> }
        };
        listing
            .lines(lesson.discs.get())
            .into_iter()
            .enumerate()
            .map(line)
            .collect_view()
    };
    view! {
        <pre class="lesson-code" data-testid="lesson-code" data-language=move || lesson.listing().key role="group" aria-label=t::CODE tabindex="0" translate="no">{lines}</pre>
    }
}
