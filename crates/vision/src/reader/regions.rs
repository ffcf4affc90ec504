//! Tells a jigsaw from a classic grid, by the regions that its bold lines or its colours make.

use itertools::Itertools;
use nonet_grid::{Cell, CellSet, UnitKind};

use super::groups::{groups, parting};
use super::ink::{Ink, difference};
use super::lattice::Lattice;
use super::locate::BEYOND_DOUBT;
use super::plane::quantile;
use super::pyramid::Pyramid;

/// Samples across a line, and the cells between them.
const SAMPLES: usize = 17;
const STEP: f32 = 0.022;
/// Grounds further apart than this are two colours.
const SAME_COLOUR: f32 = 14.0;

/// With `is_proper`, the givens make a classic puzzle, so only a flawless jigsaw counts.
pub fn is_jigsaw(pyramid: &Pyramid, lattice: &Lattice, inks: &[Ink], is_proper: bool) -> bool {
    let by_lines = between_bold_lines(pyramid, lattice);
    let by_colour = groups(CellSet::ALL, |a, b| {
        let [_, red, blue] = difference(inks[a.index()].ground, inks[b.index()].ground);
        are_neighbours(a, b) && red.max(blue) < SAME_COLOUR
    });
    let is_flawless = |regions: &[CellSet]| {
        let nines = regions.iter().filter(|region| region.len() == 9);
        nines.clone().count() >= 6 && nines.filter(|&&region| !is_boxes(region)).count() >= 2
    };
    let is_suspect = !is_proper && lattice.evidence >= BEYOND_DOUBT;
    is_flawless(&by_lines) || is_flawless(&by_colour) || is_suspect && is_irregular(&by_lines)
}

/// A missed line joins two regions. Shadow breaks a classic grid into single cells, and a misplaced
/// lattice into rectangles.
fn is_irregular(regions: &[CellSet]) -> bool {
    let singles = regions.iter().filter(|region| region.len() == 1).count();
    let odd = regions.iter().filter(|&&region| !is_rectangle(region) && !is_boxes(region));
    singles <= 5 && odd.count() >= 4
}

fn is_rectangle(region: CellSet) -> bool {
    let lines = |of: fn(Cell) -> usize| region.iter().map(of).unique().count();
    lines(Cell::row) * lines(Cell::column) == region.len()
}

fn is_boxes(region: CellSet) -> bool {
    region.iter().all(|cell| (cell.unit(UnitKind::Box).cells() - region).is_empty())
}

fn are_neighbours(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
}

fn between_bold_lines(pyramid: &Pyramid, lattice: &Lattice) -> Vec<CellSet> {
    // For each cell, the lines to its right and below it.
    let weights: Vec<_> = Cell::all()
        .map(|cell| [0, 1].map(|axis| line_weight(pyramid, lattice, cell, axis)))
        .collect();
    let inner = Cell::all().flat_map(|cell| {
        let is_inner = [cell.column() < 8, cell.row() < 8];
        weights[cell.index()].into_iter().zip(is_inner).filter_map(|(w, inner)| inner.then_some(w))
    });
    let bold = parting(inner, 1.35).unwrap_or(f32::MAX);
    groups(CellSet::ALL, |a, b| {
        are_neighbours(a, b) && weights[a.min(b).index()][usize::from(a.row() != b.row())] < bold
    })
}

/// How much ink the line after a cell has, as a share of the light beside it.
fn line_weight(pyramid: &Pyramid, lattice: &Lattice, cell: Cell, axis: usize) -> f32 {
    let level = pyramid.level(lattice.cell_size() * STEP);
    let at = |along: f32| {
        let sample = |index: usize| {
            let mut board = [cell.column(), cell.row()].map(|line| line as f32);
            board[axis] += 1.0 + (index as f32 - (SAMPLES / 2) as f32) * STEP;
            board[1 - axis] += along;
            level.grey(lattice.at(board))
        };
        let across: [f32; SAMPLES] = std::array::from_fn(sample);
        let (before, after) = (across[0], across[SAMPLES - 1]);
        let beyond = |&light: &f32| (before.min(after) - light).max(light - before.max(after));
        across.iter().map(|light| beyond(light).max(0.0)).sum::<f32>() / (before.max(after) + 16.0)
    };
    quantile([0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8].map(at), 0.5)
}
