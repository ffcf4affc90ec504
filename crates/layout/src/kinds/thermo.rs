use crate::{Kind, Paint, Shape, Value};

/// The digits rise strictly from the first cell.
pub static THERMO: Kind = Kind {
    distinct: |clue, _, group| group(&clue.cells),
    holds: |clue, _, digits| clue.neighbours(digits, |a, b| a < b),
    constrain: |clue, constraints| constraints.along(&clue.cells, |a, b| a < b),
    draw: |clue, sketch| {
        sketch.line(&clue.cells, 0.28, Paint::Grey);
        sketch.disc(clue.cells[0], 0.39, Paint::Grey);
    },
    ..Kind::new("thermo", "thermometer", Shape::Line, Value::None)
};
