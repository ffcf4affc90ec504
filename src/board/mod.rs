//! The board. It knows no rules: its host says what to draw, and hears the player's gestures.

mod cell;
mod links;
mod pointer;
mod read_aloud;

use leptos::html::Div;
use leptos::prelude::*;
use nonet_grid::Cell;
use nonet_play::{Command, Gesture, KeyPress, Scene};
use nonet_text::t;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusEvent, HtmlElement, KeyboardEvent, MouseEvent};

pub use cell::mark_class;
use links::Links;
pub use links::{NOTE_PITCH, link_classes, link_curve};
use pointer::{Pointer, aim, target_candidate, target_cell};
pub use read_aloud::{BoardReader, SpokenAnswer};

/// Lets the host move the keyboard's focus onto the board.
#[derive(Clone, Copy, Default)]
pub struct BoardRef {
    grid: NodeRef<Div>,
    /// Set while Nonet moves the focus, so that the move is not taken for the player's gesture.
    is_moving_focus: StoredValue<bool>,
}

impl BoardRef {
    pub fn focus(self, cell: Cell) {
        let selector = format!("[data-cell='{}']", cell.index());
        if let Some(Ok(Some(element))) =
            self.grid.get_untracked().map(|grid| grid.query_selector(&selector))
        {
            self.is_moving_focus.set_value(true);
            _ = element.unchecked_into::<HtmlElement>().focus();
            self.is_moving_focus.set_value(false);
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
    #[prop(into)] on_gesture: Callback<Gesture>,
) -> impl IntoView {
    let cursor = Memo::new(move |_| scene.read().cursor);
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
        if let Some(gesture) =
            gesture.and_then(|made| if aims_taps.get() { aim(made, event) } else { Some(made) })
        {
            report(gesture);
        }
    };
    let on_right_click = move |event: MouseEvent| {
        if let Some(candidate) = target_candidate(&event).filter(|_| takes_right_click.get()) {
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
        let cells = cell::build(&grid);
        // Unlike an `Effect`, this runs at once, so the cells are never seen blank.
        StoredValue::new_local(RenderEffect::new(move |shown: Option<Scene>| {
            let scene = scene.get();
            cell::patch(&cells, shown.as_ref(), &scene);
            scene
        }));
    };

    view! {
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
            <Links links />
            <Show when=move || numbers_edges.get()>
                <EdgeNumbers class="edge columns" />
                <EdgeNumbers class="edge rows" />
            </Show>
        </div>
    }
}

#[component]
fn EdgeNumbers(class: &'static str) -> impl IntoView {
    view! {
        <div class=class aria-hidden="true">
            {(1..=9).map(|number| view! { <i data-number=number /> }).collect_view()}
        </div>
    }
}

/// What a key asks of a board.
pub fn key_command(event: &KeyboardEvent) -> Option<Command> {
    let press = KeyPress {
        key: &event.key(),
        code: &event.code(),
        shift: event.shift_key(),
        ctrl: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        num_lock: event.get_modifier_state("NumLock"),
    };
    press.command()
}
