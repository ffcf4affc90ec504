//! Evidence for grid lines in a straightened view.

use itertools::Itertools;

use crate::reader::lattice::Lattice;
use crate::reader::plane::{Plane, quantile};
use crate::reader::pyramid::Pyramid;

/// For the lines of one direction: how line-like each place across them is, along each cell's length.
pub struct Lines {
    /// A row for each of the nine cell lengths. Values run from 0 to 1.
    strength: Plane,
    /// Samples a cell.
    pub density: usize,
    /// How many cells the view reaches beyond the lattice.
    pub margin: usize,
}

/// The grid square on, and the same transposed, so that each direction's lines run down in one.
/// `density` is a multiple of four.
fn views(pyramid: &Pyramid, lattice: &Lattice, density: usize, margin: usize) -> [Plane; 2] {
    let level = pyramid.level(lattice.cell_size() / density as f32);
    let side = (9 + 2 * margin) * density;
    let board = |sample: usize| (sample as f32 + 0.5) / density as f32 - margin as f32;
    let mut values = Vec::with_capacity(side * side);
    for y in 0..side {
        let point = |x: usize| lattice.at([board(x), board(y)]);
        // Over four samples the lattice is as good as straight.
        for (from, to) in (0..=side).step_by(4).map(point).tuple_windows() {
            let at = |share: f32| {
                [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
            };
            values.extend((0..4u8).map(|step| level.grey(at(f32::from(step) / 4.0))));
        }
    }
    let view = Plane { width: side, height: side, values };
    let across = view.transposed();
    [view, across]
}

/// How steep the view is across each place, along each quarter of each cell's length.
fn edges_by_quarter(view: &Plane, density: usize, margin: usize) -> Vec<Vec<f32>> {
    let (width, quarter) = (view.width, density / 4);
    let edges = |top: usize| {
        let mut sums = vec![0.0; width];
        for y in top..top + quarter {
            sums.iter_mut().zip(view.row(y)).for_each(|(sum, value)| *sum += value);
        }
        let at = |x: usize| sums[x.saturating_sub(2).min(width - 1)];
        let slope = |x: usize| (at(x + 1) - at(x)).abs();
        let around = |x| slope(x) + 2.0 * (slope(x + 1) + slope(x + 2)) + slope(x + 3);
        Vec::from_iter((0..width).map(|x| around(x) / (6 * quarter) as f32))
    };
    (0..36).map(|index| edges(margin * density + index * quarter)).collect()
}

/// For each direction, 36 strips across its lines, with values from 0 to 1. They are short enough
/// to show a line that slants, but digits show in them too.
pub fn strips(
    pyramid: &Pyramid,
    lattice: &Lattice,
    density: usize,
    margin: usize,
) -> [Vec<Vec<f32>>; 2] {
    views(pyramid, lattice, density, margin).map(|view| {
        let mut strips = edges_by_quarter(&view, density, margin);
        let level = |share| quantile(strips.iter().flatten().copied().step_by(3), share);
        let half_way = 2.5 * level(0.35) + 0.25 * level(0.9) + 0.15;
        strips.iter_mut().flatten().for_each(|value| *value /= *value + half_way);
        strips
    })
}

impl Lines {
    /// The lines that run down, then those that run across.
    pub fn of(pyramid: &Pyramid, lattice: &Lattice, density: usize, margin: usize) -> [Self; 2] {
        views(pyramid, lattice, density, margin).map(|v| Self::running_down(&v, density, margin))
    }

    /// A line, or a tile's edge, shows in every quarter of a cell's length; a digit's stroke does not.
    fn running_down(view: &Plane, density: usize, margin: usize) -> Self {
        let quarters = edges_by_quarter(view, density, margin);
        let mut strength = Plane::from_fn(view.width, 9, |x, length| {
            let mut parts = [0, 1, 2, 3].map(|part| quarters[length * 4 + part][x]);
            parts.sort_unstable_by(f32::total_cmp);
            parts[0].midpoint(parts[1])
        });
        let inside = |share| {
            quantile(
                (0..9).flat_map(|y| &strength.row(y)[margin * density..][..9 * density]).copied(),
                share,
            )
        };
        // Faint lines count nearly as much as heavy ones, so long as they stand out from the noise.
        let half_way = 2.5 * inside(0.35) + 0.12 * inside(0.9) + 0.15;
        strength.values.iter_mut().for_each(|value| *value /= *value + half_way);
        Self { strength, density, margin }
    }

    /// At a board coordinate, along one cell's length; 0 outside the view.
    pub fn at(&self, place: f32, length: usize) -> f32 {
        let x = (place + self.margin as f32) * self.density as f32 - 0.5;
        let row = self.strength.row(length);
        match row.get(x as usize..x as usize + 2) {
            Some(&[left, right]) if x >= 0.0 => left + (right - left) * x.fract(),
            _ => 0.0,
        }
    }

    /// The mean along all nine lengths.
    pub fn whole(&self, place: f32) -> f32 {
        (0..9).map(|length| self.at(place, length)).sum::<f32>() / 9.0
    }

    /// How far the inner lines stand out along one cell's length.
    pub fn presence(&self, length: usize) -> f32 {
        (1..9)
            .map(|line| self.at(line as f32, length) - self.at(line as f32 + 0.4, length))
            .sum::<f32>()
            / 8.0
    }

    /// By how many cells the lines stop short of the lattice's end, or if negative its start, as they
    /// do when a page's edge has passed for the grid's.
    pub fn shortfall(&self) -> f32 {
        let usual = quantile((0..9).map(|length| self.presence(length)), 0.5);
        let is_bare = |length: &usize| self.presence(*length) < 0.45 * usual;
        (0..9).rev().take_while(is_bare).count() as f32 - (0..9).take_while(is_bare).count() as f32
    }

    /// How far the lattice's ten lines stand out from the spaces between them. The weakest lines
    /// count extra, so that a lattice one cell off the grid does badly.
    pub fn evidence(&self) -> f32 {
        let nearby = |line: usize| [-0.04, 0.0, 0.04].map(|off| self.whole(line as f32 + off));
        let mut lines: Vec<_> =
            (0..10).map(|line| nearby(line).into_iter().fold(0.0, f32::max)).collect();
        lines.sort_unstable_by(f32::total_cmp);
        let spaces =
            (0..9).flat_map(|cell| [0.33, 0.5, 0.67].map(|off| self.whole(cell as f32 + off)));
        let typical = lines.iter().sum::<f32>() / 10.0;
        let across = 0.7 * typical + 0.3 * lines[0].midpoint(lines[1]) - spaces.sum::<f32>() / 27.0;
        0.8 * across + 0.2 * self.presence(0).min(self.presence(8))
    }
}
