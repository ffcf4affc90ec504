//! The mark network: pencil marks, and the dashed cages of a killer.

use std::collections::BTreeMap;

use nonet_grid::{Cell, CellSet, Digit, DigitSet, Grid};

use super::ink::{self, FINE_CROP, FINE_SPAN};
use super::lattice::Lattice;
use super::network::{ModelError, Network};
use super::pyramid::Pyramid;
use super::rectify::Crops;

const HEATMAP: usize = 12 * 12;
/// A heatmap for a mark of 1 to 9, for small writing of any kind, and for a cage's outline.
const HEATMAPS: usize = 11;
/// The rest are log odds. A cell with this much has some small writing.
const SEEN: f32 = 2.5;
/// If any digit is nearer to even odds than this, the cell's marks are not read.
const LEGIBLE: f32 = 0.7;
/// Against a mark whose digit a given rules out.
const RULED_OUT: f32 = 1.5;
/// A killer has cages in every cell, though not all will be made out.
const FEWEST_CAGED: usize = 45;

pub struct MarkReader(Network);

#[derive(Default)]
pub struct Marks {
    pub read: BTreeMap<Cell, DigitSet>,
    /// Cells with small writing that could not be read.
    pub unread: CellSet,
    pub has_cages: bool,
}

impl MarkReader {
    pub fn load(onnx: &[u8]) -> Result<Self, ModelError> {
        Network::load(onnx, [81, 1, FINE_CROP, FINE_CROP], 81 * HEATMAPS * HEATMAP).map(Self)
    }

    /// Marks count only in the cells that have none of the `digits`.
    pub fn read(
        &self,
        pyramid: &Pyramid,
        lattice: &Lattice,
        givens: &Grid,
        digits: &Grid,
    ) -> Result<Marks, ModelError> {
        let crops = Crops::sampled(pyramid, lattice, FINE_CROP, FINE_SPAN);
        let (heatmaps, _) = self.0.run(&Vec::from_iter(crops.0.iter().flat_map(ink::fine)))?;
        let peak = |heatmap: &[f32]| heatmap.iter().copied().fold(f32::MIN, f32::max);
        let peaks: Vec<_> = heatmaps.chunks(HEATMAP).map(peak).collect();
        Ok(Marks::from_peaks(peaks.as_chunks().0, givens, digits))
    }
}

impl Marks {
    fn from_peaks(peaks: &[[f32; HEATMAPS]], givens: &Grid, digits: &Grid) -> Self {
        let caged = peaks.iter().filter(|&&[.., caged]| caged > 0.0).count();
        let mut marks = Self { has_cages: caged >= FEWEST_CAGED, ..Self::default() };
        for cell in CellSet::ALL - digits.filled() {
            let [each @ .., jotted, _] = peaks[cell.index()];
            let odds = |digit: Digit| {
                each[digit.index()]
                    - RULED_OUT * f32::from(!givens.candidates(cell).contains(digit))
            };
            let marked = DigitSet::ALL.filter(|digit| odds(digit) > 0.0);
            let is_legible = Digit::all().all(|digit| odds(digit).abs() >= LEGIBLE);
            if is_legible && !marked.is_empty() && jotted > 0.0 {
                marks.read.insert(cell, marked);
            } else if jotted >= SEEN {
                marks.unread.insert(cell);
            }
        }
        marks
    }

    /// How many cells have small writing, read or not.
    pub fn cells_seen(&self) -> usize {
        self.read.len() + self.unread.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clear_marks_are_read_and_unclear_ones_are_only_reported() {
        let mut peaks = [[-9.0; HEATMAPS]; 81];
        for (cell, seven) in [(0, 6.0), (1, 0.3), (80, 6.0)] {
            (peaks[cell][1], peaks[cell][6], peaks[cell][9]) = (6.0, seven, 6.0);
        }
        let last_filled = Grid::from_fn(|cell| Digit::new(4).filter(|_| cell.index() == 80));
        let marks = Marks::from_peaks(&peaks, &Grid::EMPTY, &last_filled);
        let two_and_seven = DigitSet::ALL.filter(|digit| [1, 6].contains(&digit.index()));
        assert_eq!(Vec::from_iter(marks.read), [(Cell::FIRST, two_and_seven)]);
        assert_eq!(Vec::from_iter(marks.unread.iter().map(Cell::index)), [1]);
    }
}
