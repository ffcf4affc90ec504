//! Sudoku of every size and rule.
//!
//! A [`Layout`] is a grid's size, regions and clues. A [`Puzzle`] adds the givens. Each kind of clue
//! is one file in [`kinds`].
//!
//! ```
//! use nonet_layout::{Clue, Layout, Size, kinds};
//!
//! let size = Size::new(4).unwrap();
//! let corner = [(0, 0), (0, 1)].map(|(row, column)| size.cell(row, column).unwrap());
//! let layout = Layout::new(size, None, vec![Clue::new(&kinds::KILLER, corner, [3])])?;
//! assert!(layout.is_solved_by(&[1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]));
//! assert_eq!(layout.rules(), ["killer"]);
//! # Ok::<(), nonet_layout::LayoutError>(())
//! ```

#![warn(missing_docs)]

mod cell;
mod clue;
mod conflicts;
mod details;
mod digit;
mod disguise;
mod equation;
mod error;
mod figure;
mod grid;
mod house;
pub mod kinds;
mod layout;
mod line;
mod link;
#[doc(hidden)]
pub mod propagation;
mod puzzle;
mod size;
mod sketch;
mod snapshot;
mod validate;

pub use cell::{Cell, CellSet};
pub use clue::{Clue, Kind, Shape, Value};
pub use details::{Details, Drawn};
pub use digit::{Digit, DigitSet};
pub use disguise::Disguise;
pub use equation::Equation;
pub use error::{ClueFault, LayoutError};
pub use figure::{Figure, Paint, Point};
pub use grid::Grid;
pub use house::{House, HouseSet};
pub use layout::Layout;
pub use line::LineError;
pub use link::LinkError;
pub use puzzle::Puzzle;
pub use size::Size;
pub use sketch::Sketch;
pub use snapshot::{CellMarks, ColourMark, Snapshot};

/// A digit in a cell.
pub type Candidate = nonet_grid::Candidate<Cell, Digit>;
