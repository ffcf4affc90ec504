//! From a picture of a Sudoku to a [`Reading`]: locate, rectify, classify, verify.
//!
//! The pipeline is behind the `reader` feature. Without it the crate is only the types of a reading.
//! `Reader` reads a picture with the networks in the repository's `models` folder. Finding the
//! grid needs none of them:
//!
//! ```
//! # #[cfg(feature = "reader")] {
//! use image::{Rgb, RgbImage};
//!
//! // An empty grid of 40-pixel cells, with a margin of 60.
//! let inside = |at: u32| (60..423).contains(&at);
//! let is_line = |at: u32, along: u32| inside(at) && inside(along) && (at - 60) % 40 < 3;
//! let shade = |x, y| Rgb([if is_line(x, y) || is_line(y, x) { 0 } else { 255 }; 3]);
//! let corners = nonet_vision::outline(RgbImage::from_fn(480, 480, shade)).unwrap();
//! let [x, y] = corners[0];
//! assert!((x - 61.0).hypot(y - 61.0) < 5.0);
//! # }
//! ```

#![warn(missing_docs)]

mod geometry;
mod mesh;
#[cfg(feature = "reader")]
mod reader;
mod reading;

pub use geometry::{Perspective, Point, Quad};
pub use mesh::Mesh;
#[cfg(feature = "reader")]
#[doc(hidden)]
pub use reader::Part;
#[cfg(feature = "decode")]
pub use reader::{DecodeError, decode, on_white};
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
