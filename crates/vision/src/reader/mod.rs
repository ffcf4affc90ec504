mod advice;
mod attempt;
mod choice;
mod classify;
#[cfg(feature = "decode")]
mod decode;
mod entries;
mod file;
mod groups;
mod ink;
mod lattice;
mod locate;
mod marks;
mod network;
mod plane;
mod pyramid;
mod rectify;
mod regions;
mod scan;
mod search;
mod styles;
mod twins;
mod verify;
mod writer;

use std::sync::Arc;

use image::RgbImage;
use serde::Deserialize;

use crate::{Advice, Quad};
use classify::Classifier;
#[cfg(feature = "decode")]
pub use decode::{DecodeError, decode, on_white};
pub use file::{ImageError, MAX_BYTES, inspect};
use locate::CornerFinder;
use marks::{MarkReader, Marks};
pub use network::ModelError;
use pyramid::Pyramid;
pub use scan::Scan;
use search::{Found, Search};

/// The networks, ready to read pictures.
pub struct Reader {
    classifier: Classifier,
    corner_finder: CornerFinder,
    mark_reader: Option<MarkReader>,
    left_out: Vec<Part>,
}

/// A part of the reader that can be left out, to measure what it adds. It is not a stable interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Part {
    /// Finds a grid whose lines are not enough.
    CornerNetwork,
    /// Changes one or two givens to make a proper puzzle.
    Repair,
    /// Compares an entry with the page's others.
    Writer,
    /// Weighs an entry against the solution.
    Solution,
}

impl Reader {
    /// From the bytes of `models/cells.onnx` and `models/corners.onnx`.
    pub fn new(cells: &[u8], corners: &[u8]) -> Result<Self, ModelError> {
        Ok(Self {
            classifier: Classifier::load(cells)?,
            corner_finder: CornerFinder::load(corners)?,
            mark_reader: None,
            left_out: Vec::new(),
        })
    }

    /// With the bytes of `models/marks.onnx`, it also reads pencil marks, and knows a killer's cages.
    pub fn with_marks(self, marks: &[u8]) -> Result<Self, ModelError> {
        Ok(Self { mark_reader: Some(MarkReader::load(marks)?), ..self })
    }

    #[doc(hidden)]
    pub fn without(self, left_out: Vec<Part>) -> Self {
        Self { left_out, ..self }
    }

    /// Finds the puzzle in a picture, which may lie any way up, and reads it. Of several, it takes
    /// the likeliest to be meant.
    pub fn read(&self, picture: RgbImage) -> Result<Scan, ModelError> {
        let mut scans = self.read_all(picture)?;
        Ok(scans.swap_remove(scans.iter().position(Scan::is_likeliest).unwrap_or(0)))
    }

    /// Reads every puzzle in a picture, in reading order. If there is none, the one scan says why.
    pub fn read_all(&self, picture: RgbImage) -> Result<Vec<Scan>, ModelError> {
        let pyramid = Arc::new(Pyramid::new(picture));
        let mut search = Search::new(self, &pyramid);
        if let Some(advice) = search.everywhere()? {
            return Ok(vec![Scan::without_grid(&pyramid, advice)]);
        }
        let scans = search.found.into_iter().map(|found| self.finish(&pyramid, found));
        Ok(choice::puzzles(scans.collect::<Result<_, _>>()?))
    }

    /// Reads the puzzle at about these corners, as a person placed them.
    pub fn read_at(&self, picture: RgbImage, corners: &Quad) -> Result<Scan, ModelError> {
        let pyramid = Arc::new(Pyramid::new(picture));
        let mut search = Search::new(self, &pyramid);
        search.near(corners)?;
        match search.found.pop() {
            Some(found) => Ok(Scan { is_likeliest: true, ..self.finish(&pyramid, found)? }),
            None => Ok(Scan::without_grid(&pyramid, Advice::NoGrid)),
        }
    }

    /// The corner network's own answer, unrefined, for measuring it.
    pub fn guess_corners(&self, picture: RgbImage) -> Result<Quad, ModelError> {
        self.corner_finder.find(&Pyramid::new(picture))
    }

    /// Does what is worth doing only for a grid's best attempt.
    fn finish(&self, pyramid: &Arc<Pyramid>, found: Found) -> Result<Scan, ModelError> {
        let (lattice, verdict) = (&found.attempt.lattice, &found.attempt.verdict);
        let marks = match &self.mark_reader {
            Some(reader) => reader.read(pyramid, lattice, &verdict.givens, &verdict.digits)?,
            None => Marks::default(),
        };
        Ok(Scan::of(pyramid, found, marks))
    }

    fn uses(&self, part: Part) -> bool {
        !self.left_out.contains(&part)
    }
}

/// Where the grid is, by its lines alone: quick enough to follow a camera.
pub fn outline(picture: RgbImage) -> Option<Quad> {
    Some(locate::likeliest(&Pyramid::new(picture))?.corners())
}

/// The 81 crops that the classifier would see, as one image, and the grid's corners. Training uses
/// it, so that the networks learn from exactly what they will be given.
pub fn cell_crops(picture: RgbImage, near: Option<Quad>) -> Option<(RgbImage, Quad)> {
    let pyramid = Pyramid::new(picture);
    let lattice = match near {
        Some(corners) => locate::near(&pyramid, &corners)?,
        None => locate::likeliest(&pyramid)?,
    };
    Some((rectify::Crops::cut(&pyramid, &lattice, 1.0).sheet(), lattice.corners()))
}
