use itertools::Itertools;

use crate::{Cell, Clue, Kind, Layout, Shape, Value};

/// Cells at the same place in their boxes differ.
pub static DISJOINT_GROUPS: Kind =
    Kind { distinct, ..Kind::new("disjoint-groups", "disjointgroups", Shape::Global, Value::None) };

fn distinct(_: &Clue, layout: &Layout, group: &mut dyn FnMut(&[Cell])) {
    let (size, (rows, columns)) = (layout.size(), layout.size().box_shape());
    let place_in_box = |&cell: &Cell| {
        let (row, column) = size.place(cell);
        (row % rows, column % columns)
    };
    size.cells().sorted_by_key(place_in_box).as_slice().chunks(size.side()).for_each(group);
}
