//! Sheets and booklets of puzzles as vector PDF, and boards as SVG or PNG. One order gives the same
//! PDF everywhere.
//!
//! An [`Order`] alone prints classic sheets. A [`PuzzleSet`] takes every size and rule, and a [`Style`].
//!
//! ```
//! use nonet_print::Order;
//!
//! let order = Order { count: 2, title: "Café".into(), ..Order::default() };
//! let puzzles = order.gather(|indexes| indexes.map(|index| order.pick(index)).collect())?;
//! assert!(order.print(&puzzles).puzzles.starts_with(b"%PDF"));
//! # Ok::<(), nonet_print::OrderError>(())
//! ```

#![warn(missing_docs)]

mod board;
mod book;
mod canvas;
mod classic;
mod code;
mod error;
mod file_kind;
mod font;
mod image;
mod order;
mod paper;
mod pdf;
mod pdf_font;
mod png;
mod qr;
mod set;
mod style;
mod svg;
mod words;

pub use classic::Pick;
pub use error::OrderError;
pub use file_kind::FileKind;
pub use font::LargeFont;
pub use image::{Image, ImageFormat, picture, picture_of};
pub use order::{Order, Solutions};
pub use paper::Paper;
pub use set::{PuzzleSet, SetPuzzle, Source};
pub use style::{Binding, Style};

/// The PDF files of an order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Files {
    /// The puzzles, with their solutions if those were ordered at the end.
    pub puzzles: Vec<u8>,
    /// Only if they were ordered as a file of their own, and some puzzle has one.
    pub solutions: Option<Vec<u8>>,
}

/// The former name of [`OrderError`].
#[deprecated(note = "renamed to `OrderError`")]
pub type Refusal = OrderError;
