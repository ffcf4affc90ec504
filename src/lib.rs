//! Nonet's page, and its widget for other sites.
//!
//! Each module uses only those listed before it: `platform`, `workers`, `route`, `ui`, `board`,
//! `controls`, `widget`, `context`, `layout`, `features`, `pages`, `app`. `cargo xtask test` checks
//! that. `docs/architecture.md` says what each is for.

mod app;
mod board;
mod context;
mod controls;
mod features;
mod layout;
mod pages;
pub mod platform;
pub mod route;
mod ui;
mod widget;
mod workers;

pub use app::App;
pub use context::start_language;
pub use widget::{Widget, start_widget_language};
