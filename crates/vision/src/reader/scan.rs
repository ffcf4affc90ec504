use std::collections::BTreeMap;
use std::sync::Arc;

use image::{Rgb, RgbImage};
use nonet_grid::{CellSet, Grid};

use super::advice;
use super::attempt::{Attempt, Look};
use super::lattice::Lattice;
use super::marks::Marks;
use super::pyramid::Pyramid;
use super::rectify::{self, Crops};
use super::search::{Found, LatticeSource};
use crate::{Advice, Mesh, Reading, Status};

/// A puzzle in a picture that has been read, with what each stage made of it.
pub struct Scan {
    pub(super) pyramid: Arc<Pyramid>,
    pub(super) attempt: Option<Attempt>,
    pub(super) reading: Reading,
    pub(super) is_likeliest: bool,
}

impl Scan {
    pub(super) fn without_grid(pyramid: &Arc<Pyramid>, advice: Advice) -> Self {
        let reading = Reading {
            status: Status::Failed,
            advice: Some(advice),
            givens: Grid::EMPTY,
            digits: Grid::EMPTY,
            solution: None,
            doubtful: CellSet::EMPTY,
            repaired: CellSet::EMPTY,
            corners: None,
            has_handwriting: false,
            used_corner_network: false,
            certain: CellSet::EMPTY,
            marks: BTreeMap::new(),
            unread_marks: CellSet::EMPTY,
            mesh: None,
        };
        Self { pyramid: pyramid.clone(), attempt: None, reading, is_likeliest: true }
    }

    pub(super) fn of(pyramid: &Arc<Pyramid>, found: Found, marks: Marks) -> Self {
        let Attempt { lattice, verdict, has_handwriting, .. } = &found.attempt;
        let advice = advice::with_grid(pyramid, &found.attempt, &marks);
        // A cell that is outside the picture reads as a confident blank.
        let unseen = advice::out_of_view(pyramid, lattice, advice::IN_VIEW);
        let doubtful = verdict.doubtful | unseen;
        let reading = Reading {
            status: match advice {
                None if doubtful.is_empty() => Status::Sure,
                None => Status::Check,
                Some(_) => Status::Failed,
            },
            advice,
            givens: verdict.givens,
            digits: verdict.digits,
            solution: verdict.solution.ok().filter(|_| advice.is_none()),
            doubtful,
            repaired: verdict.repaired,
            corners: Some(lattice.corners()),
            has_handwriting: *has_handwriting,
            used_corner_network: found.source == LatticeSource::CornerNetwork,
            certain: verdict.certain - unseen,
            marks: marks.read,
            unread_marks: marks.unread - unseen,
            mesh: Some(Mesh::from_fn(|crossing| lattice.at(crossing))),
        };
        Self {
            pyramid: pyramid.clone(),
            attempt: Some(found.attempt),
            reading,
            is_likeliest: false,
        }
    }

    /// What was read, and how sure it is.
    pub fn reading(&self) -> Reading {
        self.reading.clone()
    }

    /// Whether, of the picture's puzzles, this is the likeliest to be meant.
    pub fn is_likeliest(&self) -> bool {
        self.is_likeliest
    }

    pub(super) fn lattice(&self) -> Option<&Lattice> {
        Some(&self.attempt.as_ref()?.lattice)
    }

    /// The grid alone, upright and square on; none if no grid was found.
    pub fn straightened(&self, side: u32) -> Option<RgbImage> {
        Some(rectify::straightened(&self.pyramid, self.lattice()?, side))
    }

    /// A named picture of each stage, for finding out why a reading went wrong.
    pub fn stages(&self) -> Vec<(&'static str, RgbImage)> {
        let mut stages = vec![("1-located", self.located())];
        stages.extend(self.straightened(630).map(|image| ("2-straightened", image)));
        if let Some(Attempt { look: Look { crops, inks, .. }, .. }) = &self.attempt {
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
        let Some(lattice) = self.lattice() else { return image };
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
