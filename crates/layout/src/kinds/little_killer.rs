use crate::{Kind, Shape, Value};

/// The digits on the diagonal add up to the value. They may repeat.
pub static LITTLE_KILLER: Kind = Kind {
    holds: |clue, _, digits| clue.values[0] == clue.sum(digits),
    constrain: |clue, constraints| constraints.sum(&clue.cells, clue.values[0]),
    ..Kind::new("little-killer", "littlekillersum", Shape::Diagonal, Value::Number)
};
