//! Web Storage, for small things whose loss costs no game. Failures are ignored.

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

#[derive(Clone, Copy)]
pub enum Memory {
    /// Survives a reload of this tab.
    Tab,
    Device,
}

impl Memory {
    pub fn get<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        serde_json::from_str(&self.storage()?.get_item(key).ok()??).ok()
    }

    pub fn set(self, key: &str, value: &impl Serialize) {
        if let (Some(storage), Ok(text)) = (self.storage(), serde_json::to_string(value)) {
            let _ = storage.set_item(key, &text);
        }
    }

    fn storage(self) -> Option<Storage> {
        match self {
            Self::Tab => window().session_storage().ok()?,
            Self::Device => window().local_storage().ok()?,
        }
    }
}
