use std::collections::BTreeSet;

use itertools::iproduct;

use crate::{CellSet, Figure, Kind, Layout, Paint, Shape, Size, Value};

/// No digit repeats in the cells.
pub static EXTRA_REGION: Kind = Kind {
    rule: |layout| is_windoku(layout).then_some("windoku"),
    distinct: |clue, _, group| group(&clue.cells),
    draw: |clue, sketch| {
        // Shading lies under every other clue, the diagonals too.
        for &cell in &clue.cells {
            let centre = sketch.centre(cell);
            sketch.under.insert(0, Figure::Block { centre, size: [1.0; 2], paint: Paint::Shade });
        }
    },
    ..Kind::new("extra-region", "extraregion", Shape::Group, Value::None)
};

fn is_windoku(layout: &Layout) -> bool {
    let window = |(top, left)| {
        let places = iproduct!(top..top + 3, left..left + 3);
        CellSet::from_iter(places.filter_map(|(row, column)| Size::CLASSIC.cell(row, column)))
    };
    let regions = layout.clues_of(&EXTRA_REGION).map(|clue| CellSet::from_iter(&clue.cells));
    layout.size() == Size::CLASSIC
        && BTreeSet::from_iter(regions) == iproduct!([1, 5], [1, 5]).map(window).collect()
}
