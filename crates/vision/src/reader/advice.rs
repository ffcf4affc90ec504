//! Why a picture could not be read.

use nonet_grid::CellSet;
use nonet_solver::Improper;

use super::lattice::Lattice;
use super::plane::{Plane, quantile};
use super::pyramid::Pyramid;
use super::rectify;
use crate::{Advice, Point};

/// Below this many pixels a cell, digits are a smudge.
const SMALLEST_CELL: f32 = 11.0;
const LEAST_SHARPNESS: f32 = 0.12;

pub fn without_grid(pyramid: &Pyramid, guess: Option<&Lattice>) -> Advice {
    let [width, height] = pyramid.size();
    let shrink = (width.max(height) / 400.0).max(1.0);
    if is_blurred(
        &pyramid.grey((width / shrink).ceil() as usize, (height / shrink).ceil() as usize),
    ) {
        Advice::Blurred
    } else if guess
        .is_some_and(|lattice| lattice.evidence > 0.06 && overhang(pyramid, lattice) > -0.4)
    {
        Advice::CutOff
    } else {
        Advice::NoGrid
    }
}

pub fn with_grid(pyramid: &Pyramid, lattice: &Lattice, improper: Improper) -> Advice {
    let board = Pyramid::new(rectify::straightened(pyramid, lattice, 300));
    if !out_of_view(pyramid, lattice).is_empty() {
        Advice::CutOff
    } else if lattice.cell_size() < SMALLEST_CELL || is_blurred(&board.grey(300, 300)) {
        Advice::Blurred
    } else if improper == Improper::SeveralSolutions {
        Advice::SeveralSolutions
    } else {
        Advice::NoSolution
    }
}

/// The cells whose middles are not well inside the picture.
pub fn out_of_view(pyramid: &Pyramid, lattice: &Lattice) -> CellSet {
    CellSet::ALL.filter(|cell| {
        let middle = lattice.at([cell.column(), cell.row()].map(|line| line as f32 + 0.5));
        outside(pyramid, middle) > -0.2 * lattice.cell_size()
    })
}

/// How far the grid's worst corner is outside the picture, in cells; negative if all are inside.
fn overhang(pyramid: &Pyramid, lattice: &Lattice) -> f32 {
    let worst = lattice.corners().into_iter().map(|corner| outside(pyramid, corner));
    worst.fold(f32::MIN, f32::max) / lattice.cell_size()
}

fn outside(pyramid: &Pyramid, [x, y]: Point) -> f32 {
    let [width, height] = pyramid.size();
    (-x).max(-y).max(x - width).max(y - height)
}

/// Whether there are marks, but with little fine detail in them.
fn is_blurred(grey: &Plane) -> bool {
    let detail = |reach| {
        let smooth = grey.blurred(reach);
        quantile(grey.values.iter().zip(&smooth.values).map(|(a, b)| (a - b).abs()), 0.98)
    };
    let coarse = detail(8);
    coarse > 4.0 && detail(1) < LEAST_SHARPNESS * coarse
}
