//! The board of the game and of the course: it turns clicks, drags and keys into shifts.

use leptos::{html, prelude::*};
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent, TouchEvent};

use super::{
    cells::{Cells, Marks, SLIDE_MS},
    drag::Drag,
};
use crate::{
    games::grid::{self, Axis, Shift},
    i18n::grid as t,
    platform::{
        dom,
        events::{comes_from, intercept, is_shortcut},
        task::{self, Task},
    },
    ui::{
        language,
        reactive::remembered,
        widgets::{Show, Zoom, ZoomFrame, announce},
    },
};

/// A longer line would take a layer for each of its cells, and make every move slow to paint.
const LONGEST_ANIMATED: usize = 12;

/// What a board shows, and whom it tells of the player's input.
#[derive(Clone, Copy)]
pub struct Host {
    /// The position, and whether it is won; `None` while there is no game.
    pub position: Callback<(), Option<(grid::Board, bool)>>,
    pub marks: Signal<Marks>,
    pub is_untouched: Signal<bool>,
    pub animating: RwSignal<bool>,
    pub play: Callback<(Shift,)>,
    pub hint: Callback<()>,
    /// The player put a finger or a key to the board.
    pub touch: Callback<()>,
}

#[derive(Clone, Copy)]
pub struct Board {
    pub host: Host,
    root: NodeRef<html::Div>,
    /// `None` while there is no game.
    cells: StoredValue<Option<Cells>, LocalStorage>,
    drag: StoredValue<Option<Drag>>,
    /// The last press began a drag, which a win may have ended since.
    has_grabbed: StoredValue<bool>,
    sliding: Task,
    has_ever_dragged: RwSignal<bool>,
}

#[component]
pub fn GridBoard(board: Board, zoom: Zoom) -> impl IntoView {
    Effect::new(move || {
        // The names of cells and buttons are written into them, so another language builds them again.
        let _ = (board.root.get(), language::current());
        board.cells.set_value(None);
        untrack(|| {
            board.draw(None);
            board.mark();
        });
    });
    Effect::new(move || board.mark());
    // A second finger means a pinch, wherever it lands.
    intercept(&window(), "pointerdown", move |down: &PointerEvent| {
        if !down.is_primary() {
            board.drag.set_value(None);
            board.has_grabbed.set_value(false);
            board.with_cells(Cells::release);
        }
    });
    let shows_cue = move || {
        let is_unmarked = board.host.marks.get() == Marks::default();
        board.host.is_untouched.get() && !board.has_ever_dragged.get() && is_unmarked
    };
    view! {
        <ZoomFrame zoom>
            <div
                class="grid-board"
                node_ref=board.root
                on:click=move |click| board.click(&click)
                on:keydown=move |key| board.key(&key)
                on:pointerdown=move |down| {
                    board.grab(&down);
                    board.has_grabbed.set_value(board.drag.get_value().is_some());
                }
                on:pointermove=move |moved| board.follow(&moved)
                on:lostpointercapture=move |up| board.let_go(&up)
                on:touchmove=move |touch| board.prevent_fling(&touch)
            ></div>
            <Show when=shows_cue>
                <p class="grid-cue" data-testid="grid-drag-cue" data-icon="drag">{t::DRAG_CUE}</p>
            </Show>
        </ZoomFrame>
    }
}

impl Board {
    pub fn new(host: Host) -> Self {
        Self {
            host,
            root: NodeRef::new(),
            cells: StoredValue::new_local(None),
            drag: StoredValue::new(None),
            has_grabbed: StoredValue::new(false),
            sliding: Task::new(),
            has_ever_dragged: remembered("grid.has-dragged", false),
        }
    }

    fn with_cells(self, action: impl FnOnce(&mut Cells)) {
        if let Some(cells) = &mut *self.cells.write_value() {
            action(cells);
        }
    }

    fn mark(self) {
        let marks = self.host.marks.get();
        self.with_cells(|cells| cells.mark(marks));
    }

    fn is_won(self) -> bool {
        (self.cells.read_value().as_ref()).is_none_or(|cells| cells.is_over)
    }

    fn play(self, shift: Shift) {
        if !self.is_won() {
            self.host.play.run((shift,));
        }
    }

    fn cursor(self) -> [usize; 2] {
        self.cells
            .read_value()
            .as_ref()
            .map_or([0, 0], |cells| cells.cursor)
    }

    /// Call at once after each change of position, with the shift where it was one.
    pub fn draw(self, shift: Option<Shift>) {
        let Some(root) = self.root.get_untracked() else {
            return;
        };
        if shift.is_none() {
            self.drag.set_value(None);
            self.with_cells(Cells::release);
        }
        let Some((board, is_won)) = self.host.position.run(()) else {
            root.set_inner_html("");
            return self.cells.set_value(None);
        };
        let size = board.size();
        let mut slot = self.cells.write_value();
        slot.take_if(|cells| cells.size() != size);
        let cells = slot.get_or_insert_with(|| Cells::build(&root, &board));
        cells.show(&board, is_won);
        if let Some(shift) = shift.filter(|_| self.drag.get_value().is_none()) {
            let came_from = if shift.is_forward() { -1.0 } else { 1.0 };
            self.slide_home(cells, shift.axis(), shift.line(), came_from);
        }
    }

