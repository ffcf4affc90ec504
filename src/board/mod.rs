//! The board. It knows no rules: its host says what to draw, and hears the player's gestures.

mod cell;
mod grid_and_clues;
mod links;
mod pointer;
mod read_aloud;
mod sketch;

use leptos::html::Div;
use leptos::prelude::*;
use nonet_layout::{Cell, Clue, Size, Sketch};
use nonet_play::{Command, Gesture, KeyPress, Ring, Scene, Shade};
use nonet_text::t;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusEvent, HtmlElement, KeyboardEvent, MouseEvent};

use cell::joined;
pub use cell::{mark_class, place_style};
use grid_and_clues::GridAndClues;
use links::Links;
pub use links::{NOTE_PITCH, link_classes, link_curve};
use pointer::{Pointer, aim, target_candidate, target_cell};
pub use read_aloud::{BoardReader, SpokenAnswer};
pub use sketch::PuzzlePicture;

/// Lets the host move the keyboard's focus onto the board.
#[derive(Clone, Copy, Default)]
pub struct BoardRef {
    grid: NodeRef<Div>,
    /// Set while Nonet moves the focus, so that the move is not taken for the player's gesture.
    is_moving_focus: StoredValue<bool>,
}

impl BoardRef {
    pub fn focus(self, cell: Cell) {
        if let Some(element) = self.element(cell) {
            self.is_moving_focus.set_value(true);
            _ = element.unchecked_into::<HtmlElement>().focus();
            self.is_moving_focus.set_value(false);
        }
    }

    fn element(self, cell: Cell) -> Option<Element> {
        self.grid
            .get_untracked()?
            .query_selector(&format!("[data-cell='{}']", cell.index()))
            .ok()?
    }

    /// Pans a zoomed board to the cell.
    fn centre_on(self, cell: Cell) {
        let view =
            self.element(cell).and_then(|cell| Some((cell.closest(".board-view").ok()??, cell)));
        if let Some((view, cell)) = view {
            let [outer, inner] = [&view, &cell].map(Element::get_bounding_client_rect);
            view.scroll_by_with_x_and_y(
                inner.left() - outer.left() + (inner.width() - outer.width()) / 2.0,
                inner.top() - outer.top() + (inner.height() - outer.height()) / 2.0,
            );
        }
    }

    fn has_focus(self) -> bool {
        let active = document().active_element();
        self.grid.get_untracked().is_some_and(|grid| grid.contains(active.as_deref()))
    }
}

