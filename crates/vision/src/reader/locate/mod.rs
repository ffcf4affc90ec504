//! Finds grids: outlines first, then the lattice that each one holds or belongs to.

mod bend;
mod comb;
mod corners;
mod curve;
mod lines;
mod outlines;
mod shape;

use itertools::{Itertools, iproduct};

use super::lattice::Lattice;
use super::pyramid::Pyramid;
use crate::Quad;
pub use corners::CornerFinder;
pub use shape::carries_on;

/// The longer sides at which outlines are sought. Thin lines need the first; a screen's moiré and
/// broken lines need the second.
const SCALES: [f32; 2] = [960.0, 440.0];
/// For a grid that is far away, if those find nothing.
const FINEST: f32 = 1900.0;
/// Less evidence than this is not a grid.
pub const CONVINCING: f32 = 0.2;
/// With this much, nothing else need be tried.
pub const PLAIN: f32 = 0.4;
/// With this much, it is a whole 9 by 9, whatever is in it.
pub const BEYOND_DOUBT: f32 = 0.48;
const MOST_REFINED: usize = 4;
/// The first grid is sought among this many of each kind's largest outlines.
const LARGEST: usize = 5;
/// Another grid is at least this share of the first one's size.
const SMALLEST_OTHER: f32 = 0.4;

/// The outlines in a picture: those of each kind at each scale, largest first.
pub struct Outlines(Vec<Vec<Quad>>);

impl Outlines {
    /// With the lattices that show ten evenly spaced lines each way, the likeliest puzzle first.
    pub fn with_lattices(pyramid: &Pyramid) -> (Self, Vec<Lattice>) {
        let (outlines, mut found) = Self::with_likeliest(pyramid);
        let smallest = found.first().map_or(f32::MAX, |first| first.cell_size() * SMALLEST_OTHER);
        let others =
            outlines.squarish(usize::MAX).into_iter().filter(|o| o.cell_size() >= smallest);
        for rough in distinct(others, 0.4) {
            let is_taken = |lattice: &Lattice| {
                let is_alike = (0.8..1.25).contains(&(rough.cell_size() / lattice.cell_size()));
                let is_part = !is_alike && lattice.evidence >= PLAIN && lattice.overlaps(&rough);
                is_part || lattice.is_near(&rough, 0.5)
            };
            if !found.iter().any(is_taken) {
                // A search as wide as a frame needs would stray onto a close neighbour's lines.
                let combed = comb::fit(pyramid, &rough, 1, &(0.94..=1.04));
                let combed = combed.filter(|lattice| lattice.evidence > CONVINCING / 2.0);
                found.extend(combed.map(|lattice| bend::settle(pyramid, lattice)));
            }
        }
        (outlines, ranked(found))
    }

    fn with_likeliest(pyramid: &Pyramid) -> (Self, Vec<Lattice>) {
        let outlines = Self::at_scales(pyramid, &SCALES);
        let found = outlines.likeliest(pyramid);
        if !found.is_empty() || pyramid.size().iter().all(|&side| side <= 1.3 * SCALES[0]) {
            return (outlines, found);
        }
        let finest = Self::at_scales(pyramid, &[FINEST]);
        let found = finest.likeliest(pyramid);
        (Self([outlines.0, finest.0].concat()), found)
    }

