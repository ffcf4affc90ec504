//! Grids that are not one whole 9 by 9: other sizes, parts of larger ones, and ones that are cut off.

use itertools::iproduct;

use super::lines::Lines;
use super::{bend, comb};
use crate::Quad;
use crate::reader::ink;
use crate::reader::lattice::{Lattice, distance};
use crate::reader::plane::quantile;
use crate::reader::pyramid::Pyramid;
use crate::reader::rectify::Crops;

/// From a child's 4 by 4 to a samurai's 21. A page's edge round a classic grid can pass for 10 or 11.
const SIZES: [usize; 9] = [4, 5, 6, 7, 8, 12, 15, 16, 21];
/// Lines beyond a grid's edge must be this strong, beside its own, to be more of it.
const AS_STRONG: f32 = 0.55;
const STRETCHES: [f32; 5] = [0.9, 0.97, 1.04, 1.11, 1.18];

/// How plainly the outline holds a grid whose side is not 9, on the scale of a lattice's evidence.
pub fn other_size(pyramid: &Pyramid, outline: &Lattice) -> f32 {
    let lines = Lines::of(pyramid, outline, 32, 1);
    let evidence = |size: usize| {
        let [down, across] = lines.each_ref().map(|lines| even_lines(lines, size));
        down.min(across)
    };
    let best = SIZES.map(evidence).into_iter().fold(0.0, f32::max);
    if best > evidence(9) { best } else { 0.0 }
}

/// How far the weaker of the inner lines stand out, if the view holds this many cells.
fn even_lines(lines: &Lines, size: usize) -> f32 {
    let pitch = 9.0 / size as f32;
    let strongest = |place: f32| {
        let nearby = [-0.1, -0.05, 0.0, 0.05, 0.1].map(|off| place + off * pitch.min(1.2));
        nearby.map(|place| lines.whole(place)).into_iter().fold(0.0, f32::max)
    };
    let on = (1..size).map(|line| strongest(line as f32 * pitch));
    let off = (0..size).map(|cell| strongest((cell as f32 + 0.5) * pitch));
    quantile(on, 0.2) - quantile(off, 0.6)
}

/// Whether the grid runs on past its edge into more boxes with digits, as in a samurai.
pub fn carries_on(pyramid: &Pyramid, lattice: &Lattice) -> bool {
    let sides = [[3.0, 0.0], [0.0, 3.0], [-3.0, 0.0], [0.0, -3.0]];
    let boxes_beyond = |[du, dv]: [f32; 2]| {
        let Some(moved) = lattice.reframed([du, du + 9.0], [dv, dv + 9.0]) else { return 0 };
        let lines = Lines::of(pyramid, &moved, 20, 1);
        let is_outside = |&(x, y): &(usize, usize)| {
            [(x, du), (y, dv)].iter().any(|&(at, by)| at as f32 - 1.0 == by / 3.0 && by != 0.0)
        };
        let (outside, own): (Vec<_>, Vec<_>) = iproduct!(0..3, 0..3).partition(is_outside);
        let usual = quantile(own.into_iter().map(|block| ruling(&lines, block)), 0.4);
        let is_ruled = |&block: &_| usual > 0.1 && ruling(&lines, block) > AS_STRONG * usual;
        let ruled: Vec<_> = outside.into_iter().filter(is_ruled).collect();
        if ruled.is_empty() {
            return 0;
        }
        // Squared paper and spreadsheets run on too, but with nothing in them.
        let inks = ink::measure(&Crops::cut(pyramid, &moved, 1.0));
        let has_digit = |&(x, y): &(usize, usize)| {
            iproduct!(0..3, 0..3).any(|(i, j)| inks[(3 * y + j) * 9 + 3 * x + i].is_marked())
        };
        ruled.into_iter().filter(has_digit).count()
    };
    sides.map(boxes_beyond).into_iter().sum::<usize>() >= 2
}

/// How far the inner lines of one box stand out, along the cell's length where they do so least.
fn ruling([down, across]: &[Lines; 2], (x, y): (usize, usize)) -> f32 {
    let along = |lines: &Lines, first: usize, length: usize| {
        let near = |place: f32| {
            [-0.08, 0.0, 0.08]
                .map(|off| lines.at(place + off, length))
                .into_iter()
                .fold(0.0, f32::max)
        };
        let line = |place: f32| {
            near(place) - lines.at(place - 0.3, length).min(lines.at(place + 0.3, length))
        };
        line(first as f32 + 1.0).midpoint(line(first as f32 + 2.0))
    };
    let each =
        (0..3).flat_map(|i| [along(down, 3 * x, 3 * y + i), along(across, 3 * y, 3 * x + i)]);
    each.fold(f32::MAX, f32::min)
}

/// The whole lattice of a grid of which this outline is the part in the picture. Its evidence is
/// that of the lines that run into the picture's edge.
pub fn fragment(pyramid: &Pyramid, outline: &Quad) -> Option<Lattice> {
    let [width, height] = pyramid.size();
    let slack = 0.02 * width.max(height);
    let edges = |[x, y]: [f32; 2]| [x, y, width - x, height - y].map(|gap| gap < slack);
    let completed = |side: usize| {
        // Turned so that the cut is on the right.
        let mut quad = *outline;
        quad.rotate_left((side + 3) % 4);
        let is_cut = edges(quad[1]).into_iter().zip(edges(quad[2])).any(|(a, b)| a && b);
        let visible = Lattice::flat(&quad).filter(|_| is_cut)?;
        let (rows, evidence) = comb::across(pyramid, &visible);
        let length = |a: usize, b: usize| distance(quad[a], quad[b]);
        let cell = length(0, 3) * (rows[1] - rows[0]) / 81.0;
        // A cut may be aslant, so the far side is set by the cells' size and not by the outline's.
        let onward = |v: f32| {
            let (start, next) = (visible.at([0.0, v]), visible.at([1.0, v]));
            let scale = 9.0 * cell / distance(start, next);
            [start, [0, 1].map(|axis| start[axis] + (next[axis] - start[axis]) * scale)]
        };
        let ([top_left, top_right], [bottom_left, bottom_right]) =
            (onward(rows[0]), onward(rows[1]));
        let whole = Lattice::flat(&[top_left, top_right, bottom_right, bottom_left])?;
        let is_short = length(0, 1).min(length(2, 3)) < 8.6 * cell;
        // A page's edge round the grid shows the same lines, but not where the grid starts.
        is_short.then_some((whole, evidence * (rows[1] - rows[0]).min(9.0) / 9.0))
    };
    let (whole, evidence) = (0..4).filter_map(completed).max_by(|a, b| a.1.total_cmp(&b.1))?;
    // In perspective, the cells along the top and along the bottom are not as wide as they are high.
    let stretched = iproduct!(STRETCHES, STRETCHES).filter_map(|(top, bottom)| {
        Lattice::flat(
            &[[0.0, 0.0], [9.0 * top, 0.0], [9.0 * bottom, 9.0], [0.0, 9.0]].map(|at| whole.at(at)),
        )
    });
    let scored = stretched.map(|lattice| (bend::evidence_for(pyramid, &lattice), lattice));
    let (_, whole) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let mut lattice = bend::follow(pyramid, whole, bend::FROM_AFAR).0;
    lattice.evidence = evidence;
    Some(lattice)
}
