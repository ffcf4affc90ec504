use crate::{Kind, Shape, Value};

/// The digits rise strictly from the first cell.
pub static THERMO: Kind = Kind {
    distinct: |clue, _, group| group(&clue.cells),
    holds: |clue, _, digits| clue.digits(digits).is_sorted_by(|a, b| a < b),
    constrain: |clue, constraints| constraints.along(&clue.cells, |a, b| a < b),
    ..Kind::new("thermo", "thermometer", Shape::Line, Value::None)
};
