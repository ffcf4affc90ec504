use super::{bare_edges, holds_on_bare_edges};
use crate::{Clue, Kind, Paint, Shape, Sketch, Value};

static DOTS: [&Kind; 2] = [&WHITE_DOT, &BLACK_DOT];

/// The two digits differ by the value, or without one, by 1.
pub static WHITE_DOT: Kind = Kind {
    rule: |_| Some("kropki"),
    holds: |clue, _, digits| {
        clue.neighbours(digits, |a, b| a.abs_diff(b) == clue.value().unwrap_or(1))
    },
    constrain: |clue, constraints| {
        constraints.along(&clue.cells, |a, b| a.abs_diff(b) == clue.value().unwrap_or(1));
    },
    draw: |clue, sketch| draw(clue, sketch, Paint::White, Paint::Black),
    ..Kind::new("white-dot", "difference", Shape::Pair, Value::Optional)
};

/// One digit is the value times the other, or without one, double.
pub static BLACK_DOT: Kind = Kind {
    rule: |_| Some("kropki"),
    holds: |clue, _, digits| clue.neighbours(digits, |a, b| is_in_ratio(a, b, ratio(clue))),
    constrain: |clue, constraints| {
        constraints.along(&clue.cells, |a, b| is_in_ratio(a, b, ratio(clue)))
    },
    draw: |clue, sketch| draw(clue, sketch, Paint::Black, Paint::White),
    ..Kind::new("black-dot", "ratio", Shape::Pair, Value::Optional)
};

/// Cells that share an edge with no dot on it are not consecutive.
pub static NON_CONSECUTIVE: Kind = Kind {
    holds: |_, layout, digits| {
        holds_on_bare_edges(layout, &DOTS, digits, |a, b| a.abs_diff(b) != 1)
    },
    constrain: |_, constraints| {
        constraints.pairs(bare_edges(constraints.layout, &DOTS), |a, b| a.abs_diff(b) != 1)
    },
    ..Kind::new("non-consecutive", "nonconsecutive", Shape::Global, Value::None)
};

/// Of cells that share an edge with no dot on it, neither is double the other.
pub static NO_OTHER_RATIO: Kind = Kind {
    holds: |_, layout, digits| {
        holds_on_bare_edges(layout, &DOTS, digits, |a, b| !is_in_ratio(a, b, 2))
    },
    constrain: |_, constraints| {
        constraints.pairs(bare_edges(constraints.layout, &DOTS), |a, b| !is_in_ratio(a, b, 2))
    },
    ..Kind::new("negative-ratio", "ratio", Shape::Negative, Value::None)
};

fn ratio(clue: &Clue) -> u16 {
    clue.value().unwrap_or(2)
}

fn is_in_ratio(a: u16, b: u16, ratio: u16) -> bool {
    a.saturating_mul(ratio) == b || b.saturating_mul(ratio) == a
}

fn draw(clue: &Clue, sketch: &mut Sketch, dot: Paint, number: Paint) {
    let centre = sketch.between(&clue.cells);
    sketch.dot(centre, if clue.values.is_empty() { 0.12 } else { 0.16 }, dot);
    clue.values.iter().for_each(|value| sketch.label(value, centre, 0.22, number));
}
