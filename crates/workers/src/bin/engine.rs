//! What `assets/workers/engine-loader.js` calls.

use wasm_bindgen::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn answer(name: &str, json: &str) -> String {
    nonet_workers::engine::answer(name, json)
}
