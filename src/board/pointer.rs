//! Turns pointer events into gestures.
//!
//! A mouse acts on pressing. A finger acts on the click that follows, so that scrolling and
//! pinching change nothing; screen readers send only that click.

use leptos::prelude::{document, event_target};
use nonet_layout::{Candidate, Cell, Size};
use nonet_play::{Gesture, note_at};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use crate::platform::runtime::now;

const DOUBLE_TAP_MS: u64 = 350;

#[derive(Clone, Copy, Default)]
pub struct Pointer {
    /// Where the pressed pointer last was.
    over: Option<Cell>,
    /// Whether the coming click has already been acted on.
    handled: bool,
    last_tap: Option<(Cell, u64)>,
}

impl Pointer {
    pub fn press(&mut self, event: &PointerEvent, touch_drags: bool) -> Option<Gesture> {
        let acts = event.is_primary() && event.button() == 0;
        self.handled = acts && (touch_drags || event.pointer_type() == "mouse");
        self.over = target_cell(event).filter(|_| self.handled);
        Some(self.tap(self.over?, event))
    }

    pub fn drag(&mut self, event: &PointerEvent) -> Option<Gesture> {
        if event.buttons() == 0 {
            self.over = None;
        }
        let from = self.over.filter(|_| event.is_primary())?;
        // A finger's events all go to the cell where it landed.
        let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
        let (cell, [x, y]) = place_in_cell(&under?, event)?;
        // A cell's corners do not count, so that a drag can go diagonally.
        if cell == from || (x - 0.5).hypot(y - 0.5) > 0.5 {
            return None;
        }
        self.over = Some(cell);
        self.last_tap = None;
        Some(Gesture::Drag(cell))
    }

    pub fn click(&mut self, event: &MouseEvent) -> Option<Gesture> {
        let follows_press = event.detail() > 0;
        if std::mem::take(&mut self.handled) && follows_press {
            return None;
        }
        Some(self.tap(target_cell(event)?, event))
    }

    fn tap(&mut self, cell: Cell, event: &MouseEvent) -> Gesture {
        let extend = event.shift_key() || event.ctrl_key() || event.meta_key();
        let now = now();
        match self.last_tap.take() {
            Some((last, then)) if last == cell && now - then < DOUBLE_TAP_MS && !extend => {
                Gesture::DoubleTap(cell)
            }
            _ => {
                self.last_tap = Some((cell, now));
                Gesture::Tap { cell, extend }
            }
        }
    }
}

/// The note's place that the pointer is over, whether or not there is a note there.
pub fn target_candidate(event: &MouseEvent, size: Size) -> Option<Candidate> {
    let (cell, place) = place_in_cell(&event_target(event), event)?;
    Some(Candidate { cell, digit: note_at(size, place)? })
}

/// The element's cell, and what share of the way across and down it the pointer is.
fn place_in_cell(element: &Element, event: &MouseEvent) -> Option<(Cell, [f64; 2])> {
    let bounds = element.closest("[data-cell]").ok()??.get_bounding_client_rect();
    let share = |at: i32, start: f64| (f64::from(at) - start) / bounds.width();
    Some((
        cell_of(element)?,
        [share(event.client_x(), bounds.left()), share(event.client_y(), bounds.top())],
    ))
}

/// Makes a tap into one on a candidate. A screen reader's click has no place, so it only selects.
pub fn aim(gesture: Gesture, event: &MouseEvent, size: Size) -> Option<Gesture> {
    match gesture {
        Gesture::Drag(_) => None,
        _ if event.type_() == "click" && event.detail() == 0 => {
            Some(Gesture::Focus(gesture.cell()))
        }
        _ => target_candidate(event, size).map(Gesture::Aimed),
    }
}

pub fn target_cell(event: &Event) -> Option<Cell> {
    cell_of(event.target()?.dyn_ref()?)
}

fn cell_of(element: &Element) -> Option<Cell> {
    let index = element.closest("[data-cell]").ok()??.get_attribute("data-cell")?;
    Cell::from_index(index.parse().ok()?)
}
