use super::{bare_edges, holds_on_bare_edges};
use crate::{Equation, Kind, Shape, Value};

/// The two digits add up to 10 at an X, and to 5 at a V.
pub static XV: Kind = Kind {
    sums: |clue, _| vec![Equation::sum(&clue.cells, clue.values[0])],
    draw: |clue, sketch| {
        let letter = if clue.values[0] == 10 { "X" } else { "V" };
        sketch.tag(letter, sketch.between(&clue.cells), 0.34, false);
    },
    ..Kind::new("xv", "xv", Shape::Pair, Value::Letter(&[('X', 10), ('V', 5)]))
};

/// Cells that share an edge with no letter on it do not add up to 5 or 10.
pub static NO_OTHER_XV: Kind = Kind {
    holds: |_, layout, digits| {
        holds_on_bare_edges(layout, &[&XV], digits, |a, b| !matches!(a + b, 5 | 10))
    },
    constrain: |_, constraints| {
        constraints.pairs(bare_edges(constraints.layout, &[&XV]), |a, b| !matches!(a + b, 5 | 10));
    },
    ..Kind::new("negative-xv", "xv", Shape::Negative, Value::None)
};
