//! Small components that know nothing of Sudoku.

mod banner;
mod dialog;
mod focus;
pub mod form;
mod icon;
pub mod icons;
mod menu;
mod observe;
mod overflow;
mod scroll;
mod stored;
mod taps;
mod text;

pub use banner::Banner;
pub use dialog::Dialog;
pub use focus::autofocus;
pub use icon::Icon;
pub use menu::{MenuItem, MenuLink};
pub use observe::observe;
pub use overflow::mark_overflow;
pub use scroll::{reveal, show_board};
pub use stored::{stored_signal, stored_signal_by};
pub use taps::{guard_double_taps, settle};
pub use text::{Figure, TwoLines};

/// The value of an ARIA attribute that is either "true" or absent.
pub fn aria_flag(is_set: bool) -> Option<&'static str> {
    is_set.then_some("true")
}
