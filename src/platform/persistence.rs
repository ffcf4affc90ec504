//! Whether the browser may clear Nonet's storage of its own accord.

use js_sys::futures::JsFuture;
use js_sys::{Promise, Reflect};
use leptos::prelude::window;
use nonet_text::{Describe, t};
use wasm_bindgen::prelude::*;

// An insecure origin has no `navigator.storage`, and then these throw.
#[wasm_bindgen(js_namespace = ["navigator", "storage"])]
extern "C" {
    #[wasm_bindgen(catch)]
    fn persist() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch)]
    fn persisted() -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Persistence {
    Granted,
    /// The browser may clear it when the device is short of room.
    WhileThereIsRoom,
    /// Safari clears it after seven days of use without a visit.
    ForAWeek,
}

impl Describe for Persistence {
    fn describe(&self) -> String {
        match self {
            Self::Granted => t!(persistence_granted),
            Self::WhileThereIsRoom => t!(persistence_while_room),
            Self::ForAWeek => t!(persistence_week),
        }
    }
}

impl Persistence {
    pub async fn current() -> Self {
        Self::from_answer(persisted()).await
    }

    /// Asks the browser to keep the games. Firefox puts the question to the player.
    pub async fn request() -> Self {
        Self::from_answer(persist()).await
    }

    async fn from_answer(answer: Result<Promise, JsValue>) -> Self {
        let is_granted = match answer {
            Ok(answer) => JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy()),
            Err(_) => false,
        };
        // Every browser on iOS is WebKit, and has its policy, which no feature test reveals.
        let is_webkit = navigator_field("vendor") == "Apple Computer, Inc.";
        match is_granted {
            true => Self::Granted,
            false if is_webkit && !is_installed_on_ios() => Self::ForAWeek,
            false => Self::WhileThereIsRoom,
        }
    }
}

/// Whether Nonet was opened from the Home Screen, where its storage is apart from Safari's.
pub fn is_installed_on_ios() -> bool {
    navigator_field("standalone").is_truthy()
}

fn navigator_field(name: &str) -> JsValue {
    Reflect::get(&window().navigator(), &name.into()).unwrap_or_default()
}
