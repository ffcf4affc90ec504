//! The engine worker's entry point.

use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    console_error_panic_hook::set_once();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        post(&nonet_workers::answer_json(&event.data().as_string().unwrap_or_default()));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(nonet_workers::BUILD);
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(text: &str) {
    scope().post_message(&text.into()).expect_throw("a string can always be posted");
}
