//! Open in Nonet, for a frame that may not be allowed to open tabs.

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::MouseEvent;

/// The link opens a new tab by itself. If a sandbox forbids that, the frame goes to the app.
pub fn open_app(event: &MouseEvent, address: &str) {
    if !is_sandboxed() || event.ctrl_key() || event.meta_key() || event.shift_key() {
        return;
    }
    event.prevent_default();
    match window().open_with_url_and_target(address, "_blank") {
        Ok(Some(tab)) => _ = tab.set_opener(&JsValue::NULL),
        // An opener policy also hides a tab that did open, but opening one uses up the tap.
        _ if is_tap_unused() => _ = location().assign(address),
        _ => {}
    }
}

/// A frame cannot read its sandbox's flags, but every sandbox forbids setting `document.domain`.
fn is_sandboxed() -> bool {
    let (document, key) = (document(), "domain".into());
    Reflect::get(&document, &key).and_then(|domain| Reflect::set(&document, &key, &domain)).is_err()
}

fn is_tap_unused() -> bool {
    let activation = Reflect::get(&window().navigator(), &"userActivation".into());
    let is_active = activation.and_then(|value| Reflect::get(&value, &"isActive".into()));
    is_active.is_ok_and(|is_active| is_active.is_truthy())
}
