//! The frame that pages share.

mod navigation;
mod page;

pub use navigation::{MenuButton, PageLinks};
pub use page::{Page, PageTitle, set_tab_title};
