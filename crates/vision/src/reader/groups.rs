//! Ways to sort cells, or measures of them, into kinds.

use itertools::Itertools;
use nonet_grid::{Cell, CellSet};

/// Cells joined by any chain of likenesses, so that a gradual change splits nothing.
pub fn groups(mut cells: CellSet, alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(seed) = cells.first() {
        let (mut group, mut added) = (CellSet::EMPTY, CellSet::of(seed));
        while !added.is_empty() {
            group |= added;
            cells -= added;
            added = cells.filter(|cell| added.iter().any(|member| alike(cell, member)));
        }
        groups.push(group);
    }
    groups
}

/// The least value of the higher class, if the values fall into two (Otsu's split) whose means
/// differ by this ratio.
pub fn parting(values: impl IntoIterator<Item = f32>, ratio: f32) -> Option<f32> {
    let values: Vec<_> = values.into_iter().sorted_by(f32::total_cmp).collect();
    let mean = |part: &[f32]| part.iter().sum::<f32>() / part.len() as f32;
    let spread = |&count: &usize| {
        let (low, high) = values.split_at(count);
        (low.len() * high.len()) as f32 * (mean(high) - mean(low)).powi(2)
    };
    let count = (1..values.len()).max_by(|a, b| spread(a).total_cmp(&spread(b)))?;
    let (low, high) = values.split_at(count);
    (mean(high) > ratio * mean(low)).then_some(high[0])
}