    fn at_scales(pyramid: &Pyramid, scales: &[f32]) -> Self {
        let [width, height] = pyramid.size();
        // A tightly cropped screenshot has no outline but its own edge.
        let whole = vec![[[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]];
        Self(scales.iter().flat_map(|&side| outlines_at(pyramid, side)).chain([whole]).collect())
    }

    /// This many of each kind.
    fn squarish(&self, most: usize) -> Vec<Lattice> {
        let kinds = self.0.iter().map(|kind| kind.iter().filter(|q| outlines::is_squarish(q)));
        distinct(kinds.flat_map(|kind| kind.take(most)).filter_map(Lattice::flat), 0.15)
    }

    fn largest(&self) -> impl Iterator<Item = Lattice> {
        self.squarish(3).into_iter().sorted_by(|a, b| b.cell_size().total_cmp(&a.cell_size()))
    }

    fn likeliest(&self, pyramid: &Pyramid) -> Vec<Lattice> {
        let rough = self.squarish(LARGEST);
        let combed = rough.iter().filter_map(|rough| framed(pyramid, rough));
        let mut found = refine_best(pyramid, combed.collect());
        if found.iter().all(|lattice| lattice.evidence < PLAIN) {
            found.extend(refine_best(pyramid, around_boxes(pyramid, &rough)));
        }
        ranked(found)
    }

    /// Lattices in the largest outlines, if those hold a strongly curved page.
    pub fn curved(&self, pyramid: &Pyramid) -> Vec<Lattice> {
        let rough = distinct(self.largest(), 0.5).into_iter().take(MOST_REFINED);
        ranked(rough.filter_map(|rough| curve::fit(pyramid, &rough)).collect())
    }

    /// How plainly one of the largest outlines holds a grid whose side is not 9.
    pub fn other_size(&self, pyramid: &Pyramid) -> f32 {
        self.largest().take(6).map(|rough| shape::other_size(pyramid, &rough)).fold(0.0, f32::max)
    }

    /// A grid that runs off the picture's edge.
    pub fn fragment(&self, pyramid: &Pyramid) -> Option<Lattice> {
        let largest = self.0.iter().flat_map(|kind| kind.iter().take(3));
        let lattices = largest.filter_map(|outline| shape::fragment(pyramid, outline));
        lattices
            .max_by(|a, b| a.evidence.total_cmp(&b.evidence))
            .filter(|l| l.evidence >= CONVINCING)
    }
}

/// The likeliest puzzle, by its lines alone.
pub fn likeliest(pyramid: &Pyramid) -> Option<Lattice> {
    Outlines::with_likeliest(pyramid).1.into_iter().next()
}

/// The lattice at about these corners, whatever its evidence.
pub fn near(pyramid: &Pyramid, corners: &Quad) -> Option<Lattice> {
    let rough = Lattice::flat(corners)?;
    let combed = comb::fit(pyramid, &rough, 1, &(0.9..=1.08)).filter(|l| l.is_near(&rough, 0.8));
    let curved = curve::fit(pyramid, &rough).filter(|l| l.is_near(&rough, 0.8));
    let refined = [rough].into_iter().chain(combed).map(|start| bend::settle(pyramid, start));
    refined.chain(curved).max_by(|a, b| a.evidence.total_cmp(&b.evidence))
}

fn outlines_at(pyramid: &Pyramid, longer_side: f32) -> [Vec<Quad>; 3] {
    let size = pyramid.size();
    let shrink = (size[0].max(size[1]) / longer_side).max(1.0);
    let [width, height] = size.map(|side| (side / shrink).ceil());
    let restore = |[x, y]: [f32; 2]| [x * size[0] / width, y * size[1] / height];
    let kinds = outlines::find(&pyramid.grey(width as usize, height as usize));
    kinds.map(|quads| quads.into_iter().map(|quad| quad.map(restore)).collect())
}

/// The grid that fills an outline, or that stands in it as in a frame.
fn framed(pyramid: &Pyramid, rough: &Lattice) -> Option<Lattice> {
    comb::fit(pyramid, rough, 2, &(0.66..=1.16))
}

/// Takes each small outline for one of the nine boxes, and tries the grids that it could be part of.
fn around_boxes(pyramid: &Pyramid, rough: &[Lattice]) -> Vec<Lattice> {
    let [width, height] = pyramid.size();
    let small = rough.iter().filter(|outline| outline.cell_size() * 24.0 < width.min(height));
    let boxes = small.sorted_by(|a, b| b.cell_size().total_cmp(&a.cell_size())).take(2);
    let spans = [[0.0, 27.0], [-9.0, 18.0], [-18.0, 9.0]];
    let grids = iproduct!(boxes, spans, spans).filter_map(|(one, x, y)| one.reframed(x, y));
    grids.filter_map(|grid| comb::fit(pyramid, &grid, 1, &(0.92..=1.1))).collect()
}

fn refine_best(pyramid: &Pyramid, mut combed: Vec<Lattice>) -> Vec<Lattice> {
    combed.retain(|lattice| lattice.evidence > CONVINCING / 4.0);
    combed.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    let best = distinct(combed, 0.15).into_iter().take(MOST_REFINED);
    best.map(|lattice| bend::settle(pyramid, lattice)).collect()
}

/// The convincing ones, the likeliest puzzle first.
fn ranked(mut lattices: Vec<Lattice>) -> Vec<Lattice> {
    lattices.retain(|lattice| lattice.evidence >= CONVINCING);
    lattices.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
    distinct(lattices, 0.3).into_iter().sorted_by(|a, b| merit(b).total_cmp(&merit(a))).collect()
}

/// Size counts, because the small grid beside a puzzle is yesterday's solution.
fn merit(lattice: &Lattice) -> f32 {
    lattice.evidence * lattice.cell_size().sqrt()
}

fn distinct(lattices: impl IntoIterator<Item = Lattice>, cells: f32) -> Vec<Lattice> {
    let mut kept: Vec<Lattice> = Vec::new();
    for lattice in lattices {
        if !kept.iter().any(|other| lattice.is_near(other, cells)) {
            kept.push(lattice);
        }
    }
    kept
}
