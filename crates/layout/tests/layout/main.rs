mod conflicts;
mod definitions;
mod disguise;
mod links;
mod propagation;
mod sketch;
mod validation;

use nonet_layout::{Cell, Size};

/// Cells such as `11 12`, by row and column from 1.
fn cells(size: Size, names: &str) -> Vec<Cell> {
    let cell = |name: usize| size.cell(name / 10 - 1, name % 10 - 1).unwrap();
    names.split_whitespace().map(|name| cell(name.parse().unwrap())).collect()
}
