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

pub fn call_tree(root: Call, played: usize) -> AnyView {
    let mut picture = Picture::default();
    picture.draw(root, played);
    let Picture {
        edges,
        running,
        calls,
        done,
        now,
    } = picture;
    let path = |d: String| view! { <path d=d /> }.into_any();
    let paths = Vec::from([edges, running, calls, done, now].map(path));
    view! {
        <svg class="tower-tree" viewBox=format!("0 0 {} {}", root.number * 2, root.discs + 1) preserveAspectRatio="none" aria-hidden="true">
            {paths}
        </svg>
        <ul class="tower-calls" data-testid="lesson-calls">{outline(root, played)}</ul>
    }
    .into_any()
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
fn outline(call: Call, played: usize) -> AnyView {
    let name = format!(
        "hanoi({}, {} → {})",
        call.discs,
        letter(call.from),
        letter(call.to)
    );
    if !call.is_running(played) {
        return item(name, call.number < played, false, None);
    }
    let mut steps = vec![item(
        wording(call),
        call.number < played,
        call.number == played,
        None,
    )];
    if let Some([before, after]) = call.inner() {
        steps.insert(0, outline(before, played));
        steps.push(outline(after, played));
    }
    item(
        name,
        false,
        false,
        Some(view! { <ul>{steps}</ul> }.into_any()),
    )
}

fn item(mut text: String, is_done: bool, is_now: bool, steps: Option<AnyView>) -> AnyView {
    if is_done {
        text += &format!(" ✓ {}", t::LESSON_DONE.get());
    }
    view! { <li aria-current=if is_now { "step" } else { "false" }>{text}{steps}</li> }.into_any()
}
