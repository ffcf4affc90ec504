use leptos::prelude::window;
use nonet_play::storage::KeyValueStore;
use web_sys::Storage;

/// Session storage, which survives a reload of this tab.
pub const TAB: &dyn KeyValueStore = &WebStorage::Tab;
/// Local storage, which every tab shares.
pub const DEVICE: &dyn KeyValueStore = &WebStorage::Device;

pub enum WebStorage {
    Tab,
    Device,
}

impl WebStorage {
    /// None if the browser blocks it.
    fn storage(&self) -> Option<Storage> {
        match self {
            Self::Tab => window().session_storage().ok()?,
            Self::Device => window().local_storage().ok()?,
        }
    }
}

impl KeyValueStore for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) {
        if let Some(storage) = self.storage() {
            _ = storage.set_item(key, text);
        }
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = self.storage() {
            _ = storage.remove_item(key);
        }
    }
}
