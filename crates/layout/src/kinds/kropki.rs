use super::bare_edges;
use crate::{Cell, Clue, Kind, Layout, Shape, Value};

/// The two digits differ by the value, or without one, by 1.
pub static WHITE_DOT: Kind = Kind {
    rule: |_| Some("kropki"),
    holds: |clue, _, digits| {
        let digits = clue.digits(digits);
        digits[0].abs_diff(digits[1]) == clue.value().unwrap_or(1)
    },
    constrain: |clue, constraints| {
        constraints.along(&clue.cells, |a, b| a.abs_diff(b) == clue.value().unwrap_or(1));
    },
    ..Kind::new("white-dot", "difference", Shape::Pair, Value::Optional)
};

/// One digit is the value times the other, or without one, double.
pub static BLACK_DOT: Kind = Kind {
    rule: |_| Some("kropki"),
    holds: |clue, _, digits| {
        is_in_ratio(clue.digits(digits)[0], clue.digits(digits)[1], ratio(clue))
    },
    constrain: |clue, constraints| {
        constraints.along(&clue.cells, |a, b| is_in_ratio(a, b, ratio(clue)))
    },
    ..Kind::new("black-dot", "ratio", Shape::Pair, Value::Optional)
};

/// Cells that share an edge with no dot on it are not consecutive.
pub static NON_CONSECUTIVE: Kind = Kind {
    holds: |_, layout, digits| {
        undotted(layout).iter().all(|[a, b]| digits[a.index()].abs_diff(digits[b.index()]) != 1)
    },
    constrain: |_, constraints| {
        constraints.pairs(undotted(constraints.layout), |a, b| a.abs_diff(b) != 1)
    },
    ..Kind::new("non-consecutive", "nonconsecutive", Shape::Global, Value::None)
};

/// Of cells that share an edge with no dot on it, neither is double the other.
pub static NO_OTHER_RATIO: Kind = Kind {
    holds: |_, layout, digits| {
        let digit = |cell: Cell| digits[cell.index()].into();
        undotted(layout).into_iter().all(|[a, b]| !is_in_ratio(digit(a), digit(b), 2))
    },
    constrain: |_, constraints| {
        constraints.pairs(undotted(constraints.layout), |a, b| !is_in_ratio(a, b, 2))
    },
    ..Kind::new("negative-ratio", "ratio", Shape::Negative, Value::None)
};

fn ratio(clue: &Clue) -> u16 {
    clue.value().unwrap_or(2)
}

fn is_in_ratio(a: u16, b: u16, ratio: u16) -> bool {
    a.saturating_mul(ratio) == b || b.saturating_mul(ratio) == a
}

fn undotted(layout: &Layout) -> Vec<[Cell; 2]> {
    bare_edges(layout, &[&WHITE_DOT, &BLACK_DOT])
}