#[component]
pub fn Board(
    scene: Memo<Scene>,
    #[prop(optional)] board_ref: BoardRef,
    /// Whether a finger drags across cells, in place of scrolling the page.
    #[prop(into, optional)]
    touch_drags: Signal<bool>,
    /// Whether a tap is on a candidate, and not on its whole cell.
    #[prop(into, optional)]
    aims_taps: Signal<bool>,
    /// Whether a right click is a gesture, in place of opening the browser's menu.
    #[prop(into, optional)]
    takes_right_click: Signal<bool>,
    /// Whether the cells are large, and the board is panned to reach them.
    #[prop(into, optional)]
    is_zoomed: Signal<bool>,
    #[prop(into)] on_gesture: Callback<Gesture>,
) -> impl IntoView {
    let cursor = Memo::new(move |_| scene.read().cursor);
    let (look, size) = (
        Memo::new(move |_| GridAndClues::of(&scene.read())),
        Memo::new(move |_| scene.read().size()),
    );
    let sketch = Memo::new(move |_| look.read().sketch());
    let broken = Memo::new(move |_| scene.read().broken_clues.clone());
    let spare = Memo::new(move |_| scene.read().spare_clues.clone());
    let zoomed_on = Memo::new(move |_| is_zoomed.get().then(|| hinted_cell(&scene.read())));
    Effect::watch(
        move || zoomed_on.get(),
        move |now, before, _| match (*now, before) {
            (Some(Some(hinted)), _) => board_ref.centre_on(hinted),
            (Some(None), Some(None)) => board_ref.centre_on(cursor.get_untracked()),
            _ => {}
        },
        false,
    );
    let links = Memo::new(move |_| scene.read().links.clone());
    let numbers_edges = Memo::new(move |_| scene.read().numbers_edges);
    Effect::new(move || {
        let cell = cursor.get();
        if board_ref.has_focus() {
            board_ref.focus(cell);
        }
    });

    let pointer = StoredValue::new(Pointer::default());
    let report = move |gesture| {
        on_gesture.run(gesture);
        board_ref.focus(cursor.get_untracked());
    };
    let on_pointer = move |event: &MouseEvent, read: &dyn Fn(&mut Pointer) -> Option<Gesture>| {
        let gesture = pointer.try_update_value(read).flatten();
        if let Some(gesture) = gesture.and_then(|made| {
            if aims_taps.get() { aim(made, event, size.get()) } else { Some(made) }
        }) {
            report(gesture);
        }
    };
    let on_right_click = move |event: MouseEvent| {
        if let Some(candidate) =
            target_candidate(&event, size.get()).filter(|_| takes_right_click.get())
        {
            event.prevent_default();
            report(Gesture::Strike(candidate));
        }
    };
    let on_focus = move |event: FocusEvent| {
        if let Some(cell) =
            target_cell(&event).filter(|_| board_ref.is_moving_focus.try_get_value() == Some(false))
        {
            // A closing dialog can hand the focus to a board that is being removed.
            on_gesture.try_run(Gesture::Focus(cell));
        }
    };
    let draw_cells = move |grid: Element| {
        // Unlike an `Effect`, this runs at once, so the cells are never seen blank.
        StoredValue::new_local(RenderEffect::new(move |shown: Option<(Vec<Element>, Scene)>| {
            let (scene, had_focus) = (scene.get(), board_ref.has_focus());
            let (cells, shown) = match shown {
                Some((cells, shown)) if shown.size() == scene.size() => (cells, Some(shown)),
                _ => (cell::build(&grid, scene.size()), None),
            };
            let tagged = sketch.with(|sketch| sketch.as_ref().map(|sketch| sketch.tagged));
            cell::patch(&cells, shown.as_ref(), &scene, tagged.unwrap_or_default());
            if had_focus && shown.is_none() {
                board_ref.focus(scene.cursor);
            }
            (cells, scene)
        }));
    };
    let marked = move |clues: Memo<Vec<Clue>>| {
        move || sketch::figures(&Sketch::of_clues(size.get(), &*clues.read()))
    };
    let view_box = move || format!("0 0 {0} {0}", 100 * size.get().side());

    view! {
        <div
            class="board-view"
            class:drawn=move || sketch.read().is_some()
            class:caged=move || {
                sketch.read().as_ref().is_some_and(|sketch| !sketch.tagged.is_empty())
            }
            class:zoomed=is_zoomed
            data-side=move || size.get().side()
            style=move || sketch.read().as_ref().map(room_style).unwrap_or_default()
        >
            <div class="board" class:touch-drags=touch_drags>
                <div
                    role="grid"
                    aria-label=t!(sudoku)
                    aria-multiselectable="true"
                    node_ref=board_ref.grid
                    on:pointerdown=move |event| on_pointer(
                        &event,
                        &|p| p.press(&event, touch_drags.get()),
                    )
                    on:pointermove=move |event| on_pointer(&event, &|p| p.drag(&event))
                    on:click=move |event| on_pointer(&event, &|p| p.click(&event))
                    on:contextmenu=on_right_click
                    // Left to itself, a press would move the focus before the gesture is known.
                    on:mousedown=|event| event.prevent_default()
                    on:focusin=on_focus
                    use:draw_cells
                />
                <Show when=move || sketch.read().is_some()>
                    <svg class="sketch" viewBox=view_box aria-hidden="true">
                        {move || sketch.read().as_ref().map(sketch::figures)}
                        <g class="spare">{marked(spare)}</g>
                        <g class="broken">{marked(broken)}</g>
                    </svg>
                </Show>
                <Links links size />
                <Show when=move || numbers_edges.get()>
                    <EdgeNumbers class="edge columns" size />
                    <EdgeNumbers class="edge rows" size />
                </Show>
            </div>
        </div>
    }
}

/// The room that the board needs, in cells: on each side for its clues, and across the whole.
fn room_style(sketch: &Sketch) -> String {
    let [left, top, right, bottom] = sketch.margins();
    let span = sketch.size().side() as f32 + (left + right).max(top + bottom);
    format!("--span:{span};--left:{left};--top:{top};--right:{right};--bottom:{bottom}")
}

/// The cell that an open hint most wants seen.
fn hinted_cell(scene: &Scene) -> Option<Cell> {
    let cells = || scene.size().cells().zip(&scene.cells);
    let marked = cells().find(|(_, view)| view.ring == Some(Ring::Pattern));
    marked
        .or_else(|| cells().find(|(_, view)| view.shade == Some(Shade::Area)))
        .map(|(cell, _)| cell)
}

#[component]
fn EdgeNumbers(class: &'static str, size: Memo<Size>) -> impl IntoView {
    view! {
        <div class=class aria-hidden="true">
            {move || {
                (1..=size.get().side())
                    .map(|number| view! { <i data-number=number /> })
                    .collect_view()
            }}
        </div>
    }
}

/// What a key asks of a board of this size.
pub fn key_command(event: &KeyboardEvent, size: Size) -> Option<Command> {
    let press = KeyPress {
        key: &event.key(),
        code: &event.code(),
        shift: event.shift_key(),
        ctrl: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        num_lock: event.get_modifier_state("NumLock"),
        size,
    };
    press.command()
}
