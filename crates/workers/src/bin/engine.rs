//! What `assets/workers/engine-loader.js` calls.

use wasm_bindgen::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn answer(name: &str, json: &str) -> String {
    nonet_workers::engine::answer(name, json)
}

#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(tag: &str, source: &str) {
    nonet_workers::set_language(tag, source);
}
