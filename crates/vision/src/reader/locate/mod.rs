//! Finds the grid: outlines first, then the lattice that each one holds or belongs to.

mod bend;
mod comb;
mod corners;
mod lines;
mod outlines;

use itertools::{Itertools, iproduct};

use super::lattice::Lattice;
use super::pyramid::Pyramid;
use crate::Quad;
pub use corners::CornerFinder;

/// The longer sides at which outlines are sought. Thin lines need the first; a screen's moiré and
/// broken lines need the second.
const SCALES: [f32; 2] = [960.0, 440.0];
/// For a grid that is far away, if those find nothing.
const FINEST: f32 = 1900.0;
/// Less evidence than this is not a grid.
pub const CONVINCING: f32 = 0.2;
/// With this much, nothing else need be tried.
const PLAIN: f32 = 0.4;
const MOST_REFINED: usize = 4;

/// Lattices that show ten evenly spaced lines each way, the likeliest puzzle first.
pub fn by_lines(pyramid: &Pyramid) -> Vec<Lattice> {
    let found = at_scales(pyramid, &SCALES);
    let has_more_detail = pyramid.size().iter().any(|&side| side > 1.3 * SCALES[0]);
    if found.is_empty() && has_more_detail { at_scales(pyramid, &[FINEST]) } else { found }
}

fn at_scales(pyramid: &Pyramid, scales: &[f32]) -> Vec<Lattice> {
    let [width, height] = pyramid.size();
    // A tightly cropped screenshot has no outline but its own edge.
    let whole = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
    let quads = scales.iter().flat_map(|&side| outlines_at(pyramid, side)).chain([whole]);
    let rough =
        distinct(quads.filter(outlines::is_squarish).filter_map(|quad| Lattice::flat(&quad)), 0.15);

    let framed = rough.iter().filter_map(|rough| comb::fit(pyramid, rough, 2, &(0.66..=1.16)));
    let mut found = refine_best(pyramid, framed.collect());
    if found.iter().all(|lattice| lattice.evidence < PLAIN) {
        found.extend(refine_best(pyramid, around_boxes(pyramid, &rough)));
    }
    found.retain(|lattice| lattice.evidence >= CONVINCING);
    distinct(found.into_iter().sorted_by(|a, b| merit(b).total_cmp(&merit(a))), 0.3)
}

/// The lattice at about these corners, whatever its evidence.
pub fn near(pyramid: &Pyramid, corners: &Quad) -> Option<Lattice> {
    let rough = Lattice::flat(corners)?;
    let combed = comb::fit(pyramid, &rough, 1, &(0.9..=1.08)).filter(|l| l.is_near(&rough, 0.8));
    let refined = [rough].into_iter().chain(combed).map(|start| bend::settle(pyramid, start));
    refined.max_by(|a, b| a.evidence.total_cmp(&b.evidence))
}

fn outlines_at(pyramid: &Pyramid, longer_side: f32) -> Vec<Quad> {
    let size = pyramid.size();
    let shrink = (size[0].max(size[1]) / longer_side).max(1.0);
    let [width, height] = size.map(|side| (side / shrink).ceil());
    let restore = |[x, y]: [f32; 2]| [x * size[0] / width, y * size[1] / height];
    let quads = outlines::find(&pyramid.grey(width as usize, height as usize));
    quads.into_iter().map(|quad| quad.map(restore)).collect()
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
