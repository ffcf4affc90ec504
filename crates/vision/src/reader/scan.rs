use image::{Rgb, RgbImage};
use nonet_grid::{CellSet, Grid};

use super::advice;
use super::attempt::Attempt;
use super::pyramid::Pyramid;
use super::rectify::{self, Crops};
use crate::{Advice, Reading, Status};

/// A picture that has been read, with what each stage made of it.
pub struct Scan {
    pub(super) pyramid: Pyramid,
    pub(super) outcome: Result<Attempt, Advice>,
    pub(super) used_corner_network: bool,
}

impl Scan {
    /// What was read, and how sure it is.
    pub fn reading(&self) -> Reading {
        let nothing = Reading {
            status: Status::Failed,
            advice: self.outcome.as_ref().err().copied(),
            givens: Grid::EMPTY,
            digits: Grid::EMPTY,
            solution: None,
            doubtful: CellSet::EMPTY,
            repaired: CellSet::EMPTY,
            corners: None,
            has_handwriting: self.outcome.as_ref().is_ok_and(|attempt| attempt.has_handwriting),
            used_corner_network: self.used_corner_network,
        };
        let Ok(Attempt { lattice, verdict, .. }) = &self.outcome else { return nothing };
        // A cell that is outside the picture reads as a confident blank.
        let doubtful = verdict.doubtful | advice::out_of_view(&self.pyramid, lattice);
        Reading {
            status: match verdict.solution {
                Ok(_) if doubtful.is_empty() => Status::Sure,
                Ok(_) => Status::Check,
                Err(_) => Status::Failed,
            },
            advice: verdict
                .solution
                .err()
                .map(|why| advice::with_grid(&self.pyramid, lattice, why)),
            givens: verdict.givens,
            digits: verdict.digits,
            solution: verdict.solution.ok(),
            doubtful,
            repaired: verdict.repaired,
            corners: Some(lattice.corners()),
            ..nothing
        }
    }

    /// The grid alone, upright and square on; none if no grid was found.
    pub fn straightened(&self, side: u32) -> Option<RgbImage> {
        Some(rectify::straightened(&self.pyramid, &self.outcome.as_ref().ok()?.lattice, side))
    }

    /// A named picture of each stage, for finding out why a reading went wrong.
    pub fn stages(&self) -> Vec<(&'static str, RgbImage)> {
        let mut stages = vec![("1-located", self.located())];
        stages.extend(self.straightened(630).map(|image| ("2-straightened", image)));
        if let Ok(Attempt { crops, inks, .. }) = &self.outcome {
            let shades =
                |strength: &[f32]| strength.iter().map(|ink| [200.0 - 150.0 * ink; 3]).collect();
            let inked = Crops(inks.iter().map(|ink| shades(&ink.strength)).collect());
            stages.extend([("3-cells", crops.sheet()), ("4-ink", inked.sheet())]);
        }
        stages
    }

    /// The picture with the lattice drawn on it.
    fn located(&self) -> RgbImage {
        let [width, height] = self.pyramid.size();
        let shrink = (width.max(height) / 1000.0).max(1.0);
        let level = self.pyramid.level(shrink);
        let mut image = RgbImage::from_fn(
            (width / shrink).ceil() as u32,
            (height / shrink).ceil() as u32,
            |x, y| {
                Rgb(level
                    .colour([x, y].map(|at| (at as f32 + 0.5) * shrink))
                    .map(|value| value as u8))
            },
        );
        let Ok(Attempt { lattice, .. }) = &self.outcome else { return image };
        for (line, step) in itertools::iproduct!(0..10, 0..=1350) {
            let (line, along) = (line as f32, step as f32 / 150.0);
            for [x, y] in [[line, along], [along, line]].map(|board| lattice.at(board)) {
                if let Some(pixel) =
                    image.get_pixel_mut_checked((x / shrink) as u32, (y / shrink) as u32)
                {
                    *pixel = Rgb([255, 0, 160]);
                }
            }
        }
        image
    }
}
