//! The vocabulary of Sudoku: cells, digits, units, sets of them, and grids, with their forms in text.
//!
//! ```
//! use nonet_grid::{Cell, Grid};
//!
//! let grid: Grid = format!("53{}", ".".repeat(79)).parse()?;
//! let third = Cell::at(0, 2).unwrap();
//! assert_eq!(grid.candidates(third).len(), 7);
//! # Ok::<(), nonet_grid::ParseError>(())
//! ```

#![warn(missing_docs)]

mod candidate;
mod cell;
mod digit;
mod grid;
mod line;
mod query;
mod set;
mod shared;
mod snapshot;
pub mod text;
mod transformation;
mod unit;

pub use candidate::Candidate;
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use grid::{Clash, Grid};
pub use line::ParseError;
pub use query::query_value;
pub use set::OutOfRange;
pub use shared::{ColourMark, SharedPosition};
pub use snapshot::{LinkError, Marks, Snapshot};
pub use transformation::Transformation;
pub use unit::{Unit, UnitKind, UnitSet};

/// The former name of [`Transformation`].
#[deprecated(note = "renamed to `Transformation`")]
pub type Disguise = Transformation;
