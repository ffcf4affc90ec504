use crate::{Kind, Paint, Shape, Value};

/// The digit is odd.
pub static ODD: Kind = Kind {
    holds: |clue, _, digits| clue.digits(digits).all(|digit| digit == 0 || digit % 2 == 1),
    constrain: |clue, constraints| constraints.allow(clue.cells[0], |digit| digit % 2 == 1),
    draw: |clue, sketch| sketch.disc(clue.cells[0], 0.36, Paint::Grey),
    ..Kind::new("odd", "odd", Shape::Cell, Value::None)
};

/// The digit is even.
pub static EVEN: Kind = Kind {
    holds: |clue, _, digits| clue.digits(digits).all(|digit| digit % 2 == 0),
    constrain: |clue, constraints| constraints.allow(clue.cells[0], |digit| digit % 2 == 0),
    draw: |clue, sketch| sketch.square(clue.cells[0], 0.68, Paint::Grey),
    ..Kind::new("even", "even", Shape::Cell, Value::None)
};
