//! Adds CSS to the page. Unlike a `<style>` element, this works under any security policy.

use js_sys::{Array, Reflect};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = CSSStyleSheet)]
    type StyleSheet;

    #[wasm_bindgen(catch, constructor, js_class = CSSStyleSheet)]
    fn new() -> Result<StyleSheet, JsValue>;

    #[wasm_bindgen(method, js_class = CSSStyleSheet, js_name = replaceSync)]
    fn replace(this: &StyleSheet, css: &str);
}

/// The rules come after the page's own, and replace any adopted before.
pub fn adopt(css: &str) -> Result<(), JsValue> {
    let sheet = StyleSheet::new()?;
    sheet.replace(css);
    Reflect::set(&document(), &"adoptedStyleSheets".into(), &Array::of1(&sheet)).map(drop)
}
