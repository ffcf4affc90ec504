//! Finds ten evenly spaced lines each way, in or around a rough outline.

use std::ops::RangeInclusive;

use super::lines::Lines;
use crate::reader::lattice::Lattice;
use crate::reader::pyramid::Pyramid;

/// The flat lattice whose lines fit best, with cells of these sizes relative to the rough one's.
pub fn fit(
    pyramid: &Pyramid,
    rough: &Lattice,
    margin: usize,
    pitches: &RangeInclusive<f32>,
) -> Option<Lattice> {
    let [down, across] =
        Lines::of(pyramid, rough, 20, margin).map(|lines| best_comb(&lines, pitches));
    let mut fitted = rough.reframed(down.0, across.0)?;
    fitted.evidence = down.1.min(across.1);
    Some(fitted)
}

/// As [`best_comb`], for the lines that run across a rough outline.
pub fn across(pyramid: &Pyramid, rough: &Lattice) -> ([f32; 2], f32) {
    let [_, across] = Lines::of(pyramid, rough, 20, 1);
    best_comb(&across, &(0.66..=1.08))
}

/// The places of the first and last lines, and how far the ten stand out.
fn best_comb(lines: &Lines, pitches: &RangeInclusive<f32>) -> ([f32; 2], f32) {
    let step = 1.0 / lines.density as f32;
    let place = |sample: usize| sample as f32 * step - lines.margin as f32;
    let samples = (9 + 2 * lines.margin) * lines.density;
    let profile: Vec<_> = (0..samples).map(|sample| lines.whole(place(sample))).collect();
    // Bent or slightly mis-spaced lines still count.
    let widened: Vec<_> = (0..samples)
        .map(|x| {
            let near = &profile[x.saturating_sub(1)..(x + 2).min(samples)];
            near.iter().copied().fold(0.0, f32::max).midpoint(profile[x])
        })
        .collect();

    let span = |pitch: &f32| (pitch * 9.0 / step) as usize;
    let mut best = ([0.0, 9.0], f32::MIN);
    for span in span(pitches.start())..=span(pitches.end()) {
        for first in 0..samples.saturating_sub(span) {
            let tooth = |half_cells: usize| first + (half_cells * span + 9) / 18;
            let on = (0..10).map(|line| widened[tooth(2 * line)]).sum::<f32>() / 10.0;
            let off = (0..9).map(|cell| profile[tooth(2 * cell + 1)]).sum::<f32>() / 9.0;
            if on - off > best.1 {
                best = ([place(first), place(first + span)], on - off);
            }
        }
    }
    best
}
