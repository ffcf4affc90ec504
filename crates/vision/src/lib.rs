//! From a picture of a Sudoku to a [`Reading`]: locate, rectify, classify, verify.
//!
//! The pipeline is behind the `reader` feature. Without it the crate is only the types of a reading.

mod geometry;
#[cfg(feature = "reader")]
mod reader;
mod reading;

pub use geometry::{Perspective, Point, Quad};
#[cfg(feature = "reader")]
pub use reader::{MAX_BYTES, ModelError, Reader, Scan, Unacceptable, cell_sheet, inspect, outline};
pub use reading::{Advice, Reading, Status};
