use super::bare_edges;
use crate::{Kind, Shape, Value};

/// The two digits add up to 10 at an X, and to 5 at a V.
pub static XV: Kind = Kind {
    holds: |clue, _, digits| clue.values[0] == clue.sum(digits),
    constrain: |clue, constraints| constraints.sum(&clue.cells, clue.values[0]),
    ..Kind::new("xv", "xv", Shape::Pair, Value::Letter(&[('X', 10), ('V', 5)]))
};

/// Cells that share an edge with no letter on it do not add up to 5 or 10.
pub static NO_OTHER_XV: Kind = Kind {
    holds: |_, layout, digits| {
        bare_edges(layout, &[&XV])
            .iter()
            .all(|[a, b]| !matches!(digits[a.index()] + digits[b.index()], 5 | 10))
    },
    constrain: |_, constraints| {
        constraints.pairs(bare_edges(constraints.layout, &[&XV]), |a, b| !matches!(a + b, 5 | 10));
    },
    ..Kind::new("negative-xv", "xv", Shape::Negative, Value::None)
};
