//! Sheets of puzzles as vector PDF, and boards as SVG. One order gives the same bytes everywhere.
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
mod canvas;
mod code;
mod font;
mod layout;
mod order;
mod pdf;
mod pick;
mod printable;
mod qr;
mod svg;
mod variant;

use nonet_grid::Snapshot;

pub use board::picture;
pub use order::{Order, OrderError, Paper, Solutions};
pub use pick::Pick;
pub use printable::Printable;
pub use variant::{VariantOrder, VariantPick, picture_of};

/// The PDF files of an order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Files {
    /// The puzzles, with their solutions if those were ordered at the end.
    pub puzzles: Vec<u8>,
    /// Only if they were ordered as a file of their own, and some puzzle has one.
    pub solutions: Option<Vec<u8>>,
}

impl Order {
    /// The puzzles are those that [`Self::gather`] gave.
    pub fn print(&self, puzzles: &[Pick]) -> Files {
        self.print_with(puzzles, None)
    }

    /// As [`Self::print`], with a player's entries and notes on the puzzle that they belong to.
    pub fn print_with(&self, puzzles: &[Pick], progress: Option<&Snapshot>) -> Files {
        self.bind(layout::puzzles(self, puzzles, progress), layout::solutions(self, puzzles))
    }

    fn bind(&self, mut sheets: Vec<canvas::Page>, key: Vec<canvas::Page>) -> Files {
        let has_file = self.solutions == Solutions::File && !key.is_empty();
        let solutions = has_file.then(|| pdf::write(&key, &self.heading()));
        if self.solutions == Solutions::Sheets {
            sheets.extend(key);
        }
        Files { puzzles: pdf::write(&sheets, &self.heading()), solutions }
    }

    /// The first page, as SVG. It needs only that page's puzzles.
    pub fn preview(&self, puzzles: &[Pick]) -> String {
        self.preview_with(puzzles, None)
    }

    /// The first page of [`Self::print_with`], as SVG.
    pub fn preview_with(&self, puzzles: &[Pick], progress: Option<&Snapshot>) -> String {
        layout::puzzles(self, puzzles, progress).first().map(svg::write).unwrap_or_default()
    }
}

/// The former name of [`OrderError`].
#[deprecated(note = "renamed to `OrderError`")]
pub type Refusal = OrderError;
