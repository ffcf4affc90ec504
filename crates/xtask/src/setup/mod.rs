//! Finds or installs each tool. Nothing goes into the clone except `node_modules`.

mod browser;
mod install;
mod peers;
mod python;
mod rust;

pub use browser::{chromedriver, chromium, chromium_shell, firefox, node_packages, webkit};
pub use install::cache;
pub use peers::{qqwing, solo};
pub use python::{Python, python_packages, training_fonts};
pub use rust::{
    TARGET, licence_bundler, rust_linters, semver_checks, site_builder, target_folder,
    wasm_bindgen, wasm_opt, wasm_target,
};
