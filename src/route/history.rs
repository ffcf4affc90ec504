//! Changes to the address, and the extra entry in the history that lets Back close a dialog.

use std::cell::RefCell;
use std::mem::take;

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::Route;
use crate::platform::events::listen;

#[derive(Default)]
struct State {
    /// Closes the open dialog.
    close_dialog: Option<Callback<()>>,
    open_dialogs: usize,
    entry: DialogEntry,
}

/// A dialog's entry has the same address as the page's entry before it.
#[derive(Default)]
enum DialogEntry {
    #[default]
    Absent,
    Current,
    /// Its dialog has closed, and the browser has yet to go back. Any change of address waits for that.
    Leaving(Option<Box<dyn FnOnce()>>),
}

thread_local! {
    /// There is one history for the whole page.
    static STATE: RefCell<State> = RefCell::default();
}

/// Calls the listener whenever the person or [`navigate`] goes to another address.
pub fn on_navigate(listener: impl Fn(Route) + 'static) {
    listen(&window(), "popstate", |_| on_traverse());
    listen(&window(), "hashchange", move |_| listener(Route::current()));
}

pub fn navigate(address: &str) {
    change_address(address, |address, is_dialogs| {
        _ = if is_dialogs { location().replace(address) } else { location().set_hash(address) }
    });
}

/// Changes the address, but not the page. If a dialog does this, Back returns to the old address.
pub fn replace_address(address: &str) {
    change_address(address, |address, _| {
        // Browsers refuse this if it is done too often, and then the address only lags behind.
        let history = window().history();
        _ = history.and_then(|h| h.replace_state_with_url(&JsValue::NULL, "", Some(address)));
    });
}

/// Adds the address to the history again, so that Back returns to it after it has been replaced.
pub fn push_address() {
    _ = window().history().and_then(|history| history.push_state(&JsValue::NULL, ""));
}

/// For as long as the calling component lives, Back calls `close` and stays on the page.
pub fn close_on_back(close: Callback<()>) {
    STATE.with_borrow_mut(|state| {
        state.close_dialog = Some(close);
        state.open_dialogs += 1;
        state.settle_entry();
    });
    on_cleanup(|| {
        STATE.with_borrow_mut(|state| state.open_dialogs -= 1);
        // One dialog may be giving way to another, which then takes over its entry.
        queue_microtask(|| STATE.with_borrow_mut(State::settle_entry));
    });
}

impl State {
    /// Adds or leaves the entry, so that it is there only while a dialog is open.
    fn settle_entry(&mut self) {
        match (&self.entry, self.open_dialogs) {
            (DialogEntry::Absent, 1..) => {
                push_address();
                self.entry = DialogEntry::Current;
            }
            (DialogEntry::Current, 0) => {
                _ = window().history().and_then(|history| history.back());
                self.entry = DialogEntry::Leaving(None);
            }
            _ => {}
        }
    }
}

/// `change` is told whether the entry is a dialog's, which from then on is an ordinary one.
fn change_address(address: &str, change: fn(&str, bool)) {
    if location().hash().is_ok_and(|current| current == address) {
        return;
    }
    match STATE.with_borrow_mut(|state| take(&mut state.entry)) {
        DialogEntry::Leaving(_) => {
            let address = address.to_owned();
            let later = Box::new(move || change(&address, false));
            STATE.with_borrow_mut(|state| state.entry = DialogEntry::Leaving(Some(later)));
        }
        entry => change(address, matches!(entry, DialogEntry::Current)),
    }
}

fn on_traverse() {
    let (left, close) = STATE.with_borrow_mut(|state| (take(&mut state.entry), state.close_dialog));
    match left {
        DialogEntry::Absent => {}
        DialogEntry::Current => _ = close.and_then(|close| close.try_run(())),
        DialogEntry::Leaving(Some(change_address)) => change_address(),
        DialogEntry::Leaving(None) => STATE.with_borrow_mut(State::settle_entry),
    }
}
