//! Keeps a tap from landing on a control that has only just appeared.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use crate::platform::runtime::now;

/// A second tap this soon and this near is part of a double tap.
const DOUBLE_TAP_MS: u64 = 500;
const NEAR_PX: i32 = 12;
const CONTROLS: &str = "button, a, label, summary, input, textarea, dialog, [data-cell]";
/// `style/base.css` makes an element with this attribute ignore the pointer.
const SETTLING: &str = "data-settling";

type Point = [i32; 2];

struct Tap {
    at: Point,
    time: u64,
    /// The controls that were near it then, and any that have come since.
    controls: Vec<Control>,
    has_new_control: bool,
    was_watched: bool,
}

/// A button whose `data-stage` changes does something else, so it counts as another.
#[derive(PartialEq)]
struct Control {
    element: Element,
    stage: Option<String>,
}

/// If a tap puts another control in its own place, the second tap of a double tap is dropped.
pub fn guard_double_taps() {
    let last = StoredValue::new_local(None::<Tap>);
    let on_click = move |event: &web_sys::Event| {
        let event: &MouseEvent = event.unchecked_ref();
        // The keyboard's clicks have no place.
        if event.detail() == 0 {
            return;
        }
        let at = [event.client_x(), event.client_y()];
        if last.write_value().as_mut().is_some_and(|tap| tap.is_repeated_at(at)) {
            event.prevent_default();
            return event.stop_immediate_propagation();
        }
        let controls = controls_near(at).collect();
        last.set_value(Some(Tap {
            at,
            time: now(),
            controls,
            has_new_control: false,
            was_watched: false,
        }));
        watch_each_frame(last, now());
    };
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    StoredValue::new_local(EventListener::new_with_options(&window(), "click", options, on_click));
}

/// A directive for what appears unasked, perhaps under a finger that is on its way down.
pub fn settle(element: Element) {
    ignore_pointer(element, DOUBLE_TAP_MS);
}

/// It ends when the tap is old, or when there has been a later one than at `since`.
fn watch_each_frame(last: StoredValue<Option<Tap>, LocalStorage>, since: u64) {
    request_animation_frame(move || {
        if last.write_value().as_mut().is_some_and(|tap| tap.time <= since && tap.watch()) {
            watch_each_frame(last, since);
        }
    });
}

impl Tap {
    /// Makes each new control near the tap ignore the pointer. False once the tap is old.
    fn watch(&mut self) -> bool {
        self.was_watched = true;
        let Some(left) = DOUBLE_TAP_MS.checked_sub(now() - self.time) else { return false };
        for control in controls_near(self.at) {
            if !self.controls.contains(&control) {
                if !control.is_dialog() {
                    ignore_pointer(control.element.clone(), left);
                }
                self.controls.push(control);
                self.has_new_control = true;
            }
        }
        true
    }

    /// Whether a tap here fell through a new control, or on a new dialog's backdrop.
    fn is_repeated_at(&mut self, at: Point) -> bool {
        // On a busy phone, the second tap can come before any frame.
        if !self.was_watched {
            self.watch();
        }
        self.has_new_control
            && now() - self.time <= DOUBLE_TAP_MS
            && (0..2).all(|axis| (self.at[axis] - at[axis]).abs() <= 2 * NEAR_PX)
            && Control::at(at).is_none_or(|control| control.is_dialog())
    }
}

impl Control {
    fn at([x, y]: Point) -> Option<Self> {
        let element =
            document().element_from_point(x as f32, y as f32)?.closest(CONTROLS).ok()??;
        Some(Self { stage: element.get_attribute("data-stage"), element })
    }

    fn is_dialog(&self) -> bool {
        self.element.tag_name() == "DIALOG"
    }
}

fn controls_near([x, y]: Point) -> impl Iterator<Item = Control> {
    let steps = [[0, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]];
    steps.into_iter().filter_map(move |[dx, dy]| Control::at([x + dx * NEAR_PX, y + dy * NEAR_PX]))
}

fn ignore_pointer(element: Element, milliseconds: u64) {
    _ = element.set_attribute(SETTLING, "");
    Timeout::new(milliseconds as u32, move || _ = element.remove_attribute(SETTLING)).forget();
}
