//! Small components that know nothing of Sudoku.

mod banner;
mod dialog;
mod focus;
pub mod form;
mod icon;
pub mod icons;
mod observe;
mod scroll;
mod text;

pub use banner::Banner;
pub use dialog::Dialog;
pub use focus::autofocus;
pub use icon::Icon;
pub use observe::observe;
pub use scroll::show_board;
pub use text::{Figure, TwoLines};

/// The value of an ARIA attribute that is either "true" or absent.
pub fn aria_flag(is_set: bool) -> Option<&'static str> {
    is_set.then_some("true")
}
