//! Small parts that any page can use.

mod banner;
mod dialog;
pub mod format;
mod icon;
mod piece;

pub use banner::banner;
pub use dialog::Dialog;
pub use icon::Icon;
pub use piece::{Piece, live, piece};
