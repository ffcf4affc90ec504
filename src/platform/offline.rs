//! Use offline, and updates, through `assets/page/offline.js`.

use js_sys::Promise;
use js_sys::futures::JsFuture;
use nonet_text::{Describe, t};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = nonetOffline)]
extern "C" {
    #[wasm_bindgen(js_name = onUpdate)]
    fn listen(listener: &JsValue);

    /// Reloads into the release that is waiting.
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();

    #[wasm_bindgen(js_name = keepScanner)]
    fn scanner(fetch_it: bool) -> Promise;

    /// Adds one of the files that only some players need to the copy.
    #[wasm_bindgen(js_name = keepFile)]
    pub fn keep_file(name: &str);

    #[wasm_bindgen(js_name = copyState)]
    fn copy_state() -> String;
}

/// How far the copy for use offline has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OfflineCopy {
    Downloading,
    /// It failed, and will be tried again.
    Retrying,
    Ready,
    Impossible,
}

impl OfflineCopy {
    pub fn current() -> Self {
        match &*copy_state() {
            "downloading" => Self::Downloading,
            "retrying" => Self::Retrying,
            "ready" => Self::Ready,
            _ => Self::Impossible,
        }
    }
}

impl Describe for OfflineCopy {
    fn describe(&self) -> String {
        match self {
            Self::Downloading => t!(offline_downloading),
            Self::Retrying => t!(offline_retrying),
            Self::Ready => t!(offline_ready),
            Self::Impossible => t!(offline_impossible),
        }
    }
}

/// The listener hears when a whole new release is waiting.
pub fn on_update(listener: impl Fn() + 'static) {
    listen(&Closure::<dyn Fn()>::new(listener).into_js_value());
}

/// Whether the scanner works offline, after fetching it if asked to.
pub async fn keep_scanner(fetch_it: bool) -> bool {
    JsFuture::from(scanner(fetch_it)).await.is_ok_and(|is_kept| is_kept.is_truthy())
}
