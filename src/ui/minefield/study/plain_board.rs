//! A board with no game behind it.

use leptos::{
    ev::{KeyboardEvent, MouseEvent, PointerEvent},
    html,
    prelude::*,
};
use web_sys::Event;

use crate::{
    games::minefield::{View, odds::Chance},
    ui::{
        language,
        minefield::{
            layout::Layout,
            painter::{self, Badge, Layer, Painter},
        },
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Press,
    /// The mouse came over the cell with its button down.
    Drag,
    Flag,
    Key(char),
}

/// It belongs in a `zoom-frame`, from which it takes its size.
#[component]
pub fn PlainBoard(
    #[prop(into)] view: Signal<View>,
    #[prop(into)] badges: Signal<Vec<Badge>>,
    #[prop(optional, into)] chances: Signal<Vec<Chance>>,
    #[prop(optional, into)] on_input: Option<Callback<(usize, Input)>>,
) -> impl IntoView {
    let (node, painter) = (
        NodeRef::<html::Div>::new(),
        StoredValue::new_local(None::<Painter>),
    );
    let layout = Memo::new(move |_| Layout::new(view.read().shape, false));
    Effect::new(move |built: Option<Option<_>>| {
        let (node, view, wanted) = (
            node.get()?,
            view.read(),
            (layout.get(), language::current()),
        );
        if built.flatten() != Some(wanted) {
            painter.set_value(Painter::new(&node, &view, wanted.0));
        }
        let mut painter = painter.write_value();
        let painter = painter.as_mut()?;
        (0..view.cells.len()).for_each(|cell| painter.draw(&view, cell));
        painter.draw_odds(&chances.read());
        let on_board = badges
            .get()
            .into_iter()
            .filter(|&(cell, ..)| cell < view.cells.len());
        painter.badge(Layer::Advice, on_board.collect());
        Some(wanted)
    });
    let cell_of = move |event: &Event| painter::cell_of(event, layout.get().shown);
    let send = move |event: &Event, input| {
        if let Some((cell, on_input)) = cell_of(event).zip(on_input) {
            painter
                .write_value()
                .iter_mut()
                .for_each(|painter| painter.move_cursor(cell));
            on_input.run((cell, input));
        }
    };
    let on_key = move |key: KeyboardEvent| {
        let name = key.key().to_ascii_lowercase();
        let Some(cell) =
            cell_of(&key).filter(|_| !(key.ctrl_key() || key.meta_key() || key.alt_key()))
        else {
            return;
        };
        match (layout.get().step(cell, &name), name.as_str()) {
            (Some(next), _) => painter
                .write_value()
                .iter_mut()
                .for_each(|painter| painter.go_to(next)),
            (_, "enter" | " ") => send(&key, Input::Press),
            (_, "f") => send(&key, Input::Flag),
            (_, "backspace" | "delete") => send(&key, Input::Key('.')),
            _ => {
                return name
                    .parse()
                    .into_iter()
                    .for_each(|typed| send(&key, Input::Key(typed)));
            }
        }
        key.prevent_default();
    };
    let on_drag = move |pointer: PointerEvent| {
        if pointer.pointer_type() == "mouse" && pointer.buttons() == 1 && !pointer.shift_key() {
            send(&pointer, Input::Drag);
        }
    };
    view! {
        <div
            node_ref=node
            class="mine-board"
            role="grid"
            data-testid="mine-board"
            on:click=move |click: MouseEvent| send(&click, if click.shift_key() { Input::Flag } else { Input::Press })
            on:pointerdown=on_drag
            on:pointerover=on_drag
            on:contextmenu=move |menu: MouseEvent| {
                menu.prevent_default();
                send(&menu, Input::Flag);
            }
            on:keydown=on_key
        ></div>
    }
}