    fn slide_home(self, cells: &Cells, axis: Axis, line: usize, offset: f32) {
        if cells.size() <= LONGEST_ANIMATED && cells.slide_home(axis, line, offset) {
            let animating = self.host.animating;
            animating.set(true);
            self.sliding.run(async move {
                task::sleep(SLIDE_MS).await;
                animating.set(false);
            });
        }
    }

    fn click(self, click: &MouseEvent) {
        let cells = self.cells.read_value();
        let shift = cells
            .as_ref()
            .and_then(|cells| cells.shift_of(&event_target(click)));
        drop(cells);
        if let Some(shift) = shift {
            self.play(shift);
        }
    }

    fn key(self, key: &KeyboardEvent) {
        if !is_shortcut(key) {
            return;
        }
        let (axis, forward) = match key.key().as_str() {
            "ArrowLeft" | "a" | "A" => (Axis::Row, false),
            "ArrowRight" | "d" | "D" => (Axis::Row, true),
            "ArrowUp" | "w" | "W" => (Axis::Column, false),
            "ArrowDown" | "s" | "S" => (Axis::Column, true),
            "h" | "H" => return self.host.hint.run(()),
            " " | "Enter" if !comes_from(key, "button") => {
                key.prevent_default();
                return self.with_cells(toggle_hold);
            }
            _ => return,
        };
        key.prevent_default();
        self.host.touch.run(());
        let shift = Shift::new(axis, self.cursor()[axis.across() as usize], forward);
        if key.shift_key() || comes_from(key, "[data-held]") {
            self.play(shift);
        }
        self.with_cells(|cells| {
            // A click may have left the focus on an edge button.
            let _ = cells.grid.focus();
            cells.step_cursor(shift);
            cells.reveal_cursor();
        });
    }

    fn grab(self, down: &PointerEvent) {
        self.host.touch.run(());
        let is_first_finger = down.is_primary() && down.button() == 0;
        if !is_first_finger || !comes_from(down, "[role=grid]:not([data-won])") {
            return;
        }
        self.with_cells(|cells| {
            let (bounds, at) = (cells.grid.get_bounding_client_rect(), point(down));
            let (last, cell_px) = (
                cells.size() - 1,
                bounds.width() as f32 / cells.size() as f32,
            );
            let place = |at: f32, edge: f64| (((at - edge as f32) / cell_px) as usize).min(last);
            cells.move_cursor([place(at[0], bounds.left()), place(at[1], bounds.top())]);
            let _ = cells.grid.set_pointer_capture(down.pointer_id());
            self.drag
                .set_value(Some(Drag::new(down.pointer_id(), at, cell_px)));
        });
    }

    fn drag_of(self, event: &PointerEvent) -> Option<Drag> {
        self.drag
            .get_value()
            .filter(|drag| drag.pointer == event.pointer_id())
    }

    fn follow(self, moved: &PointerEvent) {
        let Some(mut drag) = self.drag_of(moved) else {
            return;
        };
        while let Some(shift) = drag.step(point(moved), self.cursor()) {
            self.has_ever_dragged.set(true);
            self.play(shift);
            self.with_cells(|cells| cells.step_cursor(shift));
            if self.is_won() {
                self.drag.set_value(Some(drag));
                return self.let_go(moved);
            }
        }
        self.drag.set_value(Some(drag));
        let (axis, offset) = drag.pull();
        self.with_cells(|cells| cells.pull(axis, cells.cursor[axis.across() as usize], offset));
    }

    /// Chromium takes a flick for a fling, and then the next tap only stops the fling.
    fn prevent_fling(self, touch: &TouchEvent) {
        if self.has_grabbed.get_value() && touch.cancelable() {
            touch.prevent_default();
        }
    }

    fn let_go(self, up: &PointerEvent) {
        let Some(drag) = self.drag_of(up) else { return };
        self.drag.set_value(None);
        let (axis, offset) = drag.pull();
        self.with_cells(|cells| {
            cells.release();
            self.slide_home(cells, axis, cells.cursor[axis.across() as usize], offset);
        });
    }
}

fn toggle_hold(cells: &mut Cells) {
    let held = !cells.grid.has_attribute("data-held");
    dom::toggle(&cells.grid, "data-held", held);
    announce(if held { t::HELD } else { t::RELEASED }.get());
}

fn point(event: &PointerEvent) -> [f32; 2] {
    [event.client_x() as f32, event.client_y() as f32]
}
