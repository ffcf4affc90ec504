//! Why a picture could not be read.

use nonet_grid::CellSet;
use nonet_solver::Improper;

use super::attempt::Attempt;
use super::lattice::Lattice;
use super::marks::Marks;
use super::plane::{Plane, quantile};
use super::pyramid::Pyramid;
use super::{locate, rectify, regions};
use crate::{Advice, Point};

/// Below this many pixels a cell, digits are a smudge.
const SMALLEST_CELL: f32 = 11.0;
const LEAST_SHARPNESS: f32 = 0.12;
/// A cell is out of view if its middle is not this many cells inside the picture.
pub const IN_VIEW: f32 = 0.2;
/// With no more digits than this, which may be specks, a grid is empty.
const MOST_SPECKS: usize = 1;
/// No classic puzzle has fewer givens.
const FEWEST_GIVENS: usize = 17;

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

/// None if the grid holds a classic puzzle, and it was read.
pub fn with_grid(pyramid: &Pyramid, attempt: &Attempt, marks: &Marks) -> Option<Advice> {
    let Attempt { lattice, verdict, .. } = attempt;
    let is_whole = out_of_view(pyramid, lattice, IN_VIEW).is_empty();
    if is_whole && is_variant(pyramid, attempt, marks) {
        return Some(Advice::NotClassic);
    }
    let improper = verdict.solution.err()?;
    let board = Pyramid::new(rectify::straightened(pyramid, lattice, 300));
    Some(if !is_whole {
        Advice::CutOff
    } else if lattice.cell_size() < SMALLEST_CELL || is_blurred(&board.grey(300, 300)) {
        Advice::Blurred
    } else if verdict.digits.filled().len() <= MOST_SPECKS {
        Advice::Empty
    } else if improper == Improper::SeveralSolutions {
        Advice::SeveralSolutions
    } else {
        Advice::NoSolution
    })
}

/// For a grid of 9 by 9 cells: whether it is a killer, a jigsaw, or part of something larger.
fn is_variant(pyramid: &Pyramid, attempt: &Attempt, marks: &Marks) -> bool {
    let Attempt { lattice, look, verdict, .. } = attempt;
    // Some killers show their cages by colour, which leaves only the small sums to see.
    let has_only_sums =
        verdict.givens.filled().len() < FEWEST_GIVENS / 2 && marks.cells_seen() >= 15;
    marks.has_cages
        || has_only_sums && !attempt.has_handwriting
        || regions::is_jigsaw(pyramid, lattice, &look.inks, attempt.is_proper())
        || locate::carries_on(pyramid, lattice)
}

/// The cells whose middles are not this many cells inside the picture.
pub fn out_of_view(pyramid: &Pyramid, lattice: &Lattice, inside: f32) -> CellSet {
    CellSet::ALL.filter(|cell| {
        let middle = lattice.at([cell.column(), cell.row()].map(|line| line as f32 + 0.5));
        outside(pyramid, middle) > -inside * lattice.cell_size()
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
