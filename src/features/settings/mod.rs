//! The contents of the Settings and Keyboard dialogs.

mod device;
mod form;
mod keys;
mod language;

pub use form::{SettingsForm, ShapesSwitch};
pub use keys::Keys;
