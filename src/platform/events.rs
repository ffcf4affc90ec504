//! Listeners and timers that end with the component that made them.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use nonet_game::Day;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, KeyboardEvent, ResizeObserver};

use super::runtime::today;

pub fn listen(target: &EventTarget, name: &'static str, listener: impl Fn(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local(EventListener::new_with_options(target, name, options, listener));
}

/// Hears keys wherever the focus is, except while a dialog is open.
pub fn on_page_key(listener: impl Fn(&KeyboardEvent) + 'static) {
    listen(&window(), "keydown", move |event| {
        if matches!(document().query_selector("dialog[open]"), Ok(None)) {
            listener(event.unchecked_ref());
        }
    });
}

pub fn every(milliseconds: u32, tick: impl FnMut() + 'static) {
    StoredValue::new_local(Interval::new(milliseconds, tick));
}

/// The local calendar day, which changes at midnight.
pub fn watch_today() -> Memo<Day> {
    let tick = Trigger::new();
    every(1000, move || tick.notify());
    Memo::new(move |_| {
        tick.track();
        today()
    })
}

/// Calls the listener once the element has a size, and whenever that changes.
pub fn on_resize(element: &Element, listener: impl Fn() + 'static) {
    let listener = Closure::<dyn Fn()>::new(listener).into_js_value();
    if let Ok(observer) = ResizeObserver::new(listener.unchecked_ref()) {
        observer.observe(element);
    }
}

/// Whether a key or a paste is meant for a text field.
pub fn is_for_a_field(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches("textarea, input:read-write") == Ok(true))
}
