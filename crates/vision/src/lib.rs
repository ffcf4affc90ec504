//! From a picture of a Sudoku to a [`Reading`]: locate, rectify, classify, verify.
//!
//! The pipeline is behind the `reader` feature. Without it the crate is only the types of a reading.

mod geometry;
#[cfg(feature = "reader")]
mod reader;
mod reading;

pub use geometry::{Perspective, Point, Quad};
#[cfg(feature = "reader")]
pub use reader::{ImageError, MAX_BYTES, ModelError, Reader, Scan, cell_crops, inspect, outline};
pub use reading::{Advice, Reading, Status};

/// The former name of [`ImageError`].
#[cfg(feature = "reader")]
#[deprecated(note = "renamed to `ImageError`")]
pub type Unacceptable = ImageError;

/// The former name of [`cell_crops`].
#[deprecated(note = "renamed to `cell_crops`")]
#[cfg(feature = "reader")]
pub fn cell_sheet(picture: image::RgbImage, near: Option<Quad>) -> Option<(image::RgbImage, Quad)> {
    cell_crops(picture, near)
}
