//! Finds the lines of a page that is too curved for a flat lattice to come near them.
//!
//! The lines of one direction all bend together. So each strip across them is matched with the
//! strips before it, which straightens them without knowing which is which. Then ten are picked,
//! whose spacing may change gradually, as it does towards a book's spine.

use itertools::iproduct;

use super::bend;
use super::lines::strips;
use crate::reader::lattice::Lattice;
use crate::reader::plane::argmax;
use crate::reader::pyramid::Pyramid;

const DENSITY: usize = 20;
const MARGIN: usize = 2;
const SAMPLES: usize = (9 + 2 * MARGIN) * DENSITY;
/// From one strip to the next, a line moves by at most this many samples.
const MOST_DRIFT: i16 = 4;
/// The spacings of lines that are tried, in samples.
const SPACINGS: std::ops::RangeInclusive<usize> = 8..=28;

/// The lattice of a grid that lies roughly within this one's corners.
pub fn fit(pyramid: &Pyramid, rough: &Lattice) -> Option<Lattice> {
    let frame = Lattice::flat(&rough.corners())?;
    let [down, across] = strips(pyramid, &frame, DENSITY, MARGIN).map(|s| Family::trace(&s));
    let crossing = |column: usize, row: usize| {
        let nearer = |[u, v]: [f32; 2], _| [down.place(column, v), across.place(row, u)];
        let [u, v] = (0..4).fold([column as f32, row as f32], nearer);
        [u - column as f32, v - row as f32]
    };
    Some(bend::follow(pyramid, frame.shifted(crossing), bend::FROM_NEAR).0)
}

/// How far the lines in a strip have moved, in samples, at the view's two sides.
type Drift = [f32; 2];

/// The ten lines of one direction.
struct Family {
    /// Where each is in the middle strip, in samples.
    lines: [usize; 10],
    drifts: Vec<Drift>,
}

impl Family {
    fn trace(strips: &[Vec<f32>]) -> Self {
        let middle = strips.len() / 2;
        let (mut drifts, mut whole) = (vec![[0.0; 2]; strips.len()], vec![0.0; SAMPLES]);
        for outwards in [Vec::from_iter(middle..strips.len()), Vec::from_iter((0..middle).rev())] {
            let (mut drift, mut recent) = ([0.0; 2], strips[middle].clone());
            for (count, index) in outwards.into_iter().enumerate() {
                drift = best_drift(&recent, &strips[index], drift);
                drifts[index] = drift;
                for (x, value) in straightened(&strips[index], drift).enumerate() {
                    recent[x] += (value - recent[x]) / (count + 2).min(5) as f32;
                    whole[x] += value / strips.len() as f32;
                }
            }
        }
        Self { lines: ten_lines(&whole), drifts: smoothed(&drifts) }
    }

    /// A line's board coordinate, at a board coordinate along it.
    fn place(&self, line: usize, along: f32) -> f32 {
        // The outermost strips are the least reliable, so the line carries on from those within.
        let strip = along / 9.0 * self.drifts.len() as f32 - 0.5;
        let first = ((strip - 1.0) as usize).clamp(1, self.drifts.len() - 5);
        let [from, to] =
            [first, first + 3].map(|index| moved(self.lines[line], self.drifts[index]));
        let sample = from + (to - from) * (strip - first as f32) / 3.0;
        (sample + 0.5) / DENSITY as f32 - MARGIN as f32
    }
}

/// Each drift is in whole samples, and digits jolt it, so each is averaged with its neighbours.
fn smoothed(drifts: &[Drift]) -> Vec<Drift> {
    let mean = |index: usize| {
        let reach = index.min(drifts.len() - 1 - index).min(3);
        let near = &drifts[index - reach..=index + reach];
        [0, 1].map(|side| near.iter().map(|drift| drift[side]).sum::<f32>() / near.len() as f32)
    };
    (0..drifts.len()).map(mean).collect()
}

fn moved(x: usize, [left, right]: Drift) -> f32 {
    x as f32 + left + (right - left) * x as f32 / SAMPLES as f32
}

fn straightened(strip: &[f32], drift: Drift) -> impl Iterator<Item = f32> {
    (0..SAMPLES).map(move |x| strip[((moved(x, drift) + 0.5) as usize).min(SAMPLES - 1)])
}

fn best_drift(model: &[f32], strip: &[f32], [left, right]: Drift) -> Drift {
    let steps = iproduct!(-MOST_DRIFT..=MOST_DRIFT, -MOST_DRIFT..=MOST_DRIFT);
    let scored = steps.map(|(a, b)| {
        let drift = [left + f32::from(a), right + f32::from(b)];
        let agreement: f32 = straightened(strip, drift).zip(model).map(|(a, b)| a * b).sum();
        (drift, agreement * (1.0 - 0.001 * f32::from(a * a + b * b)))
    });
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or([left, right], |(drift, _)| drift)
}

/// The strongest ten lines whose spacing changes gradually, by dynamic programming over each line's
/// place and its distance from the one before.
fn ten_lines(profile: &[f32]) -> [usize; 10] {
    const WIDTH: usize = *SPACINGS.end() + 1;
    let change = |from: usize, to: usize| 1.2 * ((from as f32 - to as f32) / to as f32).powi(2);
    let after = |totals: &[f32], x: usize, spacing: usize| -> Vec<f32> {
        let before = &totals[(x - spacing) * WIDTH..][..WIDTH];
        before.iter().enumerate().map(|(last, total)| total - change(last, spacing)).collect()
    };
    let mut totals = vec![Vec::from_iter((0..SAMPLES * WIDTH).map(|state| profile[state / WIDTH]))];
    for line in 1..10 {
        let total = |state: usize| match (state / WIDTH, state % WIDTH) {
            (x, spacing) if SPACINGS.contains(&spacing) && spacing <= x => {
                let best =
                    after(&totals[line - 1], x, spacing).into_iter().fold(f32::MIN, f32::max);
                best + profile[x] - profile[x - spacing / 2]
            }
            _ => f32::NEG_INFINITY,
        };
        totals.push((0..SAMPLES * WIDTH).map(total).collect());
    }
    let last = argmax(totals[9].iter().copied());
    let (mut x, mut spacing, mut lines) = (last / WIDTH, last % WIDTH, [0; 10]);
    for line in (1..10).rev() {
        lines[line] = x;
        (x, spacing) = (x - spacing, argmax(after(&totals[line - 1], x, spacing)));
    }
    lines[0] = x;
    lines
}
