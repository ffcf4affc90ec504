//! Listeners and timers that end with the component that made them.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Interval;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, KeyboardEvent};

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
