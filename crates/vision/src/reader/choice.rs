//! Of the grids in a picture: which are puzzles, which is the likeliest to be meant, and their order.

use super::Scan;
use super::lattice::Lattice;
use crate::Advice;

/// A grid this much smaller than the largest is not the one that the picture is of.
const SMALLEST_RIVAL: f32 = 0.6;
/// Beside the likeliest, a grid that gave no puzzle needs this much evidence of its lines to count.
const PLAIN: f32 = 0.3;

/// The puzzles, in reading order, with the likeliest marked. There is at least one if `scans` has one.
pub fn puzzles(mut scans: Vec<Scan>) -> Vec<Scan> {
    let is_solution = |scan: &Scan| scan.reading.givens.filled().len() >= 78;
    if !scans.iter().all(is_solution) {
        scans.retain(|scan| !is_solution(scan));
    }
    let size = |scan: &Scan| scan.lattice().map_or(0.0, Lattice::cell_size);
    let evidence = |scan: &Scan| scan.lattice().map_or(0.0, |lattice| lattice.evidence);
    let smallest = scans.iter().map(size).fold(0.0, f32::max) * SMALLEST_RIVAL;
    let merit = |scan: &Scan| {
        (size(scan) >= smallest, scan.reading.advice.is_none(), evidence(scan) * size(scan).sqrt())
    };
    let is_better = |a: &&mut Scan, b: &&mut Scan| {
        let (a, b) = (merit(a), merit(b));
        (a.0, a.1).cmp(&(b.0, b.1)).then(a.2.total_cmp(&b.2))
    };
    let Some(likeliest) = scans.iter_mut().max_by(is_better) else { return scans };
    likeliest.is_likeliest = true;
    // A samurai has five grids, and is one puzzle.
    let is_variant = likeliest.reading.advice == Some(Advice::NotClassic);
    scans.retain(|scan| match scan.reading.advice {
        _ if scan.is_likeliest => true,
        None => true,
        Some(Advice::CutOff | Advice::Empty) => false,
        Some(_) if is_variant => false,
        Some(_) => size(scan) >= smallest && evidence(scan) >= PLAIN,
    });
    in_reading_order(scans)
}

/// Row by row, as seen with the puzzles upright.
fn in_reading_order(mut scans: Vec<Scan>) -> Vec<Scan> {
    let Some(frame) = scans.first().and_then(Scan::lattice).cloned() else { return scans };
    let along = |scan: &Scan, from: [f32; 2], to: [f32; 2]| {
        let [x, y] = scan.lattice().map_or([0.0; 2], |lattice| lattice.at([4.5; 2]));
        let ([from_x, from_y], [to_x, to_y]) = (frame.at(from), frame.at(to));
        let (dx, dy) = (to_x - from_x, to_y - from_y);
        (x * dx + y * dy) / (dx * dx + dy * dy)
    };
    // Both are in sides of a grid.
    let down = |scan: &Scan| along(scan, [4.5, 0.0], [4.5, 9.0]);
    let across = |scan: &Scan| along(scan, [0.0, 4.5], [9.0, 4.5]);
    scans.sort_by(|a, b| down(a).total_cmp(&down(b)));
    for row in scans.chunk_by_mut(|a, b| down(b) - down(a) < 0.5) {
        row.sort_by(|a, b| across(a).total_cmp(&across(b)));
    }
    scans
}
