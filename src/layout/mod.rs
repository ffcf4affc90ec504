//! The frame that pages share.

mod navigation;
mod page;

pub use navigation::Navigation;
pub use page::{Page, PageTitle, set_tab_title};
