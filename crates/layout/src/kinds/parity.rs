use crate::{Kind, Shape, Value};

/// The digit is odd.
pub static ODD: Kind = Kind {
    holds: |clue, _, digits| clue.digits(digits)[0] % 2 == 1,
    constrain: |clue, constraints| constraints.allow(clue.cells[0], |digit| digit % 2 == 1),
    ..Kind::new("odd", "odd", Shape::Cell, Value::None)
};

/// The digit is even.
pub static EVEN: Kind = Kind {
    holds: |clue, _, digits| clue.digits(digits)[0] % 2 == 0,
    constrain: |clue, constraints| constraints.allow(clue.cells[0], |digit| digit % 2 == 0),
    ..Kind::new("even", "even", Shape::Cell, Value::None)
};
