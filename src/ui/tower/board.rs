//! The pegs. They are built once for their number, and only what changes is written.

use leptos::{html, prelude::*};
use web_sys::{Element, Event};

use super::{
    discs::{self, Discs, set},
    hand::Hand,
    input,
};
use crate::{
    games::tower::{Move, Tower},
    i18n::tower as t,
    platform::{
        dom,
        events::listen,
        task::{self, Task},
    },
    ui::{reactive::effect, widgets::announce},
};

const PEG: &str = r#"<button type="button" data-testid="tower-peg"></button>"#;
/// As long as `--flight` in `style/tower.css`.
const FLIGHT_MS: u32 = 360;

pub fn board(hand: Hand) -> AnyView {
    let root = NodeRef::<html::Div>::new();
    let (discs, landing, animating) = (Discs::default(), Task::new(), hand.game.animating());
    effect(move || {
        let Some(root) = root.get() else { return };
        input::connect(hand, &root);
        listen(&root, "animationstart", move |_: &Event| {
            animating.set(true);
            landing.run(async move {
                task::sleep(FLIGHT_MS).await;
                animating.set(false);
            });
        });
    });
    effect(move || {
        if let (Some(root), Some(tower)) = (root.get(), hand.tower()) {
            draw(&root, &discs, &tower, hand);
        }
    });
    view! { <div node_ref=root class="tower-board" role="group" aria-label=t::PEGS data-testid="tower-board"></div> }.into_any()
}

fn draw(root: &Element, discs: &Discs, tower: &Tower, hand: Hand) {
    let (pegs, doing) = (tower.pegs(), hand.doing());
    if root.child_element_count() != u32::from(pegs) {
        root.set_inner_html(&PEG.repeat(pegs.into()));
        discs::set_number(root, "--pegs", pegs.into());
        discs.forget();
    }
    if let Some((disc, peg)) = discs.draw(root, tower.board(), doing.leg) {
        announce(&t::MOVED.with(&[&disc, &(peg + 1)]));
    }
    let hint = doing
        .advice
        .and_then(|advice| advice.hint)
        .map(|hint| hint.step);
    for peg in 0..pegs {
        let Some(button) = discs::peg(root, peg) else {
            return;
        };
        let mut class = String::from("tower-peg");
        for (name, marked) in [
            (" goal", tower.is_goal(peg).then_some(peg)),
            (" hint-from", hint.map(Move::from)),
            (" hint-to", hint.map(Move::to)),
            (" dragged", doing.drag.map(Move::from)),
            (" target", doing.drag.map(Move::to)),
        ] {
            if marked == Some(peg) {
                class += name;
            }
        }
        let selected = dom::spelled(doing.held == Some(peg));
        let is_cursor = peg == doing.cursor.min(pegs - 1);
        set(&button, "class", &class);
        set(&button, "data-peg", &peg.to_string());
        set(&button, "data-selected", selected);
        set(&button, "aria-pressed", selected);
        set(
            &button,
            "aria-label",
            &discs::describe(tower.board(), peg, &(peg + 1).to_string()),
        );
        set(&button, "tabindex", if is_cursor { "0" } else { "-1" });
    }
}
