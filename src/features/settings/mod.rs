//! The contents of the Settings and Keyboard dialogs.

mod device;
mod form;
mod keys;

pub use form::SettingsForm;
pub use keys::Keys;
