//! The lesson's calls, twice: the whole tree as a picture, and the running ones as an outline.

use leptos::prelude::*;

use super::words;
use crate::{
    games::tower::lesson::{self, Call, Line, Moment},
    i18n::tower_lesson as t,
    platform::dom::spelled,
};

/// A call stands above its own move, so time runs from left to right. Its lengths are percentages,
/// since WebKit misdraws dots in a stretched view box.
#[component]
pub fn CallTree(root: Call, moment: Moment) -> impl IntoView {
    let x = move |call: Call| format!("{}%", hundredths(call.number, 2 * root.number));
    let y = move |call: Call| {
        let depth = usize::from(root.discs - call.discs);
        format!(
            "{}%",
            hundredths(2 * depth + 1, 2 * usize::from(root.discs))
        )
    };
    let is_running = move |call: Call| call.is_running(moment.call.number);
    let calls: Vec<(Call, Call)> = (lesson::moments(root.discs).into_iter())
        .filter(|began| began.line != Line::Move)
        .map(|began| (began.frame, began.call))
        .collect();
    let edge = |&(outer, call): &(Call, Call)| {
        view! { <line x1=x(outer) y1=y(outer) x2=x(call) y2=y(call) data-running=is_running(call) /> }
    };
    let dot = |&(_, call): &(Call, Call)| {
        view! {
            <circle
                cx=x(call)
                cy=y(call)
                r=if call == moment.call { "0.6em" } else { "0.33em" }
                data-running=is_running(call)
                data-done=call.is_done(moment.played)
            />
        }
    };
    view! {
        <svg class="tower-tree" data-testid="lesson-tree" data-discs=root.discs aria-hidden="true">
            <g>{calls[1..].iter().map(edge).collect_view()}</g>
            <g>{calls.iter().map(dot).collect_view()}</g>
        </svg>
    }
}

/// A share as a percentage, with two decimals.
fn hundredths(part: usize, whole: usize) -> String {
    let share = 10_000 * part / whole;
    format!("{}.{:02}", share / 100, share % 100)
}

/// A call, opened to show its three steps while it runs. A question hides those that are to come.
#[component]
pub fn CallOutline(call: Call, moment: Moment, is_asking: bool) -> impl IntoView {
    let ticked = |text: String, has_begun: bool, is_done: bool| match is_done {
        true => format!("{text} ✓ {}", t::DONE.get()),
        false if is_asking && !has_begun => "?".to_owned(),
        false => text,
    };
    let (is_running, has_moved) = (
        call.is_running(moment.call.number),
        call.number <= moment.played,
    );
    let current = |is_current| if is_current { "step" } else { spelled(false) };
    let (is_now, is_moving) = (call == moment.call, moment.line == Line::Move);
    // A view that contains itself needs its type erased.
    let inner = |index: usize| {
        let call = call.inner()?[index];
        Some(view! { <CallOutline call moment is_asking /> }.into_any())
    };
    let steps = is_running.then(|| {
        view! {
            <ul>
                {inner(0)}
                <li aria-current=current(is_now && is_moving)>
                    {ticked(words::own_move(call), has_moved, has_moved && !is_now)}
                </li>
                {inner(1)}
            </ul>
        }
    });
    let is_done = call.is_done(moment.played);
    view! {
        <li data-done=spelled(is_done)>
            <span aria-current=current(is_now && !is_moving)>{ticked(words::call(call), is_running, is_done)}</span>
            {steps}
        </li>
    }
}
