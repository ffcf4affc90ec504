//! What `assets/workers/documents-loader.js` and `variants-loader.js` call. Printing needs most of the
//! engine for other sizes and rules, so the two share one module.

use js_sys::{Array, Function, Uint8Array};
use nonet_workers::documents::DocumentWorker;
use wasm_bindgen::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(js_name = answerVariant)]
pub fn answer_variant(name: &str, json: &str) -> String {
    nonet_workers::engine::answer_variant(name, json)
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Documents(DocumentWorker);

#[wasm_bindgen]
impl Documents {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns the reply, and then its files.
    pub fn answer(&mut self, name: &str, json: &str, file: &[u8], progress: &Function) -> Array {
        let progress = |count: usize| _ = progress.call1(&JsValue::UNDEFINED, &count.into());
        let (reply, files) = self.0.answer(name, json, file, &progress);
        let files = files.iter().map(|file| Uint8Array::from(&file[..]).into());
        [JsValue::from(reply)].into_iter().chain(files).collect()
    }
}

#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(tag: &str, source: &str) {
    nonet_workers::set_language(tag, source);
}
