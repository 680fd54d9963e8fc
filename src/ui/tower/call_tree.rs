//! The lesson's calls, twice: the whole tree as a picture, and the running ones as an outline.

use leptos::prelude::*;

use crate::{games::tower::lesson::Call, i18n::tower as t};

pub fn letter(peg: u8) -> &'static str {
    ["A", "B", "C"][usize::from(peg)]
}

/// The move that a call makes itself.
pub fn wording(call: Call) -> String {
    t::LESSON_MOVE.with(&[&call.discs, &letter(call.from), &letter(call.to)])
}

#[component]
pub fn CallTree(
    #[prop(into)] root: Signal<Call>,
    #[prop(into)] played: Signal<usize>,
) -> impl IntoView {
    move || {
        let (root, mut picture) = (root.get(), Picture::default());
        picture.draw(root, played.get());
        view! {
            <svg
                class="tower-tree"
                viewBox=format!("0 0 {} {}", root.number * 2, root.discs + 1)
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path d=picture.edges />
                <path d=picture.running />
                <path d=picture.calls />
                <path d=picture.done />
                <path d=picture.now />
            </svg>
        }
    }
}

/// SVG paths, in the order that the style sheet counts them. A call stands above its own move,
/// so time runs from left to right.
#[derive(Default)]
struct Picture {
    edges: String,
    running: String,
    calls: String,
    done: String,
    now: String,
}

impl Picture {
    fn draw(&mut self, call: Call, played: usize) {
        let point = |call: Call| format!("{},{}", call.number, call.discs);
        let dot = format!("M{}h0", point(call));
        self.calls += &dot;
        if call.number == played {
            self.now += &dot;
        } else if call.number < played {
            self.done += &dot;
        }
        for inner in call.inner().into_iter().flatten() {
            let edges = if inner.is_running(played) {
                &mut self.running
            } else {
                &mut self.edges
            };
            *edges += &format!("M{} {}", point(call), point(inner));
            self.draw(inner, played);
        }
    }
}

/// A call, opened to show its three steps while it runs.
#[component]
pub fn CallOutline(call: Call, played: usize) -> impl IntoView {
    let (from, to) = (letter(call.from), letter(call.to));
    let name = format!("hanoi({}, {from} → {to})", call.discs);
    let is_running = call.is_running(played);
    let ticked_if_done = |text: String| {
        if call.number < played {
            format!("{text} ✓ {}", t::LESSON_DONE.get())
        } else {
            text
        }
    };
    // A view that contains itself needs its type erased.
    let inner = |index: usize| {
        let call = call.inner()?[index];
        Some(view! { <CallOutline call played /> }.into_any())
    };
    let steps = is_running.then(|| {
        view! {
            <ul>
                {inner(0)}
                <li aria-current=if call.number == played { "step" } else { "false" }>
                    {ticked_if_done(wording(call))}
                </li>
                {inner(1)}
            </ul>
        }
    });
    let heading = if is_running {
        name
    } else {
        ticked_if_done(name)
    };
    view! { <li aria-current="false">{heading} {steps}</li> }
}
