mod advice;
mod attempt;
mod classify;
mod file;
mod ink;
mod lattice;
mod locate;
mod network;
mod plane;
mod pyramid;
mod rectify;
mod scan;
mod styles;
mod twins;
mod verify;

use image::RgbImage;

use crate::Quad;
use attempt::Attempt;
use classify::Classifier;
pub use file::{ImageError, MAX_BYTES, inspect};
use lattice::Lattice;
use locate::CornerFinder;
pub use network::ModelError;
use pyramid::Pyramid;
pub use scan::Scan;

/// A lattice much smaller than the likeliest is another grid, such as yesterday's solution.
const SMALLEST_RIVAL: f32 = 0.6;
const MOST_ATTEMPTS: usize = 3;

/// The two networks, ready to read pictures.
pub struct Reader {
    classifier: Classifier,
    corner_finder: CornerFinder,
}

impl Reader {
    /// From the bytes of `models/cells.onnx` and `models/corners.onnx`.
    pub fn new(cells: &[u8], corners: &[u8]) -> Result<Self, ModelError> {
        Ok(Self {
            classifier: Classifier::load(cells)?,
            corner_finder: CornerFinder::load(corners)?,
        })
    }

    /// Finds the puzzle in a picture, which may lie any way up, and reads it.
    pub fn read(&self, picture: RgbImage) -> Result<Scan, ModelError> {
        let pyramid = Pyramid::new(picture);
        let by_lines = locate::by_lines(&pyramid);
        let smallest = by_lines.first().map_or(0.0, Lattice::cell_size) * SMALLEST_RIVAL;
        let mut best: Option<Attempt> = None;
        for lattice in
            by_lines.into_iter().filter(|l| l.cell_size() >= smallest).take(MOST_ATTEMPTS)
        {
            self.improve(&mut best, &pyramid, lattice)?;
        }
        let (mut guess, mut used_corner_network) = (None, false);
        if !best.as_ref().is_some_and(Attempt::is_settled) {
            let corners = self.corner_finder.find(&pyramid)?;
            guess = locate::near(&pyramid, &corners);
            // With few lines to follow, bending can do harm, so the plain outline gets a try too.
            let plain = Lattice::flat(&corners).filter(|_| best.is_none());
            for lattice in guess.clone().into_iter().chain(plain) {
                let is_tried =
                    best.as_ref().is_some_and(|best| best.lattice.is_near(&lattice, 0.12));
                if !is_tried && lattice.cell_size() >= smallest {
                    used_corner_network |= self.improve(&mut best, &pyramid, lattice)?;
                }
            }
        }
        // Without lines to show for it, only a solution proves that there is a grid.
        let is_grid =
            |a: &Attempt| a.verdict.solution.is_ok() || a.lattice.evidence >= locate::CONVINCING;
        let outcome =
            best.filter(is_grid).ok_or_else(|| advice::without_grid(&pyramid, guess.as_ref()));
        Ok(Scan { used_corner_network: used_corner_network && outcome.is_ok(), pyramid, outcome })
    }

    /// Reads the puzzle at about these corners, as a person placed them.
    pub fn read_at(&self, picture: RgbImage, corners: &Quad) -> Result<Scan, ModelError> {
        let (pyramid, mut best) = (Pyramid::new(picture), None);
        for lattice in locate::near(&pyramid, corners).into_iter().chain(Lattice::flat(corners)) {
            self.improve(&mut best, &pyramid, lattice)?;
        }
        Ok(Scan { pyramid, outcome: best.ok_or(crate::Advice::NoGrid), used_corner_network: false })
    }

    /// The corner network's own answer, unrefined, for measuring it.
    pub fn guess_corners(&self, picture: RgbImage) -> Result<Quad, ModelError> {
        self.corner_finder.find(&Pyramid::new(picture))
    }

    /// Tries a lattice, unless the matter is settled, and says whether it did better.
    fn improve(
        &self,
        best: &mut Option<Attempt>,
        pyramid: &Pyramid,
        lattice: Lattice,
    ) -> Result<bool, ModelError> {
        if best.as_ref().is_some_and(Attempt::is_settled) {
            return Ok(false);
        }
        let attempt = Attempt::on(&self.classifier, pyramid, lattice)?;
        let is_better = best.as_ref().is_none_or(|best| attempt.merit() > best.merit());
        if is_better {
            *best = Some(attempt);
        }
        Ok(is_better)
    }
}

/// Where the grid is, by its lines alone: quick enough to follow a camera.
pub fn outline(picture: RgbImage) -> Option<Quad> {
    Some(locate::by_lines(&Pyramid::new(picture)).first()?.corners())
}

/// The 81 crops that the classifier would see, as one image, and the grid's corners. Training uses
/// it, so that the networks learn from exactly what they will be given.
pub fn cell_crops(picture: RgbImage, near: Option<Quad>) -> Option<(RgbImage, Quad)> {
    let pyramid = Pyramid::new(picture);
    let lattice = match near {
        Some(corners) => locate::near(&pyramid, &corners)?,
        None => locate::by_lines(&pyramid).into_iter().next()?,
    };
    Some((rectify::Crops::cut(&pyramid, &lattice, 1.0).sheet(), lattice.corners()))
}
