//! The board: keeps the painter in step with the game, the odds and the advice.

use leptos::{html, prelude::*};

use super::{
    advice,
    field::Field,
    input,
    painter::{Layer, Painter},
    words,
};
use crate::{
    games::minefield::{Level, Minefield, Seen, View},
    i18n::minefield as t,
    platform::{dom, task},
    ui::{
        language,
        reactive::{effect, when},
        widgets::{Button, ZoomFrame, announce, focus},
    },
};

pub const CURSOR: &str = ".mine-board [tabindex]";

/// The painter, once the board is mounted.
#[derive(Clone, Copy)]
pub struct Board(StoredValue<Option<Painter>, LocalStorage>);

impl Board {
    pub fn paint(self, work: &mut dyn FnMut(&mut Painter)) {
        if let Some(painter) = self.0.write_value().as_mut() {
            work(painter);
        }
    }
}

pub fn board(field: Field) -> AnyView {
    let (game, parts) = (field.game(), field.parts());
    let node = NodeRef::<html::Div>::new();
    let board = Board(StoredValue::new_local(None));
    let redraw = move |view: &View, rebuild: bool| {
        let Some(node) = node.get_untracked() else {
            return;
        };
        let (layout, mut painter) = (field.layout(), board.0.write_value());
        if rebuild
            || painter
                .as_ref()
                .is_none_or(|painter| painter.layout != layout)
        {
            *painter = Painter::new(&node, view, layout);
        }
        if let Some(painter) = painter.as_mut() {
            (0..view.cells.len()).for_each(|cell| painter.draw(view, cell));
            // The first click's own cell is under the pointer, and must not scroll away.
            if let Some(start) = view
                .pending_start()
                .filter(|&start| start != painter.cursor)
            {
                painter.go_to(start);
            }
        }
    };
    game.on_change(move |_, change| {
        field.view(|view| match change {
            Some(cells) => {
                board.paint(&mut |painter| cells.iter().for_each(|&cell| painter.draw(view, cell)));
                announce_dig(view, cells);
            }
            None => redraw(view, false),
        });
        advice::follow_position(field);
    });
    // Names and places depend on the language and on how the phone is held.
    let rebuilt = Trigger::new();
    effect(move || {
        _ = (node.get(), language::current(), field.is_narrow());
        untrack(|| field.view(|view| redraw(view, true)));
        rebuilt.notify();
    });
    effect(move || {
        parts.blank.track();
        untrack(|| field.view(|view| redraw(view, false)));
    });
    effect(move || {
        rebuilt.track();
        let odds = parts.odds.read();
        untrack(|| board.paint(&mut |painter| painter.draw_odds(&odds)));
    });
    effect(move || {
        rebuilt.track();
        let badges = parts
            .advice
            .read()
            .as_ref()
            .map(|advice| advice.badges.clone());
        board.paint(&mut |painter| {
            // A verdict leaves the explosion in sight.
            if let Some(&(cell, "data-hint" | "data-proof", _)) = badges.iter().flatten().next() {
                painter.go_to(cell);
            }
            painter.badge(Layer::Advice, badges.clone().unwrap_or_default());
        });
    });
    effect(move || {
        if let Some(node) = node.get() {
            input::listen_to(&node, field, board);
        }
    });
    pass_focus_on_pause(field);
    let curtain = move || {
        view! {
            <div class="mine-curtain">
                <Button id="mine-resume-button" label=t::RESUME icon="play" class="primary" on_press=move || field.toggle_pause() />
            </div>
        }
        .into_any()
    };
    let no_guess = move || {
        let dealt = game.with(Minefield::is_no_guess);
        dealt.map(dom::spelled)
    };
    let zoomable = move || {
        let (shape, easy) = (field.setup().shape, Level::Easy.setup().shape);
        shape.rows > easy.rows || shape.cols > easy.cols
    };
    view! {
        <div class="mine-well" data-paused=move || game.is_paused().then_some("true")>
            <ZoomFrame zoomable min=0.35 max=3.0>
                <div node_ref=node class="mine-board" role="grid" data-testid="mine-board" data-no-guess=no_guess></div>
            </ZoomFrame>
            {when(move || game.is_paused(), curtain)}
        </div>
    }
    .into_any()
}

fn announce_dig(view: &View, changed: &[usize]) {
    if let seen @ Seen::Open(_) = view.cells[changed[0]] {
        let is_open = |&&cell: &&usize| matches!(view.cells[cell], Seen::Open(_));
        let opened = t::OPENED.with(&[&changed.iter().filter(is_open).count()]);
        announce(&format!("{}. {opened}", words::seen(seen)));
    }
}

/// The resume button stands in for the board during a pause, and holds the focus meanwhile.
fn pass_focus_on_pause(field: Field) {
    let (was_paused, focusing) = (StoredValue::new(false), task::Task::new());
    effect(move || {
        let paused = field.game().is_paused();
        if std::mem::replace(&mut *was_paused.write_value(), paused) == paused {
            return;
        }
        // The element to focus is shown only after this round of effects.
        focusing.run(async move {
            task::sleep(0).await;
            focus(if paused {
                ".mine-curtain button"
            } else {
                CURSOR
            });
        });
    });
}
