//! The browser's services, behind small Rust interfaces.

pub mod camera;
mod database;
pub mod events;
pub mod file;
pub mod game_photos;
pub mod game_storage;
pub mod language;
pub mod locks;
pub mod offline;
pub mod persistence;
pub mod runtime;
pub mod scan_records;
pub mod styles;
pub mod web_storage;

use leptos::prelude::document;

/// The build id of a site that `cargo xtask dist` has not finished.
pub const DEVELOPMENT_BUILD: &str = "dev";

/// A hash of the site's files, which `cargo xtask dist` writes into the page.
pub fn build_id() -> String {
    let root = document().document_element();
    root.and_then(|root| root.get_attribute("data-build")).unwrap_or_default()
}
