//! Cuts the cells out of the picture, square on.

use image::{Rgb, RgbImage};
use nonet_grid::Cell;

use super::ink::{self, Ink};
use super::lattice::Lattice;
use super::plane::quantile;
use super::pyramid::Pyramid;

/// A crop's side, in samples.
pub const CROP: usize = 40;
/// A crop reaches this far across, in cells, since handwriting strays over the lines.
const SPAN: f32 = 1.2;
/// Digits less tall than this share of a cell are zoomed, so that small still means a pencil mark.
const SMALL_DIGITS: f32 = 0.42;
const ZOOMED_DIGITS: f32 = 0.52;

/// A cell's colours, row by row.
pub type Crop = Vec<[f32; 3]>;

/// By cell index.
pub struct Crops(pub Vec<Crop>);

impl Crops {
    /// `closeness` is 1 for the usual crop, and more for a tighter one.
    pub fn cut(pyramid: &Pyramid, lattice: &Lattice, closeness: f32) -> Self {
        let span = SPAN / closeness;
        let crops = Self::sampled(pyramid, lattice, CROP, span);
        match digit_height(&ink::measure(&crops)) / closeness {
            height @ 0.2..SMALL_DIGITS => {
                Self::sampled(pyramid, lattice, CROP, span * height / ZOOMED_DIGITS)
            }
            _ => crops,
        }
    }

    /// Crops of this side in samples, and this `span` in cells.
    pub fn sampled(pyramid: &Pyramid, lattice: &Lattice, side: usize, span: f32) -> Self {
        let level = pyramid.level(lattice.cell_size() * span / side as f32);
        let board = |cell: usize, sample: usize| {
            cell as f32 + 0.5 + ((sample as f32 + 0.5) / side as f32 - 0.5) * span
        };
        let crop = |cell: Cell| {
            let at = |i| [board(cell.column(), i % side), board(cell.row(), i / side)];
            (0..side * side).map(|index| level.colour(lattice.at(at(index)))).collect()
        };
        Self(Cell::all().map(crop).collect())
    }

    /// All 81 side by side.
    pub fn sheet(&self) -> RgbImage {
        RgbImage::from_fn(9 * CROP as u32, 9 * CROP as u32, |x, y| {
            let (x, y) = (x as usize, y as usize);
            let colour = self.0[y / CROP * 9 + x / CROP][y % CROP * CROP + x % CROP];
            Rgb(colour.map(|value| value.round() as u8))
        })
    }
}

/// The board alone, square on.
pub fn straightened(pyramid: &Pyramid, lattice: &Lattice, side: u32) -> RgbImage {
    let level = pyramid.level(9.0 * lattice.cell_size() / side as f32);
    RgbImage::from_fn(side, side, |x, y| {
        let board = [x, y].map(|sample| (sample as f32 + 0.5) * 9.0 / side as f32);
        Rgb(level.colour(lattice.at(board)).map(|value| value.round() as u8))
    })
}

/// The longer side of the larger marks, in cells: the puzzle may still be lying on its side.
fn digit_height(inks: &[Ink]) -> f32 {
    let extent = |ink: &Ink| {
        let inner = 7..CROP - 7;
        let inked = |x: usize, y: usize| ink.strength[y * CROP + x] > 0.5;
        let rows = inner.clone().filter(|&y| inner.clone().any(|x| inked(x, y))).count();
        let columns = inner.clone().filter(|&x| inner.clone().any(|y| inked(x, y))).count();
        rows.max(columns) as f32 * SPAN / CROP as f32
    };
    // A proper puzzle has 17 digits or more, so the 12th largest mark is one of them.
    quantile(inks.iter().map(extent), 0.86)
}
